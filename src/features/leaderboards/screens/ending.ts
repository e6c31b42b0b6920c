import type { Viewer } from '../../../core/screens/studio.ts';
import type { Ending, ShownRun } from '../../adventure/screens/shown-run.ts';
import { mapBoardKey, type RecordReport } from '../../records/boards.ts';
import { boardButton, recordButton } from './menus.ts';

function recordLine({ words }: Viewer, { isNew, earlierVersion, ...best }: RecordReport): string {
  const id = !isNew ? 'record-stands' : best.place === 1 ? 'record-first' : 'record-own-best';
  const line = `⏱️ ${words.say(id, best)}`;
  return earlierVersion ? `${line} ${words.say('record-earlier-version', { version: earlierVersion })}` : line;
}

/** What the records add to a won run: the way to a record attempt, or how this one stands. */
export function recordEnding(viewer: Viewer, { map, view, terms, record }: ShownRun): Ending | undefined {
  if (view.outcome !== 'won') return undefined;
  const attempt = recordButton(viewer, map.name);
  if (terms.isOwnHero) return { buttons: [attempt] };
  return {
    text: record && recordLine(viewer, record),
    buttons: record ? [boardButton(viewer, mapBoardKey(map.name, record.earlierVersion))] : [],
    // Play would lead others to their own hero's run on a shipped map.
    invitation: terms.isShipped ? attempt : undefined,
  };
}
