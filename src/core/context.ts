import type { Command } from '../platform/chat/command.ts';
import type { Choice } from '../platform/chat/message.ts';
import type { Request } from '../platform/chat/request.ts';
import type { Preferences } from './preferences.ts';
import type { Viewer } from './screens/studio.ts';
import type { ServerSettings } from './server-settings.ts';
import type { Session } from './services.ts';

/** What every handler gets. */
export interface Context {
  request: Request;
  session: Session;
  /** For the member, in their language; but in the server's when their own public message was pressed. */
  viewer: Viewer;
  /** For the channel, in the server's language. */
  publicViewer: Viewer;
  /** Only where the member's adventure is to be shown to the channel: a viewer for its board, and one for refusals. */
  inPublic?: { boardViewer: Viewer; privateViewer: Viewer };
  preferences: Preferences;
  /** Without the allowed channels that have been deleted. */
  server: ServerSettings;
  /** The context as it is once a setting has changed. */
  reload(): Promise<Context>;
}

export function privateViewerOf({ viewer, inPublic }: Context): Viewer {
  return inPublic?.privateViewer ?? viewer;
}

export type Words = Viewer['words'];

/** A command is made from the catalogue, which holds its description. */
export type GameCommand = (words: Words) => Command<Context>;

/** A command's name, with its description from the catalogue. */
export function described(words: Words, name: string, id = `command-${name}`): { name: string; description: string } {
  return { name, description: words.say(id) };
}

export function choicesOf(words: Words, prefix: string, values: readonly string[]): Choice[] {
  return values.map((value) => ({ name: words.say(`${prefix}-${value}`), value }));
}
