import type { MoverWord } from '../../game/adventure/blueprint.ts';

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

/** From Monday to Sunday. */
export const WEEK: Weekday[] = [
  {
    level: 1,
    guardians: ['ogre', 'witch'],
    guards: ['rat', 'goblin'],
    crystals: 3,
    riddles: 1,
    locks: 0,
    chests: 1,
    traps: 1,
    movers: [],
    campReach: 7,
    par: [40, 70],
  },
  {
    level: 2,
    guardians: ['ogre', 'witch'],
    guards: ['rat', 'goblin', 'skeleton'],
    crystals: 3,
    riddles: 1,
    locks: 1,
    chests: 1,
    traps: 2,
    movers: [],
    campReach: 7,
    par: [42, 72],
  },
  {
    level: 2,
    guardians: ['lich'],
    guards: ['goblin', 'skeleton'],
    crystals: 3,
    riddles: 1,
    locks: 1,
    chests: 1,
    traps: 2,
    movers: ['prowler', 'wisp'],
    campReach: 7,
    par: [44, 76],
  },
  {
    level: 3,
    guardians: ['lich'],
    guards: ['goblin', 'skeleton', 'witch'],
    crystals: 4,
    riddles: 1,
    locks: 1,
    chests: 1,
    traps: 3,
    movers: [],
    campReach: 7,
    par: [46, 78],
  },
  {
    level: 4,
    guardians: ['hag'],
    guards: ['skeleton', 'witch', 'ogre'],
    crystals: 4,
    riddles: 1,
    locks: 1,
    chests: 2,
    traps: 2,
    movers: ['spitter', 'wisp'],
    campReach: 7,
    par: [48, 82],
  },
  {
    level: 5,
    guardians: ['troll'],
    guards: ['skeleton', 'witch', 'ogre'],
    crystals: 4,
    riddles: 1,
    locks: 2,
    chests: 2,
    traps: 3,
    movers: ['prowler', 'wisp'],
    campReach: 7,
    par: [50, 86],
  },
  {
    level: 7,
    guardians: ['dragon'],
    guards: ['goblin', 'witch', 'ogre'],
    crystals: 4,
    riddles: 1,
    locks: 2,
    chests: 2,
    traps: 3,
    movers: [],
    campReach: 7,
    par: [52, 90],
  },
];
