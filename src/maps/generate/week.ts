import type { MoverWord } from '../../engine/run/blueprint.ts';

/** What a day of the week puts into its dungeon. */
export interface Weekday {
  level: number;
  /** One guardian stands before the castle, and guards stand on short cuts. */
  guardians: string[];
  guards: string[];
  crystals: number;
  riddles: number;
  /** The most doors besides the castle's. */
  locks: number;
  chests: number;
  traps: number;
  movers: MoverWord[];
  /** The most steps from any open room to a camp. */
  campReach: number;
  /** The least and most allowed. */
  par: [number, number];
}

/** Each list runs from Monday to Sunday. */
const WEEK: { [Key in keyof Weekday]: Weekday[Key][] } = {
  level: [1, 2, 2, 3, 4, 5, 7],
  guardians: [['ogre', 'witch'], ['ogre', 'witch'], ['lich'], ['lich'], ['hag'], ['troll'], ['dragon']],
  guards: [
    ['rat', 'goblin'],
    ['rat', 'goblin', 'skeleton'],
    ['goblin', 'skeleton'],
    ['goblin', 'skeleton', 'witch'],
    ['skeleton', 'witch', 'ogre'],
    ['skeleton', 'witch', 'ogre'],
    ['goblin', 'witch', 'ogre'],
  ],
  crystals: [3, 3, 3, 4, 4, 4, 4],
  riddles: [1, 1, 1, 1, 1, 1, 1],
  locks: [0, 1, 1, 1, 1, 2, 2],
  chests: [1, 1, 1, 1, 2, 2, 2],
  traps: [1, 2, 2, 3, 2, 3, 3],
  movers: [[], [], ['prowler', 'wisp'], [], ['spitter', 'wisp'], ['prowler', 'wisp'], []],
  campReach: [7, 7, 7, 7, 7, 7, 7],
  par: [
    [40, 70],
    [42, 72],
    [44, 76],
    [46, 78],
    [48, 82],
    [50, 86],
    [52, 90],
  ],
};

/** Monday is 0, and the count may run on, or back, through any number of weeks. */
export function weekday(sinceMonday: number): Weekday {
  const entries = Object.entries(WEEK).map(([key, days]) => [key, days.at(sinceMonday % days.length)]);
  return Object.fromEntries(entries) as Weekday;
}
