import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SOLO } from '../../../src/game/adventure/game.ts';
import { HERO_CLASSES } from '../../../src/game/entities/sheet.ts';
import { Random } from '../../../src/game/random.ts';
import { routeOf } from '../../../src/game/ranking/route.ts';
import { act, switchMap } from '../../../src/sessions/adventure/play.ts';
import { createHero } from '../../../src/sessions/heroes.ts';
import { beginStandard, extended, playBack } from '../../../src/sessions/records/replays.ts';
import { OUTINGS, randomAction } from '../../game/adventure/random-play.ts';
import { content } from '../services.ts';
import { generatedDaily, MONDAY, rankedGame, solutionsOf } from './players.ts';

const namelessly = (game) => ({ ...game.save(), heroes: game.save().heroes.map(({ name, ...rest }) => rest) });

test.each(OUTINGS)(
  'on %s, a replay of any actions leads to the same game, by an unbroken route',
  async (_, outings, runs) => {
    const property = fc.asyncProperty(outings, async ({ seed, world, hero }) => {
      const game = beginStandard(world, seed, hero.name, hero.sheet.class);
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
    const { outcome, run } = (await reader.route('daily', memberId)).game;
    const done = run.world.tasks.length - run.floor.openTasks;
    expect(feat.result).toMatchObject({ outcome, turns: run.turn, tasks: { done } });
  }
});

test("every entry of a map's board is reproduced by its replay, and one that is not shows no route", async () => {
  const { member, database } = rankedGame();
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
  for (const { memberId, feat } of rows) {
    const { game } = await reader.route('map/classic', memberId);
    expect([game.outcome, game.run.turn]).toEqual(['won', feat.turns]);
  }
  database.exec("UPDATE documents SET body = json_set(body, '$.turns', 1) WHERE key LIKE 'record/%'");
  expect(await reader.route('map/classic', 'queen')).toBe('changed');
});
