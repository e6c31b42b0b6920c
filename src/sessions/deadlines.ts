import type { ClaimedTask } from '../store/store.ts';
import { BLUEPRINT } from './adventure/worlds.ts';
import { DAY } from './daily/days.ts';
import { DATED_BOARD, DIARY, pruneDiary } from './daily/diary.ts';
import { DAILY_RUN, pruneDailyRun } from './daily/modes.ts';
import { splitKey } from './documents.ts';
import { MATCH, MATCH_GAME } from './duels/matches.ts';
import { ERASURE, finishErasure } from './privacy/erase.ts';
import { dropMark, MARK } from './privacy/marks.ts';
import { OWN_MESSAGE } from './privacy/messages.ts';
import { SPOILS, spoilsDeadline } from './raids/pay.ts';
import { RAID, RAID_GAME } from './raids/raids.ts';
import { RECORD_BOARD, reviewRecords } from './records/records.ts';
import type { Services } from './services.ts';
import { ANNOUNCEMENT, announcementDeadline } from './settings/announcements.ts';
import { deadlineOf } from './timed-game.ts';
import { CALL } from './tournaments/calls.ts';
import { TOURNAMENT, TOURNAMENT_GAME } from './tournaments/tournaments.ts';
import { type Transaction, transact } from './transaction.ts';
import { DRAFT, dropDraft, reviewBlueprint } from './uploads/drafts.ts';

type Handler = (tx: Transaction, id: string, revision: number, onlineSince: number) => Promise<void>;

/** What happens when the deadline of each kind of document is reached. */
const HANDLERS = new Map<string, Handler>([
  [MATCH.name, deadlineOf(MATCH_GAME)],
  [RAID.name, deadlineOf(RAID_GAME)],
  [SPOILS.name, spoilsDeadline],
  [TOURNAMENT.name, deadlineOf(TOURNAMENT_GAME)],
  [CALL.name, async (tx, id) => tx.delete(CALL, id)],
  [DRAFT.name, async (tx, memberId) => dropDraft(tx, memberId)],
  [BLUEPRINT.name, reviewBlueprint],
  [ANNOUNCEMENT.name, announcementDeadline],
  [DAY.name, async (tx, day) => tx.delete(DAY, day)],
  [DAILY_RUN.name, pruneDailyRun],
  [DIARY.name, pruneDiary],
  [DATED_BOARD.name, async (tx, board) => tx.unrank(board)],
  [RECORD_BOARD.name, reviewRecords],
  [ERASURE.name, finishErasure],
  [MARK.name, dropMark],
  [OWN_MESSAGE.name, async (tx, id) => tx.delete(OWN_MESSAGE, id)],
]);

/** Acts on a deadline as on a press: in one commit, checked against versions, so that doing it twice does no harm. */
export async function meetDeadline(services: Services, task: ClaimedTask, onlineSince: number): Promise<void> {
  const { kind, id } = splitKey(task.key);
  const handler = HANDLERS.get(kind);
  if (!handler) throw new Error(`Nothing handles the deadline of a ${kind}`);
  await transact({ services, guildId: task.guildId }, (tx) => handler(tx, id, task.revision, onlineSince));
  await services.store.finish(task);
}
