import { ANSWER, type Drawn, PLAY, RESTART } from '../../../core/controls.ts';
import type { Kit } from '../../../core/screens/studio.ts';
import { button, notice } from '../../../core/screens/style.ts';
import type { RiddleView } from '../../../engine/locations/location.ts';
import { clip, oneLine } from '../../../platform/chat/escape.ts';
import type { Message, Modal } from '../../../platform/chat/message.ts';
import { withDeparture } from './departures.ts';
import { endedScreen } from './ended.ts';
import { exploringScreen } from './exploring.ts';
import { fightScreen } from './fight.ts';
import type { Showing } from './showing.ts';

/** Whichever screen the run is at. */
export async function adventureScreen(kit: Kit, showing: Showing): Promise<Message> {
  const { fight } = showing.view;
  if (fight) return fightScreen(kit, showing, fight);
  const screen = showing.view.outcome ? endedScreen : exploringScreen;
  return withDeparture(kit, showing, await screen(kit, showing));
}

export function restartQuestion(kit: Kit, moment: Drawn, question = 'restart-question'): Message {
  return notice(kit, question, {}, [
    button(kit, 'keep-playing', PLAY.id({}), { style: 'primary' }),
    button(kit, 'restart', RESTART.id(moment), { style: 'danger' }),
  ]);
}

export function answerModal({ words }: Kit, moment: Drawn, { question }: RiddleView): Modal {
  const description = clip(oneLine(question), 100) || undefined;
  const input = { id: 'answer', label: words.say('riddle-label'), description, maxLength: 80 };
  return { id: ANSWER.id(moment), title: words.say('riddle-title'), inputs: [input] };
}
