import type { Viewer } from '../../core/screens/studio.ts';
import type { Painter } from '../../pictures/painter.ts';
import { overviewScene } from '../uploads/screens/overview.ts';
import { type SampleRun, sampleBlueprint, sampleBoard, sampleFight, sampleRoute } from './samples/adventure.ts';
import { sampleBracket, sampleDuel, sampleRaid } from './samples/contests.ts';
import { DUNGEON, EXPLORING, FIGHTING, FIRST_STEPS, MOVERS, SMALL_MAP } from './samples/runs.ts';
import { paintRaid } from '../raids/picture/scene.ts';
import { paintBracket } from '../tournaments/picture/scene.ts';

interface Illustration {
  file: string;
  paint(viewer: Viewer, painter: Painter): Promise<Buffer>;
}

function board(run: SampleRun, title: string): Illustration {
  return { file: 'help.jpg', paint: (viewer, painter) => painter.board(sampleBoard(viewer, run, viewer.words.say(title))) };
}

function smallMap(viewer: Viewer, painter: Painter): Promise<Buffer> {
  const title = viewer.words.say('map-untitled');
  const scene = overviewScene(
    viewer,
    { text: title, fallback: title },
    { sketch: sampleBlueprint(SMALL_MAP), problems: [] },
  );
  if (!scene) throw new Error('The sample map has no cells');
  return painter.overview(scene);
}

/** The topics of the help, in order, each with its picture. */
export const ILLUSTRATIONS = {
  start: board(FIRST_STEPS, 'door-title'),
  explore: board(EXPLORING, 'help-explore.tab'),
  fight: { file: 'help.jpg', paint: (viewer, painter) => painter.fight(sampleFight(viewer, FIGHTING)) },
  movers: board(MOVERS, 'help-movers.tab'),
  daily: {
    file: 'help.png',
    paint: (viewer, painter) => painter.overview(sampleRoute(viewer, DUNGEON, viewer.words.say('help-daily.tab'))),
  },
  duel: { file: 'help.jpg', paint: (viewer, painter) => painter.fight(sampleDuel(viewer)) },
  raid: { file: 'help.jpg', paint: (viewer, painter) => paintRaid(painter, sampleRaid(viewer)) },
  tournament: { file: 'help.jpg', paint: (viewer) => paintBracket(sampleBracket(viewer)) },
  maps: { file: 'help.png', paint: smallMap },
  settings: board(FIRST_STEPS, 'door-title'),
} satisfies Record<string, Illustration>;

export type Topic = keyof typeof ILLUSTRATIONS;

const painted = new WeakMap<Painter, Map<string, Buffer>>();

/** A topic's picture depends only on the language, so it is painted once and kept. */
export function helpPicture(viewer: Viewer, topic: Topic): Promise<Buffer | undefined> {
  return viewer.paint(async (painter) => {
    const kept = painted.get(painter) ?? new Map<string, Buffer>();
    painted.set(painter, kept);
    const key = `${viewer.words.language} ${topic}`;
    const bytes = kept.get(key) ?? (await ILLUSTRATIONS[topic].paint(viewer, painter));
    kept.set(key, bytes);
    return bytes;
  });
}
