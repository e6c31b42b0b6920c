import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HERO_CLASSES } from '../../../src/engine/entities/sheet.ts';
import { Random } from '../../../src/engine/random.ts';
import { loneMap } from '../../../src/engine/run/adventure.ts';
import { SOLO } from '../../../src/engine/run/game.ts';
import { createHero } from '../../../src/features/adventure/heroes.ts';
import { act, switchMap } from '../../../src/features/adventure/play.ts';
import { beginStandard, extended, playBack } from '../../../src/features/records/replays.ts';
import { routeOf } from '../../../src/features/records/route.ts';
import { content } from '../../core/services.ts';
import { OUTINGS, randomAction } from '../../engine/run/random-play.ts';
import { generatedDaily, MONDAY, rankedGame, solutionsOf } from './players.ts';

const namelessly = (game) => ({ ...game.save(), heroes: game.save().heroes.map(({ name, ...rest }) => rest) });

test.each(OUTINGS)(
  'on %s, a replay of any actions leads to the same game, by an unbroken route',
  async (_, outings, runs) => {
    const property = fc.asyncProperty(outings, async ({ seed, world, hero }) => {
      const game = beginStandard(loneMap(world), seed, hero.name, hero.sheet.class);
      const random = new Random(seed);
      let replay = '';
      for (let tries = 0; tries < 80; tries++) {
        const action = randomAction(game, random);
        const { events } = game.play(SOLO, action);
        if (events) replay = extended(replay, action, events);
      }
      const played = await playBack(world, seed, hero.sheet.class, replay);
      expect(namelessly(played.game)).toEqual(namelessly(game));
      const walked = new Set(routeOf(played).cells);
      for (let cell = 0; cell < world.rows * world.columns; cell++) {
        if (game.run.floor.visited.has(cell)) expect(walked).toContain(cell);
      }
    });
    await fc.assert(property, { numRuns: runs });
  },
);

test("every entry of a generated daily's board is reproduced by its replay, won or lost", async () => {
  const { member } = rankedGame((day) => generatedDaily(day));
  const solutions = solutionsOf((await generatedDaily(MONDAY)).blueprint);
  for (const heroClass of HERO_CLASSES) {
    const [winner, stray] = [member(heroClass, { heroClass }), member(`stray ${heroClass}`, { heroClass })];
    await winner.open();
    await winner.play(solutions[heroClass]);
    await stray.open();
    const random = new Random(heroClass);
    for (let now = await stray.look(); !now.game.outcome; now = await stray.look()) {
      await act(stray.session(), randomAction(now.game, random));
    }
  }
  const reader = member('queen');
  const { rows } = await reader.board('daily');
  expect(rows.map(({ feat }) => feat.result.outcome).join()).toBe('won,won,won,fallen,fallen,fallen');
  for (const { memberId, feat } of rows) {
    const { outcome, turns } = await reader.route('daily', memberId);
    expect(feat.result).toMatchObject({ outcome, turns });
  }
});

test('a record keeps its route when the rules change', async () => {
  const { member, services } = rankedGame();
  const solutions = solutionsOf(content.maps.get('classic').blueprint);
  for (const heroClass of HERO_CLASSES) {
    const each = member(heroClass, { heroClass });
    await createHero(each.session(), each.hero);
    await switchMap(each.session(), 'classic', 'record');
    await each.play(solutions[heroClass]);
  }
  const reader = member('reader');
  const { rows } = await reader.board('map/classic');
  expect(rows).toHaveLength(3);
  const routes = () => Promise.all(rows.map(({ memberId }) => reader.route('map/classic', memberId)));
  const before = await routes();
  for (const [index, { world, route, turns }] of before.entries()) {
    expect([route.cells[0], turns]).toEqual([world.start, rows[index].feat.turns]);
    expect(route.cells).toEqual(expect.arrayContaining([...world.tasks]));
  }
  // No hero could win against these.
  const mighty = Object.entries(content.rules.monsters).map(([id, each]) => [id, { ...each, health: 9999 }]);
  services.content = { ...content, rules: { ...content.rules, monsters: Object.fromEntries(mighty) } };
  services.adventures.clear();
  expect((await routes()).map(({ route }) => route)).toEqual(before.map(({ route }) => route));
});
