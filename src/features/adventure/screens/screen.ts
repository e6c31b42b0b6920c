import { ANSWER, type Drawn, RESTART } from '../controls.ts';
import { PLAY } from '../../../core/controls.ts';
import type { Viewer } from '../../../core/screens/studio.ts';
import { button, notice } from '../../../core/screens/style.ts';
import type { RiddleView } from '../../../engine/locations/location.ts';
import { clip, oneLine } from '../../../platform/chat/escape.ts';
import type { Message, Modal } from '../../../platform/chat/message.ts';
import { withDeparture } from './departures.ts';
import { endedScreen } from './ended.ts';
import { exploringScreen } from './exploring.ts';
import { fightScreen } from './fight.ts';
import type { ShownRun } from './shown-run.ts';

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
