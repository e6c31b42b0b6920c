import type { BoardScene, FightScene, OverviewScene } from './scene.ts';

/** Turns scenes into picture files. The same scene always gives the same bytes. */
export interface Painter {
  /** A JPEG of 576×548. */
  board(scene: BoardScene): Promise<Buffer>;
  /** A JPEG of 576×320. */
  fight(scene: FightScene): Promise<Buffer>;
  /** A PNG of at most 1200 pixels a side. */
  overview(scene: OverviewScene): Promise<Buffer>;
}

/** Loads nothing until the first picture: the canvas library alone would add a fifth of a second to every start. */
export function createPainter(): Painter {
  let opening: Promise<Painter> | undefined;
  const studio = (): Promise<Painter> => {
    opening ??= import('./studio.ts').then(({ openStudio }) => openStudio());
    return opening;
  };
  return {
    board: async (scene) => (await studio()).board(scene),
    fight: async (scene) => (await studio()).fight(scene),
    overview: async (scene) => (await studio()).overview(scene),
  };
}
