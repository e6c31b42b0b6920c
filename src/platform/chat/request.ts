import type { Role } from './roles.ts';

/** One thing that a member did, on Discord or in the playground. */
export interface Request<I extends Input = Input> {
  /** The same on every delivery of one interaction. */
  id: string;
  guildId: string;
  channelId: string;
  /** In a thread, the channel that it belongs to. */
  parentId?: string;
  member: Member;
  /** Whether the member has Manage Server. */
  isManager: boolean;
  locale: string;
  guildLocale: string;
  /** What a public message may hold. A private one needs no permission. */
  allowed: Allowance;
  /** Set by the router when Discord has refused the first answer, so that the second is drawn as text. */
  isTextOnly?: boolean;
  /** What the bot lacks to post a picture in this channel unasked. A reply needs less. */
  cannotPost: PostingPermission[];
  input: I;
}

export interface Member {
  id: string;
  /** The display name, as the member wrote it. */
  name: string;
  isBot: boolean;
}

/** What the bot may put in a message in this channel. */
export interface Allowance {
  embeds: boolean;
  files: boolean;
}

export const TEXT_ONLY: Allowance = { embeds: false, files: false };

/** What an answer to the request may hold. */
export function allowanceFor({ allowed, isTextOnly }: Request, visibility: 'private' | 'public'): Allowance {
  if (isTextOnly) return TEXT_ONLY;
  return visibility === 'public' ? allowed : { embeds: true, files: true };
}

export type PostingPermission = 'ViewChannel' | 'SendMessages' | 'SendMessagesInThreads' | 'EmbedLinks' | 'AttachFiles';

export type Input = CommandInput | AutocompleteInput | PressInput;

export interface CommandInput {
  kind: 'command';
  name: string;
  subcommand?: string;
  options: Record<string, OptionValue>;
}

export interface AutocompleteInput {
  kind: 'autocomplete';
  name: string;
  subcommand?: string;
  option: string;
  typed: string;
  /** The text of the command's other options so far. */
  filled?: Record<string, string>;
}

/** A button, a pick from a menu, or a submitted modal. */
export interface PressInput {
  kind: 'press';
  id: string;
  /** A menu's pick, or a modal's answers in the order of its inputs. Empty for a button. */
  values: string[];
  /** The message that was pressed, or from which the modal was opened. The router sets `isOwn`. */
  message: { id: string; isPrivate: boolean; isOwn?: boolean };
}

export type OptionValue = string | number | boolean | Member | Role | Upload;

export interface Upload {
  name: string;
  size: number;
  /** Rejects with a `DownloadError`. */
  download(maxBytes: number): Promise<Buffer>;
}

export class DownloadError extends Error {
  readonly reason: 'too-large' | 'too-slow' | 'unavailable';

  constructor(reason: DownloadError['reason']) {
    super(`The upload could not be fetched: ${reason}`);
    this.reason = reason;
  }
}

/** The same for all of one member's presses on one message, and for nothing else. */
export function screenOf({ id, input, member }: Request): string {
  return input.kind === 'press' ? `${member.id} ${input.message.id}` : id;
}
