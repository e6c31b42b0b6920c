import fc from 'fast-check';
import { expect, test } from 'vitest';
import { memberKey } from '../../../src/core/documents.ts';
import { MOVES } from '../../../src/engine/combat/move.ts';
import { Random } from '../../../src/engine/random.ts';
import { chooseInTournament, withdrawFromTournament } from '../../../src/features/tournaments/bouts.ts';
import { fateOf, liveBouts } from '../../../src/features/tournaments/rules/standing.ts';
import { loadTournament } from '../../../src/features/tournaments/tournaments.ts';
import { GUILD } from '../../core/services.ts';
import { TURN } from '../duels/hall.ts';
import { underWay } from './lists.ts';

/** Far more than five tiers of fifteen rounds need. */
const MAX_STEPS = 400;

async function playAtRandom(count, diligence, random) {
  const ids = Array.from({ length: count }, (_, index) => `member-${index}-`);
  const { hall, id, board, erase } = await underWay(ids);
  const load = async () => (await loadTournament(hall.as('anyone'), id)).tournament.phase;
  const erased = new Set();
  let bracket = await load();
  for (let step = 0; liveBouts(bracket).length > 0; step++) {
    expect(step).toBeLessThan(MAX_STEPS);
    const fighting = liveBouts(bracket).flatMap(({ seeds }) => seeds.map((seed) => ids[seed]));
    for (const who of [...fighting, random.pick(ids)].filter(() => random.roll(100) <= diligence)) {
      const beat = bracket.beat - Number(random.roll(10) === 1);
      await chooseInTournament(hall.as(who), { id, beat, move: random.pick(MOVES) });
    }
    const [mishap, who] = [random.roll(20), random.pick(ids)];
    if (mishap <= 2) await erase(who).then(() => erased.add(who));
    if (mishap === 3) await withdrawFromTournament(hall.as(who), id);
    if (mishap === 4) hall.restart(random.roll(5) * TURN);
    if (mishap === 5) hall.remove(board());
    await hall.pass(random.roll(TURN));
    bracket = await load();
  }
  return { hall, bracket, erased: [...erased] };
}

test('any tournament ends with at most one champion, one call for each round, and no trace of the erased', async () => {
  const endings = new Set();
  const property = fc.asyncProperty(
    fc.integer({ min: 2, max: 32 }),
    fc.constantFrom(5, 50, 95),
    fc.nat(),
    async (count, diligence, seed) => {
      const { hall, bracket, erased } = await playAtRandom(count, diligence, new Random(seed));
      const standing = bracket.entrants.map((_, each) => fateOf(bracket, each)).filter((fate) => fate !== 'out');
      expect([[], ['champion']]).toContainEqual(standing);
      endings.add(standing.length);
      expect(bracket.tiers).toHaveLength(Math.ceil(Math.log2(count)));
      const calls = hall.history.filter(({ text }) => /your bout has begun/.test(text));
      expect(new Set(calls.map(({ id }) => id)).size).toBeLessThanOrEqual(bracket.tiers.length);
      // Only an erasure edits a live call, to take the name off it.
      expect(calls.length).toBeLessThanOrEqual(bracket.tiers.length + erased.length);

      const saved = JSON.stringify(hall.database.prepare("SELECT * FROM documents WHERE key LIKE 'tournament%'").all());
      for (const who of erased) {
        expect(saved).not.toContain(who);
        expect(JSON.stringify(await hall.services.store.tagged(memberKey(GUILD, who)))).not.toContain('tournament');
      }
      expect((await hall.manage('tournament', 'open')).isPrivate).toBe(false);
      expect(hall.errors).toEqual([]);
    },
  );
  await fc.assert(property, {
    numRuns: 24,
    examples: [
      [2, 5, 1],
      [32, 95, 1],
    ],
  });
  expect(endings).toEqual(new Set([0, 1]));
}, 60_000);
