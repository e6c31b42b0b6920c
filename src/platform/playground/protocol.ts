import type { Option } from '../chat/definition.ts';
import type { Choice, Embed, Modal, Row } from '../chat/message.ts';

/** A command or subcommand that a member can run. */
export interface Runnable {
  name: string;
  subcommand?: string;
  /** As it is typed, without the slash: `map load`. */
  path: string;
  description: string;
  options: Option[];
}

export interface ShownMessage {
  id: string;
  channelId: string;
  sentAt: number;
  /** The member whom the message answers. A private message is for this member alone. */
  ownerId?: string;
  /** The path of the command that it answers. */
  command?: string;
  isPrivate: boolean;
  /** Absent while the bot is thinking. */
  body?: Body;
}

export interface Body {
  content: string;
  embeds: Embed[];
  rows: Row[];
  files: ShownFile[];
  notified: string[];
}

/** Files travel inside their message, so that a new board and its text arrive together. */
export interface ShownFile {
  name: string;
  size: number;
  alt?: string;
  isPicture: boolean;
  dataUrl: string;
}

export type Change =
  | { kind: 'snapshot'; commands: Runnable[]; messages: ShownMessage[] }
  | { kind: 'posted' | 'edited'; message: ShownMessage }
  | { kind: 'removed'; id: string };

/** A server-sent event. `revision` counts the changes that its member could see. */
export type Update = Change & { revision: number };

export type ActionOutcome =
  { kind: 'answered' | 'failed' } | { kind: 'modal'; modal: Modal } | { kind: 'suggestions'; choices: Choice[] };

/** The response to an action. Its effects are on the page once the page has reached `revision`. */
export type Result = ActionOutcome & { revision: number };
