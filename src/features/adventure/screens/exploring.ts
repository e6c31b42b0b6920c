import type { Kit } from '../../../core/screens/studio.ts';
import { COLOURS, lines, paragraphs } from '../../../core/screens/style.ts';
import type { RiddleView } from '../../../engine/locations/location.ts';
import { escapeText } from '../../../platform/chat/escape.ts';
import type { Message } from '../../../platform/chat/message.ts';
import { adviceOf } from './advice.ts';
import { exitsLine, leadLine, tasksLine } from './bearings.ts';
import { onBoard } from './board.ts';
import { exploringRows } from './buttons.ts';
import { mapTitle } from './names.ts';
import type { Showing } from './showing.ts';
import { storyOf } from './story.ts';

function riddleText({ words }: Kit, { question, hint }: RiddleView): string {
  const blanks = hint && escapeText([...hint].map((letter) => (letter === ' ' ? '/' : letter)).join(' '));
  return lines(`> ${escapeText(question)}`, blanks && words.say('riddle-hint', { blanks }));
}

export function exploringScreen(kit: Kit, showing: Showing): Promise<Message> {
  const { view } = showing;
  const { offer } = view;
  const riddle = offer?.kind === 'riddle' ? offer.askedIn(kit.words.language) : undefined;
  // On a phone the top of a tall message scrolls away, so what changes on each turn stands next to the picture.
  const description = paragraphs(
    lines(
      `🧭 ${exitsLine(kit, view.world, view)}`,
      `🎯 ${[tasksLine(kit, view), leadLine(kit, view.world, view) ?? []].flat().join(' ')}`,
    ),
    lines(storyOf(kit, showing), riddle && riddleText(kit, riddle), adviceOf(kit, showing)),
  );
  const embed = { title: mapTitle(kit, showing.map), description, color: riddle ? COLOURS.riddle : COLOURS.calm };
  return onBoard(kit, showing, embed, exploringRows(kit, showing));
}
