import { DIRECTIONS, type Direction } from '../../game/adventure/geometry.ts';
import type { PlayerView } from '../../game/adventure/view.ts';
import { lineOfFire } from '../../game/movers/reach.ts';
import type { Kit } from '../studio.ts';
import type { Showing } from './showing.ts';

const FEW_STEPS = 3;

/** The way in which a shot would meet a prowler, by the mark that the player sees. */
function aimOf({ game: { journey } }: Showing, { movers }: PlayerView): Direction | undefined {
  const marks = movers.flatMap(({ kind, cell, next }) =>
    kind === 'prowler' ? [next && next.cell !== journey.cell ? next.cell : cell] : [],
  );
  return DIRECTIONS.find((direction) =>
    lineOfFire(journey, journey.cell, direction, journey.tuning.shotRange).some((cell) => marks.includes(cell)),
  );
}

/** For each lesson of the board, most urgent first, whether this is its moment. */
function momentsOf(showing: Showing, view: PlayerView): Record<string, boolean> {
  const { journey } = showing.game;
  const { turn, world, openTasks, record, ammo, keys, visited, cell } = journey;
  const beside = view.exits.flatMap(({ to }) => (to && !to.cleared && !to.visited ? to.word : []));
  const did = (kind: string): boolean => showing.events.some((event) => event.kind === kind);
  const sees = (kind: string): boolean => view.movers.some((mover) => mover.kind === kind);
  const rankBeside = (rank: string): boolean => beside.some((word) => world.monster(word)?.rank === rank);
  return {
    move: turn === 0,
    riddle: view.riddle !== undefined,
    merchant: did('greeted'),
    boss: rankBeside('boss'),
    elite: rankBeside('elite'),
    aim: record.kills === 0 && ammo > 0 && aimOf(showing, view) !== undefined,
    prowler: record.kills === 0 && sees('prowler'),
    spitter: record.kills === 0 && sees('spitter'),
    trap: beside.includes('trap'),
    door: beside.includes('door') && keys === 0,
    key: keys === 0 && !world.cellsOf('key').some((each) => visited.has(each)),
    portal: turn === 0 || beside.includes('portal') || (did('teleported') && world.wordAt(cell) === 'portal'),
    wrap: turn < FEW_STEPS,
    wisp: record.catches === 0 && sees('wisp'),
    ammo: ammo === 0,
    stamina: turn === 1,
    'camp-again': did('rested'),
    monster: beside.some((word) => world.monster(word)),
    camp: beside.includes('camp'),
    castle: openTasks === 0,
    travel: turn > 1 && turn < 10 && !did('travelled'),
  };
}

/** A level of the campaign teaches its own ideas, until the hero has won it. */
export function teaches({ content }: Kit, { map, career }: Showing, lesson: string): boolean {
  return (
    map.origin === 'shipped' && !career.won.includes(map.name) && (content.lessons[map.name] ?? []).includes(lesson)
  );
}

/** One line of warning or teaching, if the moment calls for one. */
export function adviceOf(kit: Kit, showing: Showing, view: PlayerView): string | undefined {
  const { words } = kit;
  const { hero, tuning, turn } = showing.game.journey;
  const steps = Math.floor(hero.stamina / hero.stepCost);
  if (steps <= FEW_STEPS) return `🥾 ${words.say('advice-tired', { steps, health: tuning.exhaustion })}`;
  if (showing.map.origin !== 'shipped')
    return turn === 0 ? `💡 ${words.say(`advice-${showing.map.origin}`)}` : undefined;
  const [lesson] =
    Object.entries(momentsOf(showing, view)).find(([each, isNow]) => isNow && teaches(kit, showing, each)) ?? [];
  if (!lesson) return undefined;
  const direction = words.say(`way-${aimOf(showing, view) ?? 'east'}`);
  return `💡 ${words.say(`lesson-${lesson}`, { cost: hero.stepCost, health: tuning.wrongAnswer, direction })}`;
}
