import type { Kit } from '../../../core/screens/studio.ts';
import type { Ending, Showing } from '../../adventure/screens/showing.ts';
import { mapBoardKey, type RecordReport } from '../../records/boards.ts';
import { boardButton, recordButton } from './menus.ts';

function recordLine({ words }: Kit, { isNew, earlierVersion, ...best }: RecordReport): string {
  const id = !isNew ? 'record-stands' : best.place === 1 ? 'record-first' : 'record-own-best';
  const line = `⏱️ ${words.say(id, best)}`;
  return earlierVersion ? `${line} ${words.say('record-earlier-version', { version: earlierVersion })}` : line;
}

/** What the records add to a won run: the way to a record attempt, or how this one stands. */
export function recordEnding(kit: Kit, { map, view, terms, record }: Showing): Ending | undefined {
  if (view.outcome !== 'won') return undefined;
  const attempt = recordButton(kit, map.name);
  if (terms.isOwnHero) return { buttons: [attempt] };
  return {
    text: record && recordLine(kit, record),
    buttons: record ? [boardButton(kit, mapBoardKey(map.name, record.earlierVersion))] : [],
    // Play would lead others to their own hero's run on a shipped map.
    invitation: terms.isShipped ? attempt : undefined,
  };
}
