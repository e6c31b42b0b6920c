import type { Viewer } from '../../../core/screens/studio.ts';
import { COLOURS, lines, paragraphs } from '../../../core/screens/style.ts';
import type { RiddleView } from '../../../engine/locations/location.ts';
import { escapeText } from '../../../platform/chat/escape.ts';
import type { Message } from '../../../platform/chat/message.ts';
import { adviceOf } from './advice.ts';
import { exitsLine, leadLine, tasksLine } from './bearings.ts';
import { onBoard } from './board.ts';
import { exploringRows } from './buttons.ts';
import { mapTitle } from './names.ts';
import type { ShownRun } from './shown-run.ts';
import { storyOf } from './story.ts';

function riddleText({ words }: Viewer, { question, hint }: RiddleView): string {
  const blanks = hint && escapeText([...hint].map((letter) => (letter === ' ' ? '/' : letter)).join(' '));
  return lines(`> ${escapeText(question)}`, blanks && words.say('riddle-hint', { blanks }));
}

export function exploringScreen(viewer: Viewer, shown: ShownRun): Promise<Message> {
  const { view } = shown;
  const { offer } = view;
  const riddle = offer?.kind === 'riddle' ? offer.askedIn(viewer.words.language) : undefined;
  // On a phone the top of a tall message scrolls away, so what changes on each turn stands next to the picture.
  const description = paragraphs(
    lines(
      `🧭 ${exitsLine(viewer, view.world, view)}`,
      `🎯 ${[tasksLine(viewer, view), leadLine(viewer, view.world, view) ?? []].flat().join(' ')}`,
    ),
    lines(storyOf(viewer, shown), riddle && riddleText(viewer, riddle), adviceOf(viewer, shown)),
  );
  const embed = { title: mapTitle(viewer, shown.map), description, color: riddle ? COLOURS.riddle : COLOURS.calm };
  return onBoard(viewer, shown, embed, exploringRows(viewer, shown));
}
