import { DISCARD, MEND, PLAY_TEST, PREVIEW, PUBLISH, SUGGESTIONS } from '../controls.ts';
import type { Viewer } from '../../../core/screens/studio.ts';
import { button, COLOURS, illustrated, lines, paragraphs } from '../../../core/screens/style.ts';
import type { Button, Message } from '../../../platform/chat/message.ts';
import { mapCaption } from '../../adventure/screens/names.ts';
import { type Finding, type Findings, verdictText } from './findings.ts';
import { needsEdit } from './needs-edit.ts';
import { overviewPicture, overviewScene } from './overview.ts';
import { type Asked, type Focus, isOpen, questionPage } from './questions.ts';
import { readAs } from './read-as.ts';
import { report } from './report.ts';

const LOOKS = {
  winnable: { emoji: '✅', color: COLOURS.calm },
  unknown: { emoji: '⚠️', color: COLOURS.gold },
  unwinnable: { emoji: '⛔', color: COLOURS.danger },
  invalid: { emoji: '⛔', color: COLOURS.danger },
  questions: { emoji: '❓', color: COLOURS.riddle },
};

interface Replacement {
  version: number;
  records: number;
  sameAs?: number;
  dropped?: { version: number; records: number };
}

export interface Preview {
  /** Undefined if the file was refused, and so has no buttons. */
  draftId: string | undefined;
  name: string;
  replaces?: Replacement;
  questions: Asked[];
  isMended: boolean;
  check: Findings & { ownMonsters?: string[]; isMendable?: boolean };
}

function actions(viewer: Viewer, draft: string, { questions, isMended, check }: Preview, nextPage?: number): Button[] {
  const { hash, verdict, isMendable } = check;
  const buttons: Button[] = [];
  if (hash && (verdict === 'winnable' || verdict === 'unknown')) {
    const style = verdict === 'winnable' ? 'success' : 'danger';
    buttons.push(button(viewer, 'publish', PUBLISH.id({ draft, hash }), { emoji: '📣', style }));
    buttons.push(button(viewer, 'play-test', PLAY_TEST.id({ draft, hash }), { emoji: '🧪', style: 'primary' }));
  }
  if (questions.some(isOpen)) {
    buttons.push(button(viewer, 'use-suggestions', SUGGESTIONS.id({ draft }), { emoji: '✨', style: 'primary' }));
  }
  if (isMendable) buttons.push(button(viewer, 'mend', MEND.id({ draft, way: 'do' }), { emoji: '🛠️', style: 'primary' }));
  if (isMended) buttons.push(button(viewer, 'unmend', MEND.id({ draft, way: 'undo' }), { emoji: '↩️' }));
  if (nextPage !== undefined) {
    const name = questions.some(isOpen) ? 'more-questions' : 'more-answers';
    buttons.push(button(viewer, name, PREVIEW.id({ draft, page: nextPage }), { emoji: '▶️' }));
  }
  return [...buttons, button(viewer, 'discard', DISCARD.id({ draft }))];
}

/** The errors that would still be there whatever was chosen in the menus, if there are menus. */
function unanswerable({ questions, check }: Preview): Finding[] {
  if (check.verdict !== 'invalid' || questions.length === 0) return [];
  return check.problems.filter((problem) => needsEdit(problem, questions));
}

function replacementText(words: Viewer['words'], { version, records, sameAs, dropped }: Replacement): string {
  return lines(
    words.say('preview-replaces', { version }),
    sameAs !== undefined && words.say('preview-same-board', { version: sameAs }),
    sameAs === undefined && records > 0 && words.say('preview-new-board', { version, records }),
    dropped && words.say('preview-drops', dropped),
  );
}

/** The verdict, and what the manager can do next. */
function headline({ words }: Viewer, { questions, replaces, check }: Preview, hasMenus: boolean): string {
  const open = questions.filter(isOpen).length;
  if (open > 0) return `${LOOKS.questions.emoji} ${words.say('preview-questions', { count: open })}`;
  const { verdict, isMendable } = check;
  return lines(
    `${LOOKS[verdict].emoji} ${verdictText(words, check)}`,
    words.say(`preview-${verdict}`, { menus: hasMenus ? 'yes' : 'no' }),
    isMendable && words.say('preview-mendable'),
    replaces && replacementText(words, replaces),
  );
}

/** An upload's picture and findings, with a page of menus for what is in it. */
export async function previewScreen(viewer: Viewer, preview: Preview, focus: Focus = {}): Promise<Message> {
  const { words } = viewer;
  const { draftId, name, questions, check } = preview;
  const { menus, page, pages } = questionPage(viewer, draftId ?? '', questions, check.ownMonsters ?? [], focus);
  const scene = overviewScene(viewer, mapCaption(viewer, { name, isShipped: false }, check.blueprint?.name), check);
  const errors = unanswerable(preview);
  const mustEdit = errors.length > 0;
  const isAsking = questions.some(isOpen);
  const lead = mustEdit
    ? `${LOOKS.invalid.emoji} ${words.say('preview-needs-edit')}`
    : headline(viewer, preview, menus.length > 0);
  const meanings = readAs(viewer, questions);
  const findings = report(viewer, [...new Set([...errors, ...check.problems])], meanings.length);
  const footer = [
    scene && words.say('map-size', { rows: scene.rows, columns: scene.columns }),
    pages > 1 && words.say(isAsking ? 'preview-questions-page' : 'preview-answers-page', { page: page + 1, pages }),
  ].filter(Boolean);
  const embed = {
    title: words.say('preview-title', { name }),
    description: paragraphs(lead, findings.text, meanings),
    color: LOOKS[isAsking && !mustEdit ? 'questions' : check.verdict].color,
    footer: footer.join(' · ') || undefined,
  };
  const nextPage = pages > 1 ? (page + 1) % pages : undefined;
  const rows = draftId ? [...menus, actions(viewer, draftId, preview, nextPage)] : [];
  const message = illustrated(embed, rows, 'map.png', ...(await overviewPicture(viewer, scene)));
  return { ...message, files: [...(message.files ?? []), ...findings.files] };
}
