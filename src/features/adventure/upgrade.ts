import { z } from 'zod';
import { type KindName, keyOf, memberKey, SET_ASIDE } from '../../core/documents.ts';
import type { Transaction } from '../../core/transaction.ts';
import { LONE_FLOOR } from '../../engine/run/floor.ts';
import { SOLO } from '../../engine/run/game.ts';
import { RUN } from './saved-run.ts';

const runOfFormat1 = z.looseObject({
  events: z.array(z.looseObject({})),
  run: z.looseObject({
    hero: z.looseObject({}),
    phase: z.looseObject({}),
    record: z.looseObject({}),
    insight: z.int(),
  }),
});

/** Format 1 held one hero and one map, side by side with the rest of the run. */
export function upgradeRun(body: unknown): unknown {
  const { run, events, ...saved } = runOfFormat1.parse(body);
  const { seed, turn, facing, keys, hero, health, stamina, ammo, pack, insight } = run;
  const { cell, beat, visited, seen, cleared, tasksLeft, misses, movers } = run;
  const { kills, ...stats } = run.record;
  const { charges, healthBefore, ...phase } = run.phase;
  return {
    ...saved,
    events: events.map((event) => ({ ...event, seat: SOLO })),
    run: {
      ...{ seed, turn, facing, keys, stats, items: [], flags: [] },
      heroes: [{ ...hero, health, stamina, ammo, pack, primed: insight > 0 ? { sureTells: insight } : {} }],
      floor: LONE_FLOOR,
      floors: { [LONE_FLOOR]: { cell, beat, kills, visited, seen, cleared, tasksLeft, misses, movers } },
      phase: phase.kind === 'fighting' ? { ...phase, sides: [{ charges, healthBefore }] } : phase,
    },
  };
}

/** Format 1 set damaged runs aside under a name of their own. An id is the run's, and then its version. */
export const UNREADABLE_RUN: KindName = { name: 'unreadable-run' };

export function upgradeUnreadableRun(stored: unknown, tx: Transaction, id: string): undefined {
  const { format, body } = z
    .object({ format: z.int(), body: z.unknown() })
    .catch({ format: 1, body: stored })
    .parse(stored);
  const [memberId = ''] = id.split('/');
  const key = keyOf(RUN, tx.guildId, id.slice(0, id.lastIndexOf('/')));
  const members = [memberKey(tx.guildId, memberId)];
  tx.write(SET_ASIDE, `${RUN.name}/${id}`, { key, format, body, members, needs: [], at: tx.now });
}
