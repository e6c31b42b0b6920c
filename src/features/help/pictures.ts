import type { Kit } from '../../core/screens/studio.ts';
import type { Painter } from '../../pictures/painter.ts';
import { overviewScene } from '../uploads/screens/overview.ts';
import { type SampleRun, sampleBlueprint, sampleBoard, sampleFight, sampleRoute } from './samples/adventure.ts';
import { sampleBracket, sampleDuel, sampleRaid } from './samples/contests.ts';
import { DUNGEON, EXPLORING, FIGHTING, FIRST_STEPS, MOVERS, SMALL_MAP } from './samples/runs.ts';

interface Illustration {
  file: string;
  paint(kit: Kit, painter: Painter): Promise<Buffer>;
}

function board(run: SampleRun, title: string): Illustration {
  return { file: 'help.jpg', paint: (kit, painter) => painter.board(sampleBoard(kit, run, kit.words.say(title))) };
}

function smallMap(kit: Kit, painter: Painter): Promise<Buffer> {
  const title = kit.words.say('map-untitled');
  const scene = overviewScene(
    kit,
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
  fight: { file: 'help.jpg', paint: (kit, painter) => painter.fight(sampleFight(kit, FIGHTING)) },
  movers: board(MOVERS, 'help-movers.tab'),
  daily: {
    file: 'help.png',
    paint: (kit, painter) => painter.overview(sampleRoute(kit, DUNGEON, kit.words.say('help-daily.tab'))),
  },
  duel: { file: 'help.jpg', paint: (kit, painter) => painter.fight(sampleDuel(kit)) },
  raid: { file: 'help.jpg', paint: (kit, painter) => painter.raid(sampleRaid(kit)) },
  tournament: { file: 'help.jpg', paint: (kit, painter) => painter.bracket(sampleBracket(kit)) },
  maps: { file: 'help.png', paint: smallMap },
  settings: board(FIRST_STEPS, 'door-title'),
} satisfies Record<string, Illustration>;

export type Topic = keyof typeof ILLUSTRATIONS;

const painted = new WeakMap<Painter, Map<string, Buffer>>();

/** A topic's picture depends only on the language, so it is painted once and kept. */
export function helpPicture(kit: Kit, topic: Topic): Promise<Buffer | undefined> {
  return kit.paint(async (painter) => {
    const kept = painted.get(painter) ?? new Map<string, Buffer>();
    painted.set(painter, kept);
    const key = `${kit.words.language} ${topic}`;
    const bytes = kept.get(key) ?? (await ILLUSTRATIONS[topic].paint(kit, painter));
    kept.set(key, bytes);
    return bytes;
  });
}
