import { z } from 'zod';
import type { DocumentKind } from '../../core/documents.ts';
import { type Poster, postingShape, type Shown } from '../../core/public/postings.ts';
import type { Viewer } from '../../core/screens/studio.ts';
import { COLOURS, lines } from '../../core/screens/style.ts';
import { readServer, type ServerSettings, updateServer } from '../../core/server-settings.ts';
import type { Scope } from '../../core/services.ts';
import { Transaction, transact } from '../../core/transaction.ts';
import { DAY_MS } from '../../engine/durations.ts';
import { Random } from '../../engine/random.ts';
import { countdown } from '../../platform/chat/escape.ts';
import type { Message } from '../../platform/chat/message.ts';
import { dailyButton } from '../door/index.ts';

const ID = 'daily';
/** Servers are spread over this long after midnight, so that they do not all post in the same second. */
const SPREAD_MS = 10 * 60 * 1000;
/** A try that seemed to fail may have landed, and Discord knows a repeated post only for a few minutes. */
const RETRIES_MS = 2 * 60 * 1000;

const announcementSchema = z.object({
  ...postingShape,
  /** The day that it is for, counted in UTC from 1970. */
  day: z.int(),
  /** When it was first sent. From then on the day counts as announced, unless the channel refuses it. */
  triedAt: z.number().optional(),
});
type Announcement = z.infer<typeof announcementSchema>;

/** A server's latest announcement of the daily dungeon. */
export const ANNOUNCEMENT: DocumentKind<Announcement> = {
  name: 'announcement',
  schema: announcementSchema,
  tags: () => [],
};

interface DueAnnouncement extends Shown {
  day: number;
  dayEnds: number;
}

const dayNumberOf = (time: number): number => Math.floor(time / DAY_MS);

/** Queues today's announcement unless there has been one, and sets the deadline of tomorrow's. */
async function announce(tx: Transaction, channelId: string, locale: string): Promise<void> {
  const last = await tx.peek(ANNOUNCEMENT, ID);
  const day = dayNumberOf(tx.now);
  const revision = (last?.revision ?? 0) + 1;
  const venue = { channelId, locale, allowed: { embeds: true, files: false } };
  // Just after midnight, another process may already be in tomorrow.
  if (last && [day, day + 1].includes(last.day) && last.triedAt !== undefined) {
    tx.write(ANNOUNCEMENT, ID, { ...last, revision, venue: { ...last.venue, ...venue } });
  } else {
    tx.write(ANNOUNCEMENT, ID, { id: ID, revision, venue, day });
    tx.schedule('announcements', ANNOUNCEMENT, ID, tx.now, revision);
  }
  const due = (day + 1) * DAY_MS + new Random(tx.guildId).between(0, SPREAD_MS - 1);
  tx.schedule('deadlines', ANNOUNCEMENT, ID, due, revision);
}

export function startAnnouncing(scope: Scope, channelId: string, locale: string): Promise<void> {
  return transact(scope, async (tx) => {
    await updateServer(tx, { announcements: { channelId } });
    await announce(tx, channelId, locale);
  });
}

async function halt(tx: Transaction, announcements: ServerSettings['announcements']): Promise<void> {
  await updateServer(tx, { announcements });
  for (const queue of ['deadlines', 'announcements'] as const) tx.cancel(queue, ANNOUNCEMENT, ID);
}

export function stopAnnouncing(scope: Scope): Promise<void> {
  return transact(scope, (tx) => halt(tx, undefined));
}

/** A new day. However many have been missed, only this one is announced. */
export async function announcementDeadline(tx: Transaction, id: string, revision: number): Promise<void> {
  const last = await tx.peek(ANNOUNCEMENT, id);
  const { announcements } = await readServer(tx);
  if ((last && last.revision !== revision) || !announcements || announcements.trouble) return;
  await announce(tx, announcements.channelId, last?.venue.locale ?? tx.services.content.catalogue.default.language);
}

/** Undefined if it has been posted, may have been, or is for a day that is over. */
export async function loadDueAnnouncement(scope: Scope): Promise<DueAnnouncement | undefined> {
  const tx = new Transaction(scope);
  const last = await tx.peek(ANNOUNCEMENT, ID);
  if (!last || last.venue.messageId !== undefined || last.day !== dayNumberOf(tx.now)) return undefined;
  const { triedAt = tx.now, ...due } = last;
  return tx.now - triedAt < RETRIES_MS ? { ...due, kind: ANNOUNCEMENT, dayEnds: (due.day + 1) * DAY_MS } : undefined;
}

function markTried(scope: Scope, { day }: DueAnnouncement): Promise<void> {
  return transact(scope, async (tx) => {
    const last = await tx.peek(ANNOUNCEMENT, ID);
    if (last?.day === day && last.triedAt === undefined) tx.write(ANNOUNCEMENT, ID, { ...last, triedAt: tx.now });
  });
}

/** Stops the announcements until a manager chooses a channel anew, as one may have done while this was on its way. */
function stopOnRefusal(scope: Scope, refused: DueAnnouncement, why: 'gone' | 'forbidden'): Promise<void> {
  return transact(scope, async (tx) => {
    const last = await tx.peek(ANNOUNCEMENT, ID);
    if (last?.day !== refused.day) return;
    tx.write(ANNOUNCEMENT, ID, { ...last, triedAt: undefined });
    const { channelId } = (await readServer(tx)).announcements ?? {};
    if (channelId === undefined) return;
    if (last.revision === refused.revision) await halt(tx, { channelId, trouble: { why, isReported: false } });
    else await announce(tx, channelId, last.venue.locale);
  });
}

/** The trouble that no manager has heard of yet. Only one caller ever gets it. */
export function claimReport({
  services,
  guildId,
}: Scope): Promise<{ channelId: string; why: 'gone' | 'forbidden' } | undefined> {
  return transact({ services, guildId }, async (tx) => {
    const { channelId, trouble } = (await readServer(tx)).announcements ?? {};
    if (channelId === undefined || !trouble || trouble.isReported) return undefined;
    await updateServer(tx, { announcements: { channelId, trouble: { ...trouble, isReported: true } } });
    return { channelId, why: trouble.why };
  });
}

export async function announcementPoster(scope: Scope): Promise<Poster | undefined> {
  const shown = await loadDueAnnouncement(scope);
  return (
    shown && {
      shown,
      async draw(viewer) {
        await markTried(scope, shown);
        return { ...announcementMessage(viewer, shown), nonce: `${shown.day.toString(36)}-${scope.guildId}` };
      },
      isWorthPosting: true,
      onRefused: (why) => stopOnRefusal(scope, shown, why),
    }
  );
}

/** Tells a channel that the day has a new dungeon, and gives nothing of it away. */
function announcementMessage(viewer: Viewer, { day, dayEnds }: { day: number; dayEnds: number }): Message {
  const { words } = viewer;
  const embed = {
    title: words.say('announcement-title'),
    description: lines(
      words.vary('announcement-text', day),
      words.say('announcement-rules', { when: countdown(dayEnds) }),
    ),
    color: COLOURS.gold,
  };
  return { embeds: [embed], rows: [[dailyButton(viewer)]] };
}
