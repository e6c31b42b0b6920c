import { setImmediate as breathe } from 'node:timers/promises';
import { type Hero, STANDARD_SHEETS, sheetAtLevel } from '../../engine/entities/heroes.ts';
import type { HeroClass } from '../../engine/entities/sheet.ts';
import type { Action } from '../../engine/run/action.ts';
import { type Adventure, loneMap } from '../../engine/run/adventure.ts';
import type { GameEvent } from '../../engine/run/events.ts';
import { Game, SOLO } from '../../engine/run/game.ts';
import type { World } from '../../engine/run/world.ts';
import { rightAnswer } from '../../maps/check/proof/playthrough.ts';
import { type Replayed, type Route, routeOf } from './route.ts';

// A replay is text: a letter for each plain action, and for the others a letter, their subject and a semicolon.

export const MAX_REPLAY_LENGTH = 8000;
const ACTIONS_BETWEEN_BREATHS = 20;

/** No riddle's answer is this long. */
const WRONG_ANSWER = 'x'.repeat(80);

const STEPS = { north: 'n', south: 's', east: 'e', west: 'w' };
const BLOWS = { attack: 'a', guard: 'g', feint: 'f', power: 'p' };
const TOKEN = /[tcbdo][^;]*;|./g;

const namedBy = <Name extends string>(letters: Record<Name, string>, letter: string): Name | undefined =>
  (Object.keys(letters) as Name[]).find((name) => letters[name] === letter);

function tokenOf(action: Action, events: GameEvent[]): string {
  switch (action.kind) {
    case 'step':
      return STEPS[action.direction];
    case 'shoot':
      return STEPS[action.direction].toUpperCase();
    case 'fight':
      return BLOWS[action.move];
    case 'flee':
      return 'x';
    case 'search':
      return '?';
    case 'return':
      return '<';
    // What was typed is not kept, only whether it was right.
    case 'answer':
      return events.some(({ kind }) => kind === 'cleared') ? '+' : '-';
    case 'travel':
      return `t${action.to};`;
    case 'choose':
      return `c${action.option};`;
    case 'buy':
      return `b${action.item};`;
    case 'drink':
      return `d${action.item};`;
    case 'wear':
      return `o${action.item} ${encodeURIComponent(action.instead ?? '')};`;
  }
}

function actionOf(token: string, game: Game): Action | undefined {
  const [letter, subject] = [token.charAt(0), token.slice(1, -1)];
  const direction = namedBy(STEPS, letter.toLowerCase());
  if (direction) return { kind: letter === STEPS[direction] ? 'step' : 'shoot', direction };
  const move = namedBy(BLOWS, letter);
  if (move) return { kind: 'fight', move };
  const [item = '', instead] = subject.split(' ');
  const others: Record<string, Action> = {
    x: { kind: 'flee' },
    '?': { kind: 'search' },
    '<': { kind: 'return' },
    '-': { kind: 'answer', text: WRONG_ANSWER },
    t: { kind: 'travel', to: Number(subject) },
    c: { kind: 'choose', option: Number(subject) },
    b: { kind: 'buy', item },
    d: { kind: 'drink', item },
    o: { kind: 'wear', item, instead: instead || undefined },
  };
  return letter === '+' ? rightAnswer(game) : others[letter];
}

/** The replay with one more action that was taken. */
export function extended(replay: string, action: Action, events: GameEvent[]): string {
  return replay + tokenOf(action, events);
}

export function standardHero({ level, firstWorld }: Adventure, name: string, heroClass: HeroClass): Hero {
  return { name, sheet: sheetAtLevel(STANDARD_SHEETS[heroClass], level, firstWorld.rules.tuning.growth) };
}

/** With the map's hash as its seed, a game is the one that the map was proved with, so the proof holds for everyone. */
export function beginStandard(adventure: Adventure, seed: string, name: string, heroClass: HeroClass): Game {
  return Game.begin(adventure, [standardHero(adventure, name, heroClass)], seed);
}

/** Plays a replay from the start. Undefined if the rules now refuse one of its actions. */
export async function playBack(
  world: World,
  hash: string,
  heroClass: HeroClass,
  replay: string,
): Promise<Replayed | undefined> {
  const game = beginStandard(loneMap(world), hash, heroClass, heroClass);
  const turns: Replayed['turns'] = [];
  for (const [token] of replay.matchAll(TOKEN)) {
    const action = actionOf(token, game);
    const turn = action && game.play(SOLO, action);
    if (!turn || 'refusal' in turn) return undefined;
    turns.push({ events: turn.events, cell: game.run.cell });
    if (turns.length % ACTIONS_BETWEEN_BREATHS === 0) await breathe();
  }
  return { game, turns };
}

/** The way that a win took. Undefined if the rules do not play its replay out to a win on that turn. */
export async function routeOfWin(
  world: World,
  win: { hash: string; class: HeroClass; turns: number },
  replay: string,
): Promise<Route | undefined> {
  const played = await playBack(world, win.hash, win.class, replay);
  return played?.game.outcome === 'won' && played.game.run.turn === win.turns ? routeOf(played) : undefined;
}
