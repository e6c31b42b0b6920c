import type { Button } from '../../chat/message.ts';
import type { ShownMessage } from '../protocol.ts';
import { press } from './actions.ts';
import { messagesHere, redraw, state, whilePending } from './state.ts';
import { isInView } from './viewport.ts';

const MAX_QUEUED = 8;
const OUT_OF_VIEW = 'The arrow keys move your hero only while the board is in view. /play shows your game again.';
const DIRECTIONS: Record<string, string> = {
  ArrowUp: 'north',
  ArrowDown: 'south',
  ArrowLeft: 'west',
  ArrowRight: 'east',
};

let queued = 0;
let queue = Promise.resolve();

export function moveOnArrowKey(event: KeyboardEvent): void {
  const direction = DIRECTIONS[event.key];
  if (!direction || isForSomethingElse(event)) return;
  const board = messagesHere().findLast((message) => moveButtons(message).length > 0);
  if (!board) return;
  if (!isInView(board.id)) {
    state.failure = { text: OUT_OF_VIEW };
    redraw();
    return;
  }
  event.preventDefault();
  // A held key is not queued, or the hero would walk on after it is let go.
  if (queued >= (event.repeat ? 1 : MAX_QUEUED)) return;
  queued += 1;
  const earlier = queue;
  queue = whilePending(async () => {
    await earlier;
    await step(board.id, direction);
    queued -= 1;
  });
}

/** The button is looked up only now, because its id names the turn for which it was drawn. */
async function step(messageId: string, direction: string): Promise<void> {
  while (state.presses.has(messageId)) await state.presses.get(messageId)?.done;
  const board = state.messages.find(({ id }) => id === messageId);
  const button = board && moveButtons(board).find(({ id, disabled }) => id.endsWith(`:${direction}`) && !disabled);
  if (button) await press(messageId, button.id);
}

function moveButtons({ ownerId, body }: ShownMessage): Button[] {
  if (!body || ownerId !== state.member.id) return [];
  const buttons = body.rows.flatMap((row) => (Array.isArray(row) ? row : []));
  return buttons.filter(({ id }) => /^(own:\d+:)?move:(.*:)?(north|south|east|west)$/.test(id));
}

function isForSomethingElse(event: KeyboardEvent): boolean {
  const { target } = event;
  const isTyping = target instanceof HTMLInputElement && (target.id !== 'entry' || target.value !== '');
  const hasModifier = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  return isTyping || hasModifier || event.defaultPrevented || state.modal !== undefined;
}
