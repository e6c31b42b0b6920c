import { z } from 'zod';
import { dayOf, daysAfter, expiryOf } from '../../core/calendar.ts';
import type { DocumentKind } from '../../core/documents.ts';
import { keyedValue } from '../../core/secret.ts';
import type { Services } from '../../core/services.ts';
import { Transaction, transact } from '../../core/transaction.ts';
import { HOUR_MS } from '../../engine/durations.ts';
import { type Adventure, adventureOf } from '../../engine/run/adventure.ts';
import { blueprintSchema } from '../../engine/run/blueprint.ts';
import { DIFFICULTIES } from '../../maps/check/proof/proof.ts';
import { NO_SERVER } from '../../platform/store/store.ts';

/** A map outlasts the runs on it by this much, as the clocks of two processes may differ. */
const SPARE_MS = HOUR_MS;

const daySchema = z.object({
  blueprint: blueprintSchema,
  hash: z.string(),
  par: z.int(),
  difficulty: z.enum(DIFFICULTIES),
  /** False if it was made from its date alone, which anyone can do. */
  isSecret: z.boolean().default(false),
});
type Day = z.infer<typeof daySchema>;

/** A day's dungeon, by its date. Once the day has begun it never changes, not even by a release with another generator. */
export const DAY: DocumentKind<Day> = { name: 'day', isGlobal: true, schema: daySchema, tags: () => [] };

export function loadDay(services: Services, day: string): Promise<Day | undefined> {
  return new Transaction({ services, guildId: NO_SERVER }).peek(DAY, day);
}

/** A day's dungeon, made and stored if it has not been. The first to store one decides it for everyone. */
export async function ensureDaily(services: Services, day: string): Promise<Day> {
  const isFinal = ({ isSecret }: Day): boolean => isSecret || day <= dayOf(services.now());
  const stored = await loadDay(services, day);
  if (stored && isFinal(stored)) return stored;
  const made = { ...(await services.makeDaily(day, await keyedValue(services, 'daily', day))), isSecret: true };
  return transact({ services, guildId: NO_SERVER }, async (tx) => {
    const first = await tx.peek(DAY, day);
    if (first && isFinal(first)) return first;
    tx.write(DAY, day, made);
    tx.schedule('deadlines', DAY, day, expiryOf(day) + SPARE_MS);
    return made;
  });
}

/** Makes today's dungeon and tomorrow's, so that nobody waits for one at midnight. */
export async function prepareDailies(services: Services): Promise<void> {
  const today = dayOf(services.now());
  for (const day of [today, daysAfter(today, 1)]) await ensureDaily(services, day);
}

export async function readDay(tx: Transaction, day: string): Promise<Day> {
  const stored = await tx.read(DAY, day);
  if (!stored) throw new Error(`The dungeon of ${day} is missing from the database`);
  return stored;
}

export async function loadDungeon(tx: Transaction, day: string, hash: string): Promise<Adventure> {
  const { adventures, content } = tx.services;
  const dungeon = adventures.get(hash) ?? adventureOf((await readDay(tx, day)).blueprint, content.rules);
  adventures.set(hash, dungeon);
  return dungeon;
}
