import { describe, expect, test } from 'vitest';
import { fire, flat, kinds, only, refusalOf, shot, start, walk } from '../run/drawing.ts';
import { tuned } from '../run/fixed-rules.ts';
import { legalActions } from '../run/random-play.ts';
import { cellsOf, headed } from './staging.ts';

/** Prowlers that never move, as targets. */
const still = (change = {}) => ({ rules: tuned({ prowlerScent: 1, ...change }), run: { ammo: 6 } });
const hits = (events) => only('hit', events).map(({ what, cell }) => `${what} ${cell}`);

test.each([
  ['n', 2],
  ['w', 10],
  ['e', 14],
  ['s', 22],
])('the hero fires along a row or column: %s', (way, cell) => {
  const game = start('..P.C ..... P.@.P ..... ..P..', still());
  expect(hits(fire(game, way))).toEqual([`prowler ${cell}`]);
  expect(flat(game)).toMatchObject({ cell: 12, stamina: 100, ammo: 5 });
});

test('a shot passes through each cell and hits the first thing it reaches, which is removed with a burst', () => {
  const game = start('@..PPC', still());
  expect(fire(game, 'e').slice(0, 2)).toEqual([
    { kind: 'shot', direction: 'east', trail: [1, 2, 3] },
    { kind: 'hit', what: 'prowler', cell: 3, points: 50 },
  ]);
  expect(cellsOf(game, 'prowler')).toEqual([4]);
});

test.each([...'#Dg'])('a shot stops at a wall, and nothing hits through one: %s', (mark) => {
  const game = start(`@.${mark}PC`, still());
  expect(fire(game, 'e')).toEqual([{ kind: 'shot', direction: 'east', trail: [1] }]);
  expect(game.run.floor.seen.has(4)).toBe(false);
});

test('water does not stop a shot', () => {
  expect(hits(fire(start('@~~PC'), 'e'))).toEqual(['prowler 3']);
});

test('a shot falls at the end of its range', () => {
  expect(fire(start('@.....PC', still()), 'e')).toEqual([{ kind: 'shot', direction: 'east', trail: [1, 2, 3, 4, 5] }]);
});

test('a shot wraps, if the map does', () => {
  expect(hits(fire(start('.@C#P.', { ...still(), wrap: true }), 'w'))).toEqual(['prowler 4']);
  expect(hits(fire(start('.@C#P.', still()), 'w'))).toEqual([]);
});

test('a shot that goes all the way round does not hit the hero', () => {
  const game = start('@.C', { wrap: true });
  expect(fire(game, 'e')).toEqual([{ kind: 'shot', direction: 'east', trail: [1, 2] }]);
});

describe('what the picture shows is what happened', () => {
  test('a shot strikes what steps into its line, and misses what steps out', () => {
    expect(hits(fire(start('@..C ..P.', headed('prowler', 6, 'north')), 'e'))).toEqual(['prowler 2']);
    expect(hits(fire(start('@.PC ....', headed('prowler', 2, 'south')), 'e'))).toEqual([]);
  });

  test.each([
    ['@P.C', 'e', 1],
    ['@.C.P', 'w', 4],
  ])('a prowler that swaps cells with the shot is hit before it bites: %s', (drawing, way, cell) => {
    const game = start(drawing, { wrap: true });
    expect(hits(fire(game, way))).toEqual([`prowler ${cell}`]);
    expect(game.run.hero.health).toBe(50);
  });

  test('a spit can be shot down, and shields its spitter', () => {
    const game = start('@..SC');
    expect(hits(fire(game, 'ee'))).toEqual(['spit 2', 'spitter 3']);
    expect(flat(game)).toMatchObject({ stats: { score: 60 }, kills: 1 });
  });
});

describe('ammunition', () => {
  test('is limited: no ammunition, no shot', () => {
    const game = start('@C#P');
    fire(game, 'eee');
    expect(refusalOf(game, shot('e'))).toBe('no-ammo');
    expect(kinds(legalActions(game))).toEqual(['step']);
  });

  test('comes back slowly with turns, up to a full quiver', () => {
    const game = start('@^#C', { run: { ammo: 4 } });
    const counts = ['ewewewe', 'w', 'ewewewew', 'ewewewew'].map((ways) => walk(game, ways) && game.run.actor.ammo);
    expect(counts).toEqual([4, 5, 6, 6]);
  });

  test('comes back at once from pickups', () => {
    const game = start('@aC', { run: { ammo: 0 } });
    walk(game, 'e');
    expect(game.run.actor.ammo).toBe(3);
  });
});

describe('flashed messages', () => {
  const cheers = (events, reason) => only('cheered', events).flatMap((e) => (e.for === reason ? e.count : []));

  test('quick kills in a row earn one, after the hit, and multiply the points', () => {
    const game = start('@.PPP#PPPPPPC', still());
    fire(game, 'e');
    expect(kinds(fire(game, 'e'))).toEqual(['shot', 'hit', 'cheered']);
    expect(cheers(fire(game, 'e'), 'streak')).toEqual([3]);
    expect(game.run.stats.score).toBe(50 + 100 + 150);
  });

  test('a slow kill begins a new streak', () => {
    const game = start('.@.PPC', still({ streakBeats: 2 }));
    fire(game, 'e');
    walk(game, 'we');
    expect(only('hit', fire(game, 'e'))[0].points).toBe(50);
  });

  test('a run of shots without a miss earns one, and a miss ends the run', () => {
    expect(cheers(fire(start('@.PPPPC', still()), 'eeee'), 'accuracy')).toEqual([3]);
    expect(cheers(fire(start('@.PPPPC', still()), 'eewee'), 'accuracy')).toEqual([]);
  });
});
