import type { Action } from '../../game/adventure/action.ts';
import type { Game } from '../../game/adventure/game.ts';
import { settleAttempt } from '../daily/diary.ts';
import { enterRecord } from '../records/records.ts';
import { extended, MAX_REPLAY_LENGTH } from '../records/replays.ts';
import type { Transaction } from '../transaction.ts';
import type { SavedRun } from './runs.ts';

/**
 * Adds the action that led to `played` to its replay, if it keeps one, and enters the run on its board if that ended it.
 * A run whose replay is full goes on unranked, and a counted daily is scored as far as it came.
 */
export async function keepScore(tx: Transaction, played: SavedRun, game: Game, action: Action): Promise<SavedRun> {
  if (played.replay === undefined) return played;
  const replay = extended(played.replay, action, played.events);
  const saved = { ...played, replay };
  const isDaily = saved.map.origin === 'daily';
  const isFull = !game.outcome && replay.length >= MAX_REPLAY_LENGTH;
  if (isDaily && (game.outcome || isFull)) await settleAttempt(tx, saved, game);
  if (!isDaily && game.outcome === 'won') await enterRecord(tx, saved);
  if (!isFull) return saved;
  return { ...saved, replay: undefined, map: isDaily ? { ...saved.map, origin: 'practice' } : saved.map };
}
