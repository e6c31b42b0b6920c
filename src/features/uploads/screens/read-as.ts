import type { Viewer } from '../../../core/screens/studio.ts';
import { escapeText } from '../../../platform/chat/escape.ts';
import { type Asked, meaningName, thingName } from './questions.ts';

const MEANINGS_LENGTH = 300;

/** The answers so far, on one line. It is clipped between answers, so that no escape is cut in two. */
export function readAs({ words }: Viewer, questions: Asked[]): string {
  const shown: string[] = [];
  for (const { key, answer } of questions) {
    if (!answer) continue;
    const pair = `${escapeText(thingName(key))}=${meaningName(words, answer)}`;
    const fits = shown.join(', ').length + pair.length <= MEANINGS_LENGTH;
    shown.push(fits ? pair : '…');
    if (!fits) break;
  }
  return shown.length > 0 ? words.say('preview-read-as', { meanings: shown.join(', ') }) : '';
}
