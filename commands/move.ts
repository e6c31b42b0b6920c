import { choicesOf, described, type GameCommand } from '../src/core/context.ts';
import { ANSWER, BUY, CHOOSE, OPEN_ANSWER, STEP, TRAVEL } from '../src/core/controls.ts';
import { notice } from '../src/core/screens/style.ts';
import { DIRECTIONS } from '../src/engine/run/geometry.ts';
import { loadCurrentRun } from '../src/features/adventure/load.ts';
import { act } from '../src/features/adventure/play.ts';
import { pressOnRun, refuseStranger, showRun, showAftermath } from '../src/features/adventure/showing.ts';
import { answerModal } from '../src/features/adventure/screens/screen.ts';
import { on } from '../src/platform/chat/command.ts';
import { whisper } from '../src/platform/chat/reply.ts';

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
    if (!direction) return whisper(notice(context.viewer, 'move-no-direction'));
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
      const current = await loadCurrentRun(context.session);
      const isCurrent = current?.runId === drawn.run && current.view.turn === drawn.turn;
      const offer = isCurrent ? current.view.offer : undefined;
      const riddle = offer?.kind === 'riddle' && offer.askedIn(context.viewer.words.language);
      if (riddle) return { kind: 'modal', modal: answerModal(context.viewer, drawn, riddle) };
      return refuseStranger(context, drawn) ?? showRun(context, 'stale');
    }),
  ],
});
