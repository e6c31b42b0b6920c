import { on } from '../src/chat/command.ts';
import { whisper } from '../src/chat/reply.ts';
import { DIRECTIONS } from '../src/game/adventure/geometry.ts';
import { loadAdventure } from '../src/sessions/adventure/load.ts';
import { act } from '../src/sessions/adventure/play.ts';
import { answerModal } from '../src/views/adventure/screen.ts';
import { ANSWER, BUY, CHOOSE, OPEN_ANSWER, STEP, TRAVEL } from '../src/views/controls.ts';
import { notice } from '../src/views/style.ts';
import { pressOnRun, refuseStranger, showAdventure, showAftermath } from './adventure.ts';
import { choicesOf, described, type GameCommand } from './context.ts';

export const move: GameCommand = (words) => ({
  definition: {
    ...described(words, 'move'),
    options: [
      {
        ...described(words, 'direction', 'command-move.direction'),
        type: 'string',
        required: true,
        choices: choicesOf(words, 'button', DIRECTIONS),
      },
    ],
  },

  async run(context, options) {
    const direction = options.oneOf('direction', DIRECTIONS);
    if (!direction) return whisper(notice(context.kit, 'move-no-direction'));
    return showAftermath(context, await act(context.session, { kind: 'step', direction }));
  },

  presses: [
    on(STEP, (context, { direction, ...drawn }) => pressOnRun(context, drawn, { kind: 'step', direction })),
    on(TRAVEL, (context, drawn, { values: [cell = ''] }) =>
      pressOnRun(context, drawn, { kind: 'travel', to: Number.parseInt(cell, 10) }),
    ),
    on(BUY, (context, drawn, { values: [item = ''] }) => pressOnRun(context, drawn, { kind: 'buy', item })),
    on(CHOOSE, (context, { option, ...drawn }) => pressOnRun(context, drawn, { kind: 'choose', option })),
    on(ANSWER, (context, drawn, { values: [text = ''] }) => pressOnRun(context, drawn, { kind: 'answer', text })),
    on(OPEN_ANSWER, async (context, drawn) => {
      const adventure = await loadAdventure(context.session);
      const isCurrent = adventure?.runId === drawn.run && adventure.view.turn === drawn.turn;
      const offer = isCurrent ? adventure.view.offer : undefined;
      const riddle = offer?.kind === 'riddle' && offer.askedIn(context.kit.words.language);
      if (riddle) return { kind: 'modal', modal: answerModal(context.kit, drawn, riddle) };
      return refuseStranger(context, drawn) ?? showAdventure(context, 'stale');
    }),
  ],
});
