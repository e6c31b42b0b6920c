import { BLUEPRINT } from '../../features/adventure/worlds.ts';
import { DAY } from '../../features/daily/days.ts';
import { DATED_BOARD, DIARY, pruneDiary } from '../../features/daily/diary.ts';
import { DAILY_RUN, pruneDailyRun } from '../../features/daily/modes.ts';
import { MATCH, MATCH_GAME } from '../../features/duels/matches.ts';
import { ERASURE, finishErasure } from '../../features/privacy/erase.ts';
import { SPOILS, spoilsDeadline } from '../../features/raids/pay.ts';
import { RAID, RAID_GAME } from '../../features/raids/raids.ts';
import { RECORD_BOARD, reviewRecords } from '../../features/records/records.ts';
import { ANNOUNCEMENT, announcementDeadline } from '../../features/settings/announcements.ts';
import { CALL } from '../../features/tournaments/calls.ts';
import { TOURNAMENT, TOURNAMENT_GAME } from '../../features/tournaments/tournaments.ts';
import { DRAFT, dropDraft, reviewBlueprint } from '../../features/uploads/drafts.ts';
import type { ClaimedTask } from '../../platform/store/store.ts';
import { splitKey } from '../documents.ts';
import { dropMark, MARK } from '../marks.ts';
import { OWN_MESSAGE } from '../public/own-messages.ts';
import { deadlineOf } from '../public/timed-game.ts';
import type { Services } from '../services.ts';
import { type Transaction, transact } from '../transaction.ts';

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
