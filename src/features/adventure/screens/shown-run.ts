import type { Drawn } from '../../../core/controls.ts';
import type { GameEvent } from '../../../engine/run/events.ts';
import type { Button } from '../../../platform/chat/message.ts';
import type { CurrentRun, RunRefusal } from '../current-run.ts';

/** A run to be shown to its player, with why the last press did not do what it asked. */
export interface ShownRun extends Omit<CurrentRun, 'game'> {
  refusal?: RunRefusal;
  ending?: Ending;
}

/** What another feature adds to the last screen of a run. */
export interface Ending {
  text?: string;
  buttons: Button[];
  /** It tells how the run went and what to do next, in place of the usual line of turns and the usual buttons. */
  isResult?: boolean;
  /** In place of Play, on a win that is shared. */
  invitation?: Button;
}

export function momentOf({ owner, runId, view }: ShownRun): Drawn {
  return { owner, run: runId, turn: view.turn };
}

/** A refusal takes the place of the last turn's story. A stale press does not, as half of a double click is one. */
export function eventsShown({ refusal, events }: ShownRun): GameEvent[] {
  return refusal && refusal !== 'stale' ? [] : events;
}
