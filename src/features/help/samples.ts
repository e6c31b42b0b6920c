import type { Viewer } from '../../core/screens/studio.ts';
import type { Move } from '../../engine/combat/move.ts';
import { STANDARD_SHEETS } from '../../engine/entities/heroes.ts';
import { HERO_CLASSES, type HeroClass } from '../../engine/entities/sheet.ts';
import type { Action } from '../../engine/run/action.ts';
import { type Blueprint, type MapSettings, mapSettingsSchema } from '../../engine/run/blueprint.ts';
import { Game, SOLO } from '../../engine/run/game.ts';
import type { Direction } from '../../engine/run/geometry.ts';
import { PlayerView } from '../../engine/run/view.ts';
import { loneMap, World } from '../../engine/run/world.ts';
import type { BoardScene, FightScene, OverviewScene } from '../../pictures/scene.ts';
import { beginCareer, boardScene, fightScene, type ShownRun, textBoard, windowOn } from '../adventure/index.ts';
import { arenaScene, beginDuel, choose, forBoth, openView } from '../duels/index.ts';
import { routeScene } from '../leaderboards/index.ts';
import { beginRaid, chooseInRaid, joinRaid, openRaidView, type RaidScene, raidScene } from '../raids/index.ts';
import { type Replayed, routeOf } from '../records/index.ts';
import { type BracketScene, bracketScene, drawBracket, openBracket, withdraw } from '../tournaments/index.ts';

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
    ...steps(
      'east',
      'north',
      'north',
      'east',
      'east',
      'south',
      'south',
      'south',
      'east',
      'east',
      'north',
      'north',
      'east',
    ),
    ...fight('attack', 'power'),
    ...steps('north', 'east'),
  ],
};

/** The map that the help on maps spells out. */
export const SMALL_MAP = `
  start  o     crystal
  wall   wall  goblin
  castle camp  o`;

/** A few turns on a small map. They are really played, so that the picture cannot show what the rules would not. */
export interface SampleRun {
  grid: string;
  settings: Partial<MapSettings>;
  heroClass: HeroClass;
  actions: Action[];
}

export function steps(...directions: Direction[]): Action[] {
  return directions.map((direction) => ({ kind: 'step', direction }));
}

export function fight(...moves: Move[]): Action[] {
  return moves.map((move) => ({ kind: 'fight', move }));
}

export function sampleBlueprint(grid: string, settings: Partial<MapSettings> = {}): Blueprint {
  const rows = grid.trim().split('\n');
  return { ...mapSettingsSchema.parse(settings), cells: rows.map((row) => row.trim().split(/ +/)) };
}

function play({ words, content }: Viewer, { grid, settings, heroClass, actions }: SampleRun): Replayed {
  const hero = { name: words.say(`class-${heroClass}`), sheet: STANDARD_SHEETS[heroClass] };
  const game = Game.begin(loneMap(new World(sampleBlueprint(grid, settings), content.rules)), [hero], 'sample');
  const turns = actions.map((action) => {
    const turn = game.play(SOLO, action);
    if ('refusal' in turn) throw new Error(`A sample's ${action.kind} was refused: ${turn.refusal}`);
    return { events: turn.events, cell: game.run.cell };
  });
  return { game, turns };
}

function showSample(viewer: Viewer, run: SampleRun): ShownRun {
  const { game, turns } = play(viewer, run);
  const events = turns.at(-1)?.events ?? [];
  const map = { name: 'sample', hash: '', origin: 'server', isShipped: false } as const;
  return {
    owner: '',
    runId: '',
    map,
    terms: {},
    view: new PlayerView(game),
    events,
    gold: 0,
    career: beginCareer(),
    shared: false,
    destinations: [],
  };
}

export function sampleRoute(viewer: Viewer, run: SampleRun, title: string): OverviewScene {
  const played = play(viewer, run);
  return routeScene(
    viewer,
    { world: played.game.run.world, class: run.heroClass, route: routeOf(played) },
    { text: title, fallback: title },
  );
}

export function sampleBoard(viewer: Viewer, run: SampleRun, title: string): BoardScene {
  const shown = showSample(viewer, run);
  const scene = boardScene(viewer, shown, windowOn(shown));
  return { ...scene, title: { text: title, fallback: title } };
}

export function sampleTextBoard(viewer: Viewer, run: SampleRun): string {
  const shown = showSample(viewer, run);
  return textBoard(viewer, shown, windowOn(shown));
}

export function sampleFight(viewer: Viewer, run: SampleRun): FightScene {
  const shown = showSample(viewer, run);
  const { view } = shown;
  if (!view.fight) throw new Error('The sample ends outside a fight');
  return fightScene(viewer, shown, view.fight);
}

function taken<State extends object>(result: State | string): State {
  if (typeof result === 'string') throw new Error(`A sample's move was refused: ${result}`);
  return result;
}

function classAt(index: number): HeroClass {
  return HERO_CLASSES[index % HERO_CLASSES.length] ?? 'warrior';
}

/** Guard has just beaten Attack, and one side has chosen again. */
export function sampleDuel(viewer: Viewer): FightScene {
  const names = viewer.words.items('help-names');
  let duel = beginDuel(forBoth((seat) => ({ name: names[seat] ?? '', sheet: STANDARD_SHEETS[classAt(2 * seat)] })));
  duel = taken(choose(duel, 0, 'guard'));
  duel = taken(choose(duel, 1, 'attack'));
  duel = taken(choose(duel, 0, 'power'));
  return arenaScene(viewer, { id: 'sample', duel: openView(duel), isLive: true });
}

/** Five raiders in the second round, of whom two have chosen. */
export function sampleRaid(viewer: Viewer): RaidScene {
  const rules = viewer.content.raids;
  const moves: Move[] = ['guard', 'power', 'attack', 'feint', 'attack'];
  let raid = { ...beginRaid(rules, 'colossus', 'sample'), isGathering: false };
  for (const index of moves.keys()) raid = taken(joinRaid(rules, raid, `${index}`, classAt(index)));
  for (const [index, move] of moves.entries()) raid = taken(chooseInRaid(rules, raid, `${index}`, move));
  for (const memberId of ['0', '3']) raid = taken(chooseInRaid(rules, raid, memberId, 'guard'));
  return raidScene(viewer, openRaidView(rules, raid));
}

/** Six entrants, at the semi-finals. */
export function sampleBracket(viewer: Viewer): BracketScene {
  const pace = { now: 0, openingMs: 0, turnMs: 0 };
  const entrants = viewer.words
    .items('help-names')
    .map((name, seed) => ({ who: { memberId: `${seed}`, name }, class: classAt(seed), hasLeft: false }));
  let bracket = drawBracket(entrants, pace);
  for (const loser of [3, 5]) bracket = withdraw(bracket, loser, pace);
  return bracketScene(viewer, openBracket(bracket));
}
