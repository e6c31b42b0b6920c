import { PLAY } from '../../../core/controls.ts';
import type { Viewer } from '../../../core/screens/studio.ts';
import { button, COLOURS, lines, notice, paragraphs } from '../../../core/screens/style.ts';
import type { RiddleView } from '../../../engine/locations/location.ts';
import { clip, escapeText, oneLine } from '../../../platform/chat/escape.ts';
import type { Message, Modal } from '../../../platform/chat/message.ts';
import { ANSWER, type Drawn, RESTART } from '../controls.ts';
import { adviceOf } from './advice.ts';
import { exitsLine, leadLine, tasksLine } from './bearings.ts';
import { onBoard } from './board.ts';
import { exploringRows } from './buttons.ts';
import { withDeparture } from './departures.ts';
import { endedScreen } from './ended.ts';
import { fightScreen } from './fight.ts';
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

/** Whichever screen the run is at. */
export async function runScreen(viewer: Viewer, shown: ShownRun): Promise<Message> {
  const { fight } = shown.view;
  if (fight) return fightScreen(viewer, shown, fight);
  const screen = shown.view.outcome ? endedScreen : exploringScreen;
  return withDeparture(viewer, shown, await screen(viewer, shown));
}

export function restartQuestion(viewer: Viewer, moment: Drawn, question = 'restart-question'): Message {
  return notice(viewer, question, {}, [
    button(viewer, 'keep-playing', PLAY.id({}), { style: 'primary' }),
    button(viewer, 'restart', RESTART.id(moment), { style: 'danger' }),
  ]);
}

export function answerModal({ words }: Viewer, moment: Drawn, { question }: RiddleView): Modal {
  const description = clip(oneLine(question), 100) || undefined;
  const input = { id: 'answer', label: words.say('riddle-label'), description, maxLength: 80 };
  return { id: ANSWER.id(moment), title: words.say('riddle-title'), inputs: [input] };
}
