import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Game } from '../../../src/game/adventure/game.ts';
import { PlayerView } from '../../../src/game/adventure/view.ts';
import { HERO_CLASSES } from '../../../src/game/entities/sheet.ts';
import { proveMap } from '../../../src/maps/proof/prove.ts';
import { begin, draw, rules } from './drawing.ts';

// Harsh enough that a dozen cells can kill, with fights short enough to try every one.
const harsh = {
  ...rules,
  tuning: { ...rules.tuning, exhaustion: 26, trap: 26, wrongAnswer: 26, sight: { warrior: 0, wizard: 0, queen: 0 } },
};
const settings = {
  monsters: { brute: { strength: 18, intelligence: 18, armour: 18, health: 30, habits: 'P' } },
  riddles: [{ question: 'Who?', answers: ['Me'], decoys: ['You'] }],
};
/** Where fights depend on the turn there is no end to the states, so only games this short are tried. */
const MAX_TURNS_WITH_LUCK = 10;

/** Tries every action in every state, but for one that it has already been in with as much health. */
function canWin(blueprint, heroClass) {
  const first = begin(blueprint, heroClass, harsh);
  const { world } = first.journey;
  const hasLuck = blueprint.level > 1;
  const healthiest = new Map();
  const queue = [first.save()];
  for (const run of queue) {
    if (hasLuck && run.turn === MAX_TURNS_WITH_LUCK) continue;
    for (const action of new PlayerView(new Game(world, run)).actions) {
      const game = new Game(world, run);
      game.play(action);
      if (game.outcome === 'won') return true;
      const next = game.save();
      const camps = world.cellsOf('camp').map((cell) => game.journey.visited.has(cell));
      const turn = hasLuck ? next.turn : 0;
      const state = JSON.stringify({ ...next, hero: 0, seen: 0, health: 0, visited: camps, turn });
      if (game.outcome || next.health <= (healthiest.get(state) ?? -1)) continue;
      healthiest.set(state, next.health);
      queue.push(next);
    }
  }
  return false;
}

const TINY = ['1x7', '1x14', '2x5', '3x3', '3x4'];

function mapsOf(marks, shapes) {
  return fc
    .record({
      shape: fc.constantFrom(...shapes).map((shape) => shape.split('x').map(Number)),
      cells: fc.array(fc.constantFrom(...marks), { minLength: 30, maxLength: 30 }),
      start: fc.nat(6),
      wrap: fc.boolean(),
      level: fc.constantFrom(1, 1, 2),
      goal: fc.constantFrom(['crystal', 'riddle', 'monster'], ['crystal']),
    })
    .map(({ shape: [rows, columns], cells, start, ...rest }) => {
      const line = cells.with(start, '@').join('');
      const drawing = Array.from({ length: rows }, (_, row) => line.slice(row * columns, (row + 1) * columns));
      return draw(drawing.join(' '), { ...settings, ...rest });
    });
}

test.each([
  ['doors', '.#kkDDDD**C', TINY, 200],
  ['portals', '..#~kDOOO**C', TINY, 200],
  ['traps', '......xxxxx^$**C', TINY, 200],
  ['treks', `${'.'.repeat(30)}O^**C`, ['1x30', '2x15'], 100],
  ['fights', '.....bbxx*C', ['1x7', '2x4'], 80],
  ['everything', '.....##~kDO^$xb?*C', TINY, 80],
])('the verdict agrees with brute force on small maps of %s', (_, marks, shapes, numRuns) => {
  const verdicts = { winnable: 0, unwinnable: 0, unknown: 0 };
  const agrees = (blueprint) => {
    const proof = proveMap(blueprint, harsh);
    verdicts[proof.verdict]++;
    if (proof.verdict === 'winnable') {
      for (const heroClass of HERO_CLASSES) {
        const game = begin(blueprint, heroClass, harsh);
        for (const action of proof.replays[heroClass]) expect(game.play(action)).toHaveProperty('events');
        expect(game.outcome).toBe('won');
      }
    } else if (proof.verdict === 'unwinnable') {
      // A problem that names no class is a claim about them all, and the Warrior walks furthest.
      const losers = new Set(proof.problems.map(({ values }) => values.class ?? 'warrior'));
      for (const heroClass of losers) expect(canWin(blueprint, heroClass)).toBe(false);
    }
  };
  fc.assert(fc.property(mapsOf(marks, shapes), agrees), { numRuns });
  expect(verdicts.winnable).toBeGreaterThan(numRuns / 20);
  expect(verdicts.unwinnable).toBeGreaterThan(numRuns / 20);
  expect(verdicts.unknown).toBeLessThan(numRuns / 10);
});
