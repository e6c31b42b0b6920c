import { describe, expect, test } from 'vitest';
import { Random } from '../../../src/engine/random.ts';
import { THEMES } from '../../../src/engine/run/blueprint.ts';
import { DIRECTIONS, OFFSETS } from '../../../src/engine/run/geometry.ts';
import { World } from '../../../src/engine/run/world.ts';
import { draftDungeon } from '../../../src/maps/generate/daily.ts';
import { LAYOUTS, recipeFor } from '../../../src/maps/generate/recipe.ts';
import { rules } from '../../balance/campaign/levels.ts';
import { daysFrom } from '../../balance/dailies/days.ts';

function firstDraft(day) {
  for (let seed = 0; seed < 400; seed++) {
    const blueprint = draftDungeon(recipeFor(day), new Random(day, seed));
    if (blueprint) return new World(blueprint, rules);
  }
  throw new Error(`There is no draft for ${day}`);
}

function exits(world, cell) {
  const { x, y } = world.positionOf(cell);
  return DIRECTIONS.map((each) => world.cellAt({ x: x + OFFSETS[each].x, y: y + OFFSETS[each].y })).filter(
    (next) => next !== undefined && !['wall', 'water'].includes(world.wordAt(next)),
  );
}

function reached(world, bars) {
  const cells = new Set([world.start]);
  for (const cell of cells) for (const next of exits(world, cell)) if (!bars(world.wordAt(next))) cells.add(next);
  return cells;
}

// Six weeks have every layout on every weekday.
const DAYS = daysFrom('2027-03-01', 42);
const worlds = DAYS.map((day) => [day, firstDraft(day)] as const);

describe('every draft', () => {
  const each = (check) => () => {
    for (const [day, world] of worlds) check(world, (value) => expect(value, day));
  };
  const hurts = (word) => word === 'trap' || word in rules.monsters;

  test(
    'has a key for each door, all reached with no door, fight, trap or portal',
    each((world, expectThat) => {
      const free = reached(world, (word) => hurts(word) || word === 'door' || word === 'portal');
      expectThat(world.cellsOf('key').filter((key) => free.has(key))).toHaveLength(world.cellsOf('door').length);
    }),
  );

  test(
    'has a safe way to every task, and the castle behind a door and a guardian',
    each((world, expectThat) => {
      const [castle] = world.cellsOf('castle');
      const safe = reached(world, hurts);
      expectThat(world.tasks.filter((task) => safe.has(task))).toHaveLength(world.tasks.length);
      expectThat(safe.has(castle)).toBe(false);
      expectThat(reached(world, (word) => word === 'door').has(castle)).toBe(false);
      expectThat(reached(world, () => false).has(castle)).toBe(true);
    }),
  );

  test(
    'has two loops, each closed by a guard who can be reached from both sides',
    each((world, expectThat) => {
      const safe = reached(world, hurts);
      const monsters = Object.keys(rules.monsters).flatMap((word) => world.cellsOf(word));
      expectThat(
        monsters.filter((cell) => exits(world, cell).filter((next) => safe.has(next)).length === 2),
      ).toHaveLength(2);
    }),
  );

  test(
    'has no empty dead end',
    each((world, expectThat) => {
      const plain = [...reached(world, () => false)].filter((cell) => world.wordAt(cell) === 'o');
      expectThat(plain.filter((cell) => exits(world, cell).length < 2)).toEqual([]);
    }),
  );

  test(
    'holds no text',
    each(({ blueprint: { name, story, riddles, monsters } }, expectThat) => {
      expectThat([name, story, riddles, monsters]).toEqual([undefined, {}, [], {}]);
    }),
  );
});

test('themes and layouts all come round, and never twice running', () => {
  const themes = worlds.map(([, world]) => world.blueprint.theme);
  const families = DAYS.map((day) => recipeFor(day).family);
  expect(new Set(themes)).toEqual(new Set(THEMES));
  expect(new Set(families)).toEqual(new Set(Object.keys(LAYOUTS)));
  for (const list of [themes, families]) expect(list.filter((item, index) => item === list[index - 1])).toEqual([]);
});

test.each(['portal', 'water', 'chest', 'trap', 'wisp', 'prowler', 'spitter'])('some days have a %s', (word) => {
  expect(worlds.some(([, world]) => world.cellsOf(word).length > 0)).toBe(true);
});
