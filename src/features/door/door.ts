import { z } from 'zod';
import { type DocumentKind, memberKey } from '../../core/documents.ts';
import { postingShape, publish, type Shown, type Venue } from '../../core/public/postings.ts';
import type { Scope } from '../../core/services.ts';
import { Transaction, transact } from '../../core/transaction.ts';
import { HERO_CLASSES } from '../../engine/entities/sheet.ts';
import { type MapRef, type MapTitle, mapRefSchema } from '../../engine/run/map-name.ts';
import { modeOf, type Player, titled } from '../adventure/index.ts';

const ID = 'front';
const WINS_SHOWN = 5;
/** The least time between two edits of the panel. */
const PACE_MS = 60_000;
/** How long a win waits for others to share its edit, even after a quiet spell. */
const GATHER_MS = 3000;

const winSchema = z.object({
  memberId: z.string(),
  name: z.string(),
  class: z.enum(HERO_CLASSES),
  map: mapRefSchema.omit({ hash: true }),
  at: z.number(),
});
type DoorWin = z.infer<typeof winSchema>;
type ShownWin = DoorWin & { map: MapTitle; line?: string };

const doorSchema = z.object({
  ...postingShape,
  /** Newest first, and one for each member. */
  wins: z.array(winSchema),
  /** When the latest edit is or was due, and how many wins it gathered. */
  redrawAt: z.number(),
  gathered: z.int(),
});

/** The panel that shows a server's recent wins. Its buttons need nothing from here. An earlier one is stored by its message. */
export const DOOR: DocumentKind<z.infer<typeof doorSchema>> = {
  name: 'door',
  schema: doorSchema,
  tags: ({ wins }, guildId) => wins.map(({ memberId }) => memberKey(guildId, memberId)),
};

/** An earlier panel shows no wins, as nothing keeps them up to date. */
export async function loadDoor(scope: Scope, id = ID): Promise<(Shown & { wins?: ShownWin[] }) | undefined> {
  const door = await new Transaction(scope).peek(DOOR, id);
  const shown = (win: DoorWin): ShownWin => ({
    ...win,
    map: titled(scope, win.map),
    line: modeOf(scope, win.map).terms.words?.door,
  });
  return door && { ...door, kind: DOOR, wins: id === ID ? door.wins.map(shown) : undefined };
}

/** Makes a panel that has just been posted the one that is kept up to date, and takes the names off the one before. */
export function openDoor(scope: Scope, venue: Venue): Promise<void> {
  return transact(scope, async (tx) => {
    const before = await tx.peek(DOOR, ID);
    tx.write(DOOR, ID, { id: ID, revision: 0, wins: [], redrawAt: 0, gathered: 0, ...before, venue });
    const earlier = before?.venue.messageId;
    // It keeps its wins, so that an erasure draws it again if this edit never arrives.
    if (before && earlier && earlier !== venue.messageId) publish(tx, DOOR, { ...before, id: earlier });
  });
}

/** Forgets a panel that has been deleted, unless another has taken over. */
export function closeDoor(scope: Scope, { id, venue }: Shown): Promise<void> {
  return transact(scope, async (tx) => {
    if ((await tx.read(DOOR, id))?.venue.messageId !== venue.messageId) return;
    tx.delete(DOOR, id);
    tx.cancel('outbox', DOOR, id);
  });
}

/**
 * Puts a win on the panel's next edit. Once that edit has a full list, further winners only read, so a server's
 * winners contend for a few writes a minute however many they are.
 */
export async function noteWin(
  tx: Transaction,
  { memberId, hero }: Player,
  { name, origin, ownName }: MapRef,
): Promise<void> {
  const door = modeOf(tx, { origin }).terms.isAnnounced && (await tx.peek(DOOR, ID));
  if (!door) return;
  // A time further ahead than any edit is ever planned was written under a wrong clock.
  const lastDue = door.redrawAt > tx.now + PACE_MS + GATHER_MS ? 0 : door.redrawAt;
  const isGathering = lastDue > tx.now;
  if (isGathering && door.gathered >= WINS_SHOWN) return;
  const win = { memberId, name: hero.name, class: hero.sheet.class, map: { name, origin, ownName }, at: tx.now };
  const wins = [win, ...door.wins.filter((each) => each.memberId !== memberId)].slice(0, WINS_SHOWN);
  const redrawAt = isGathering ? lastDue : Math.max(tx.now + GATHER_MS, lastDue + PACE_MS);
  const revision = door.revision + 1;
  tx.write(DOOR, ID, { ...door, wins, revision, redrawAt, gathered: isGathering ? door.gathered + 1 : 1 });
  tx.schedule('outbox', DOOR, ID, redrawAt, revision);
}

/** Takes a member's win off the panel. */
export async function forgetAtDoor(tx: Transaction, id: string, memberId: string): Promise<void> {
  const door = await tx.read(DOOR, id);
  if (door) publish(tx, DOOR, { ...door, wins: door.wins.filter((win) => win.memberId !== memberId) });
}

export async function redrawDoor(tx: Transaction): Promise<void> {
  const door = await tx.peek(DOOR, ID);
  if (door) publish(tx, DOOR, door);
}
