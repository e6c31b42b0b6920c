import type { Modal } from '../../chat/message.ts';
import type { Member } from '../../chat/request.ts';
import { CHANNEL_ID, MANAGER } from '../guild.ts';
import type { Runnable, ShownMessage } from '../protocol.ts';

interface State {
  member: Member;
  channelId: string;
  link: 'connecting' | 'open' | 'lost';
  commands: Runnable[];
  messages: ShownMessage[];
  /** By member id, the mentions that came while the page showed someone else. */
  mentions: Map<string, number>;
  /** How many of the member's actions have yet to show their effect. */
  pending: number;
  /** By message id, the control that waits for its answer. */
  presses: Map<string, { id: string; done: Promise<void> }>;
  /** Shown under its message, or else at the entry box. */
  failure?: { text: string; messageId?: string };
  modal?: Modal & { messageId?: string };
}

/** The page is drawn from this: change it, then call `redraw`. */
export const state: State = {
  member: MANAGER,
  channelId: CHANNEL_ID,
  link: 'connecting',
  commands: [],
  messages: [],
  mentions: new Map(),
  pending: 0,
  presses: new Map(),
};

export function messagesHere(): ShownMessage[] {
  return state.messages.filter(({ channelId }) => channelId === state.channelId);
}

const changes = new EventTarget();

export function redraw(): void {
  changes.dispatchEvent(new Event('change'));
}

export function onRedraw(draw: () => void): void {
  changes.addEventListener('change', draw);
}

export async function whilePending(work: () => Promise<void>): Promise<void> {
  state.pending += 1;
  redraw();
  try {
    await work();
  } finally {
    state.pending -= 1;
    redraw();
  }
}
