import type { Action } from '../../../engine/run/action.ts';
import { type Blueprint, type MapSettings, mapSettingsSchema } from '../../../engine/run/blueprint.ts';
import { Game, SOLO } from '../../../engine/run/game.ts';
import type { Direction } from '../../../engine/run/geometry.ts';
import { PlayerView } from '../../../engine/run/view.ts';
import { World, loneMap } from '../../../engine/run/world.ts';
import { beginCareer } from '../../adventure/rules/career.ts';
import type { Move } from '../../../engine/combat/move.ts';
import { STANDARD_SHEETS } from '../../../engine/entities/heroes.ts';
import type { HeroClass } from '../../../engine/entities/sheet.ts';
import { windowOn } from '../../adventure/screens/board.ts';
import { boardScene } from '../../adventure/screens/board-scene.ts';
import { fightScene } from '../../adventure/screens/fight.ts';
import type { ShownRun } from '../../adventure/screens/shown-run.ts';
import { textBoard } from '../../adventure/screens/text-board.ts';
import { routeScene } from '../../leaderboards/screens/route.ts';
import { type Replayed, routeOf } from '../../records/route.ts';
import type { BoardScene, FightScene, OverviewScene } from '../../../pictures/scene.ts';
import type { Viewer } from '../../../core/screens/studio.ts';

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
  return { owner: '', runId: '', map, terms: {}, view: new PlayerView(game), events, gold: 0, career: beginCareer(), shared: false, destinations: [] };
}

export function sampleRoute(viewer: Viewer, run: SampleRun, title: string): OverviewScene {
  const played = play(viewer, run);
  return routeScene(viewer, { world: played.game.run.world, class: run.heroClass, route: routeOf(played) }, { text: title, fallback: title });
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
