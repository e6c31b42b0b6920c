import { z } from 'zod';
import { HERO_CLASSES } from '../engine/entities/sheet.ts';
import { SOLO } from '../engine/run/game.ts';
import { LONE_FLOOR } from '../engine/run/world.ts';
import { RUN } from '../features/adventure/runs.ts';
import { BLUEPRINT, loadWorld } from '../features/adventure/worlds.ts';
import { DAILY_RUN } from '../features/daily/modes.ts';
import { RECORD } from '../features/records/records.ts';
import { routeOfWin } from '../features/records/replays.ts';
import { NO_SERVER } from '../platform/store/store.ts';
import { type DocumentKind, SAVE_FORMAT, splitKey } from './documents.ts';
import type { Services } from './services.ts';
import { type Transaction, transact } from './transaction.ts';

// The only code that knows save format 1. Each schema here names just the fields that have moved.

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
function upgradeRun(body: unknown): unknown {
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

const recordOfFormat1 = z.looseObject({
  hash: z.string(),
  class: z.enum(HERO_CLASSES),
  turns: z.int(),
  replay: z.string(),
});

/** Format 1 held a record's actions, to be played again for each reader. A record may outlast its map by a week. */
async function upgradeRecord(body: unknown, tx: Transaction): Promise<unknown> {
  const { replay, ...record } = recordOfFormat1.parse(body);
  const isShipped = [...tx.services.content.maps.values()].some(({ hash }) => hash === record.hash);
  if (!isShipped && !(await tx.peek(BLUEPRINT, record.hash))) return record;
  return { ...record, route: await routeOfWin(await loadWorld(tx, record.hash), record, replay) };
}

interface Upgrade {
  kind: DocumentKind<unknown>;
  upgrade(body: unknown, tx: Transaction): unknown;
}

/** Every other kind of document is the same in both formats. */
const UPGRADES: Upgrade[] = [
  { kind: RUN, upgrade: upgradeRun },
  { kind: RECORD, upgrade: upgradeRecord },
  { kind: DAILY_RUN, upgrade: upgradeRun },
];

/** The save format that every document has been brought to. It is written last, so an upgrade cut short goes on. */
const UPGRADED: DocumentKind<{ format: number }> = {
  name: 'upgraded',
  isGlobal: true,
  schema: z.object({ format: z.int() }),
  tags: () => [],
};

async function upgradeDocument(tx: Transaction, { kind, upgrade }: Upgrade, id: string): Promise<void> {
  const stored = await tx.readStored(kind, id);
  if (!stored || stored.format >= SAVE_FORMAT) return;
  try {
    tx.write(kind, id, kind.schema.parse(await upgrade(stored.body, tx)));
  } catch (error) {
    // A damaged document stays as it is, and is set aside when its owner comes to it.
    if (!(error instanceof z.ZodError)) throw error;
  }
}

/** Brings the documents of an earlier release to today's format. Any number of processes may do so at once. */
export async function upgradeSaves(services: Services): Promise<void> {
  const everywhere = { services, guildId: NO_SERVER };
  const upgraded = await transact(everywhere, (tx) => tx.peek(UPGRADED, ''));
  if (upgraded && upgraded.format >= SAVE_FORMAT) return;
  for (const { key, guildId } of await services.store.tagged('member/')) {
    const { kind, id } = splitKey(key);
    const upgrade = UPGRADES.find((each) => each.kind.name === kind);
    if (upgrade) await transact({ services, guildId }, (tx) => upgradeDocument(tx, upgrade, id));
  }
  await transact(everywhere, async (tx) => tx.write(UPGRADED, '', { format: SAVE_FORMAT }));
}
