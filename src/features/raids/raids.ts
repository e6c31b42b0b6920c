import { z } from 'zod';
import { type DocumentKind, memberKey } from '../../core/documents.ts';
import { postingShape, type Shown, type Venue } from '../../core/public/postings.ts';
import { save, type TimedGame } from '../../core/public/timed-game.ts';
import type { Scope } from '../../core/services.ts';
import { Transaction } from '../../core/transaction.ts';
import type { Move } from '../../engine/combat/move.ts';
import { DAY_MS } from '../../engine/durations.ts';
import { payParty } from './pay.ts';
import { openRaidView, raiderOf, timeOutRaid } from './rules/raid.ts';
import { type OpenRaid, type Raid, raidSchema } from './rules/state.ts';

/** How long a raid that is over can still be looked at. */
const KEPT_MS = DAY_MS;
const NEWS_MS = 10 * 60 * 1000;

const savedRaidSchema = z.object({
  ...postingShape,
  raid: raidSchema,
  /** The wait that is running: a turn, or for a raid that is over the time until it is deleted. */
  wait: z.object({ began: z.int(), ends: z.int() }),
});

export type SavedRaid = z.infer<typeof savedRaidSchema>;

export const RAID: DocumentKind<SavedRaid> = {
  name: 'raid',
  schema: savedRaidSchema,
  tags: ({ raid }, guildId) => raid.raiders.map(({ memberId }) => memberKey(guildId, memberId)),
};

/** By channel: the raid that is live there. Its name is in the keys of stored games, so it stays. */
export const CHANNEL_RAID: DocumentKind<{ raid: string }> = {
  name: 'lair',
  schema: z.object({ raid: z.string() }),
  tags: () => [],
};

export function waitOf({ now }: Transaction, milliseconds: number): SavedRaid['wait'] {
  return { began: now, ends: now + milliseconds };
}

/** A round in which nobody chose has another turn. */
function turnOf({ round, silences }: Raid): string {
  return `round ${round}, turn ${silences + 1}`;
}

export const RAID_GAME: TimedGame<SavedRaid> = {
  kind: RAID,
  waitsOf: (_tx, { raid, wait }) => (raid.result ? [] : [{ turn: turnOf(raid), ...wait }]),
  withWait: (saved, { began, ends }) => ({ ...saved, wait: { began, ends } }),
  timeOut: (tx, saved) => advanceRaid(tx, saved, timeOutRaid(tx.services.content.raids, saved.raid)),
  callOff: (tx, saved) => advanceRaid(tx, saved, { ...saved.raid, result: 'abandoned' }),
  keptMs: KEPT_MS,
};

/** Moves a raid on. The one commit that ends it also pays the party and frees the channel. */
export async function advanceRaid(tx: Transaction, before: SavedRaid, raid: Raid, answered?: Venue): Promise<void> {
  if (raid.result && !before.raid.result) {
    tx.delete(CHANNEL_RAID, before.venue.channelId);
    const settled = raid.result === 'won' ? await payParty(tx, raid) : raid;
    return save(tx, RAID_GAME, { ...before, raid: settled, wait: waitOf(tx, KEPT_MS) }, answered);
  }
  const isNewTurn = turnOf(raid) !== turnOf(before.raid);
  save(
    tx,
    RAID_GAME,
    { ...before, raid, wait: isNewTurn ? waitOf(tx, tx.services.duelTurnMs) : before.wait },
    answered,
  );
}

export interface ShownRaid extends Shown {
  raid: OpenRaid;
  turnEnds: number;
  ownChoice?: Move;
  /** Whether the channel still wants its message, if that was deleted. An erasure redraws it even long after its end. */
  isNews: boolean;
}

/** The raid without its secrets. Only a `reader` is told their own choice. */
export async function loadRaid(scope: Scope, id: string, reader?: string): Promise<ShownRaid | undefined> {
  const saved = await new Transaction(scope).peek(RAID, id);
  if (!saved) return undefined;
  const { venue, revision, raid, wait } = saved;
  const ownChoice = reader === undefined ? undefined : raiderOf(raid, reader)?.choice;
  const open = openRaidView(scope.services.content.raids, raid);
  const isNews = !raid.result || (raid.result !== 'abandoned' && scope.services.now() - wait.began < NEWS_MS);
  return { kind: RAID, id, venue, revision, raid: open, turnEnds: wait.ends, ownChoice, isNews };
}
