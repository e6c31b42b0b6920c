import type { Visibility } from './frontend.ts';
import type { Choice, Message, Modal } from './message.ts';
import type { Request } from './request.ts';

/** A message drawn from the newest state, and what to do once it has arrived. */
export interface Drawing {
  message: Message;
  onShown(): Promise<void>;
}

/** What a command answers with. */
export type Reply =
  | {
      kind: 'message';
      message: Message;
      visibility: Visibility;
      /** Given the responder's ticket, if it has one, just before the message is sent. */
      onSending?(ticket: string): Promise<void>;
      onPosted?(messageId: string): Promise<void>;
    }
  | { kind: 'update'; message: Message }
  /** Updates a message that several members press. It is drawn when its turn comes, so edits never overtake. */
  | { kind: 'shared'; draw(): Promise<Drawing> }
  /** A private screen that may take longer than Discord's three seconds. */
  | { kind: 'slow'; work(): Promise<Message> }
  | { kind: 'modal'; modal: Modal }
  | { kind: 'choices'; choices: Choice[] };

/** A new message that only the member sees. */
export function whisper(message: Message): Reply {
  return { kind: 'message', message, visibility: 'private' };
}

export function isOwnPublicPress({ input }: Request): boolean {
  return input.kind === 'press' && input.message.isOwn === true;
}

/** Whether it is a press on a message that the answer may replace: a private one, or the member's own public one. */
export function isOwnPress(request: Request): boolean {
  const { input } = request;
  return isOwnPublicPress(request) || (input.kind === 'press' && input.message.isPrivate);
}

/** The member's own screen: in place of the one that they pressed, or else as a new private message. */
export function show(request: Request, message: Message): Reply {
  return isOwnPress(request) ? { kind: 'update', message } : whisper(message);
}

/** A screen that the channel must never see: in place of the private message that was pressed, or else as a new one. */
export function showPrivately(request: Request, message: Message): Reply {
  const { input } = request;
  return input.kind === 'press' && input.message.isPrivate ? { kind: 'update', message } : whisper(message);
}
