import { clip, escapeText } from '../../chat/escape.ts';
import type { Attachment, Button, Message } from '../../chat/message.ts';
import { DISCARD, PLAY_TEST, PREVIEW, PUBLISH, SUGGESTIONS } from '../controls.ts';
import { mapCaption } from '../names.ts';
import type { Kit } from '../studio.ts';
import { button, COLOURS, illustrated, lines, paragraphs } from '../style.ts';
import { type Finding, type Findings, findingText, placed, verdictText } from './findings.ts';
import { overviewPicture, overviewScene } from './overview.ts';
import { type Asked, meaningName, questionMenu } from './questions.ts';

/** A message has five rows, and the buttons take one. */
const MENUS_PER_PAGE = 4;
/** Leaves room for the rest even where the embed has to be sent as plain content. */
const FINDINGS_LENGTH = 1400;
const LOOKS = {
  winnable: { emoji: '✅', color: COLOURS.calm },
  unknown: { emoji: '⚠️', color: COLOURS.gold },
  unwinnable: { emoji: '⛔', color: COLOURS.danger },
  invalid: { emoji: '⛔', color: COLOURS.danger },
  questions: { emoji: '❓', color: COLOURS.riddle },
};

export interface Preview {
  draftId: string;
  name: string;
  replaces: number | undefined;
  questions: Asked[];
  check: Findings;
}

function findingLine({ words }: Kit, problem: Finding): string {
  // A menu asks about an unknown thing, so its finding need only say where it is.
  if (problem.code.startsWith('unknown-')) {
    const { word, key = word, suggestion = '' } = problem.values;
    const text = words.say('finding-question', { thing: key ?? '', guess: meaningName(words, `${suggestion}`) });
    return `❓ ${escapeText(placed(words, problem, text))}`;
  }
  return `${problem.severity === 'error' ? '❌' : 'ℹ️'} ${escapeText(clip(findingText(words, problem), 400))}`;
}

/** As many findings as fit. If that is not all, they are also attached as a file. */
function report(kit: Kit, problems: Finding[]): { text: string; files: Attachment[] } {
  const { words } = kit;
  const shown: string[] = [];
  for (const line of problems.map((problem) => findingLine(kit, problem))) {
    if (shown.join('\n').length + line.length > FINDINGS_LENGTH) break;
    shown.push(line);
  }
  const more = problems.length - shown.length;
  if (more === 0) return { text: lines(...shown), files: [] };
  if (!kit.allowed.files) return { text: lines(...shown, words.say('findings-more-unattached', { more })), files: [] };
  const bytes = Buffer.from(lines(...problems.map((problem) => findingText(words, problem))));
  return { text: lines(...shown, words.say('findings-more', { more })), files: [{ name: 'findings.txt', bytes }] };
}

function actions(kit: Kit, { draftId: draft, questions, check }: Preview, page: number, pages: number): Button[] {
  const { hash, verdict } = check;
  const buttons: Button[] = [];
  if (hash && (verdict === 'winnable' || verdict === 'unknown')) {
    const style = verdict === 'winnable' ? 'success' : 'danger';
    buttons.push(button(kit, 'publish', PUBLISH.id({ draft, hash }), { emoji: '📣', style }));
    buttons.push(button(kit, 'play-test', PLAY_TEST.id({ draft, hash }), { emoji: '🧪', style: 'primary' }));
  }
  if (questions.some(({ answer }) => !answer)) {
    buttons.push(button(kit, 'use-suggestions', SUGGESTIONS.id({ draft }), { emoji: '✨', style: 'primary' }));
  }
  if (pages > 1)
    buttons.push(button(kit, 'more-questions', PREVIEW.id({ draft, page: (page + 1) % pages }), { emoji: '▶️' }));
  return [...buttons, button(kit, 'discard', DISCARD.id({ draft }))];
}

/** An upload's picture and findings, with its questions: the page asked for, or else that of the first open one. */
export async function previewScreen(kit: Kit, preview: Preview, wantedPage?: number): Promise<Message> {
  const { words } = kit;
  const { draftId, name, replaces, questions, check } = preview;
  const open = questions.filter(({ answer }) => !answer);
  const pages = Math.ceil(questions.length / MENUS_PER_PAGE);
  const firstOpen = Math.max(
    0,
    questions.findIndex(({ answer }) => !answer),
  );
  const page = Math.min(wantedPage ?? Math.floor(firstOpen / MENUS_PER_PAGE), Math.max(0, pages - 1));
  const menus = questions.map((question, index) => questionMenu(kit, draftId, index, question));
  const scene = overviewScene(kit, mapCaption(kit, { name, origin: 'draft' }, check.blueprint?.name), check);
  const { emoji, color } = LOOKS[open.length > 0 ? 'questions' : check.verdict];
  const findings = report(kit, check.problems);
  const description = paragraphs(
    lines(
      `${emoji} ${open.length > 0 ? words.say('preview-questions', { count: open.length }) : verdictText(words, check)}`,
      open.length === 0 && words.say(`preview-${check.verdict}`),
      replaces !== undefined && words.say('preview-replaces', { version: replaces }),
    ),
    findings.text,
  );
  const footer = [
    scene && words.say('map-size', { rows: scene.rows, columns: scene.columns }),
    pages > 1 && words.say('preview-page', { page: page + 1, pages }),
  ].filter(Boolean);
  const embed = {
    title: words.say('preview-title', { name }),
    description,
    color,
    footer: footer.join(' · ') || undefined,
  };
  const rows = [...menus.slice(page * MENUS_PER_PAGE, (page + 1) * MENUS_PER_PAGE), actions(kit, preview, page, pages)];
  const message = illustrated(embed, rows, 'map.png', ...(await overviewPicture(kit, scene)));
  return { ...message, files: [...(message.files ?? []), ...findings.files] };
}
