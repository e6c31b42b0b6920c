import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { HERO_CLASSES } from '../../src/engine/entities/sheet.ts';
import { isOpen } from '../../src/features/adventure/rules/career.ts';
import { Expedition } from '../../src/features/adventure/rules/expedition.ts';
import { LEVELS, newcomer, rules } from '../balance/campaign/levels.ts';
import { actionsOf, endingOf, fileOf, type Replay } from './replay.ts';

const STALE = 'If the rules or the data were meant to change, record the replays again: see docs/balance.md';

it.each(HERO_CLASSES)("the %s's replay wins the whole campaign", (heroClass) => {
  const replay: Replay = JSON.parse(readFileSync(fileOf(heroClass), 'utf8'));
  expect(replay.sheet.class).toBe(heroClass);
  expect(replay.levels.map(({ map }) => map)).toEqual(rules.campaign);

  let traveller = newcomer(replay.sheet);
  for (const [index, { map, seed, score, actions }] of replay.levels.entries()) {
    expect(isOpen(traveller.career, rules.campaign, map)).toBe(true);
    const expedition = Expedition.begin(LEVELS[index].world, map, traveller, seed);
    const { game } = expedition;
    expect(game.run.stats.score).toBe(0);
    for (const action of actionsOf(actions)) expect(expedition.play(action), STALE).not.toHaveProperty('refusal');
    expect({ map, outcome: game.outcome, score: game.run.stats.score }, STALE).toEqual({
      map,
      outcome: 'won',
      score,
    });
    traveller = expedition.traveller;
  }
  expect(traveller.career.won).toEqual(rules.campaign);
  expect(endingOf(traveller), STALE).toEqual(replay.ending);
});
