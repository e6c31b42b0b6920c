import { fight, type SampleRun, steps } from './adventure.ts';

export const FIRST_STEPS: SampleRun = {
  grid: `
    wall  wall  o       o     wall   wall  wall
    wall  o     o       o     goblin o     castle
    start o     o       o     o      o     wall
    wall  o     water   o     crystal wall wall
    wall  wall  water   water wall   wall  wall`,
  settings: {},
  heroClass: 'queen',
  actions: steps('east', 'east', 'east', 'east'),
};

export const EXPLORING: SampleRun = {
  grid: `
    wall  wall  wall     wall  wall   wall wall   wall wall
    wall  wall  merchant o     key    wall wall   o    castle
    wall  o     o        o     o      o    wall   o    wall
    start o     o        o     o      trap door   o    wall
    wall  camp  o        o     o      o    wall   o    wall
    wall  wall  portal   o     riddle o    wall   portal wall
    wall  wall  wall     wall  wall   wall wall   wall wall`,
  settings: { theme: 'crypt' },
  heroClass: 'wizard',
  actions: steps('east', 'east', 'east', 'east'),
};

export const MOVERS: SampleRun = {
  grid: `
    wall  wall o     o o    wall    wall
    o     o    wisp  o o    o       wall
    o     start o    o o    o       prowler
    o     ammo o     o o    o       crystal
    water water o    o o    spitter wall`,
  settings: { theme: 'marsh' },
  heroClass: 'queen',
  actions: steps('east', 'east'),
};

export const FIGHTING: SampleRun = {
  grid: 'start goblin',
  settings: {},
  heroClass: 'wizard',
  actions: [...steps('east'), ...fight('attack')],
};

export const DUNGEON: SampleRun = {
  grid: `
    wall  o    crystal o    wall o    o      castle
    wall  o    wall    o    wall o    goblin wall
    start o    trap    o    wall o    o      wall
    wall  o    wall    key  o    door water  water`,
  settings: { theme: 'ember' },
  heroClass: 'wizard',
  actions: [
    ...steps('east', 'north', 'north', 'east', 'east', 'south', 'south', 'south', 'east', 'east', 'north', 'north', 'east'),
    ...fight('attack', 'power'),
    ...steps('north', 'east'),
  ],
};

/** The map that the help on maps spells out. */
export const SMALL_MAP = `
  start  o     crystal
  wall   wall  goblin
  castle camp  o`;
