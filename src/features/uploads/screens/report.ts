import type { Viewer } from '../../../core/screens/studio.ts';
import { lines } from '../../../core/screens/style.ts';
import { clip, escapeText } from '../../../platform/chat/escape.ts';
import type { Attachment } from '../../../platform/chat/message.ts';
import { type Finding, findingText, placed } from './findings.ts';
import { meaningName, thingName } from './questions.ts';

/** Leaves room for the rest even where the embed has to be sent as plain content. */
const REPORT_LENGTH = 1400;
const FINDING_LENGTH = 400;

function findingLine({ words }: Viewer, problem: Finding): string {
  const { code, severity, values } = problem;
  const thing = thingName(`${values.key ?? values.word}`);
  // What a menu settles needs no word about the legend, only its place.
  if (words.has(`finding-${code}`)) {
    const guess = meaningName(words, `${values.suggestion ?? values.word}`);
    const text = placed(words, problem, words.say(`finding-${code}`, { thing, guess }));
    return `${severity === 'error' ? '❓' : 'ℹ️'} ${escapeText(text)}`;
  }
  const emoji = code.startsWith('mended-') ? '🛠️' : severity === 'error' ? '❌' : 'ℹ️';
  return `${emoji} ${escapeText(clip(findingText(words, problem), FINDING_LENGTH))}`;
}

/** As many findings as fit, less the room that is `taken`. If that is not all, they are also attached as a file. */
export function report(viewer: Viewer, problems: Finding[], taken: number): { text: string; files: Attachment[] } {
  const { words } = viewer;
  const shown: string[] = [];
  for (const problem of problems) {
    const line = findingLine(viewer, problem);
    if (shown.join('\n').length + line.length > REPORT_LENGTH - taken) break;
    shown.push(line);
  }
  const more = problems.length - shown.length;
  if (more === 0) return { text: lines(...shown), files: [] };
  if (!viewer.allowed.files) return { text: lines(...shown, words.say('findings-more-unattached', { more })), files: [] };
  const bytes = Buffer.from(lines(...problems.map((problem) => findingText(words, problem))));
  return { text: lines(...shown, words.say('findings-more', { more })), files: [{ name: 'findings.txt', bytes }] };
}
