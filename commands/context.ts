import type { Command } from '../src/chat/command.ts';
import type { Choice } from '../src/chat/message.ts';
import { type Reply, show, whisper } from '../src/chat/reply.ts';
import type { Request } from '../src/chat/request.ts';
import type { Action } from '../src/game/adventure/action.ts';
import type { Hitch } from '../src/game/campaign/adventure.ts';
import { loadAdventure } from '../src/sessions/adventure/load.ts';
import { act } from '../src/sessions/adventure/play.ts';
import type { Session } from '../src/sessions/services.ts';
import { adventureScreen } from '../src/views/adventure/screen.ts';
import type { Drawn } from '../src/views/controls.ts';
import { heroOffer } from '../src/views/heroes.ts';
import type { Kit } from '../src/views/studio.ts';
import { notice } from '../src/views/style.ts';

/** What every handler gets. */
export interface Context {
  request: Request;
  session: Session;
  /** For the member, in their language. */
  kit: Kit;
  /** For the channel, in the server's language. */
  publicKit: Kit;
}

export type Words = Kit['words'];

/** A command is made from the catalogue, which holds its description. */
export type GameCommand = (words: Words) => Command<Context>;

/** A command's name, with its description from the catalogue. */
export function described(words: Words, name: string, id = `command-${name}`): { name: string; description: string } {
  return { name, description: words.say(id) };
}

export function choicesOf(words: Words, prefix: string, values: readonly string[]): Choice[] {
  return values.map((value) => ({ name: words.say(`${prefix}-${value}`), value }));
}

/** The member's run as it is now stored, or the offer of a hero if they have none. */
export async function showAdventure({ request, session, kit }: Context, hitch?: Hitch): Promise<Reply> {
  const adventure = await loadAdventure(session);
  return show(request, adventure ? await adventureScreen(kit, { ...adventure, hitch }) : heroOffer(kit));
}

/** A private word for a member who pressed a button of someone else's run. Undefined if it is their own. */
export function refuseStranger({ session, kit }: Context, { owner }: Drawn): Reply | undefined {
  return owner === session.memberId ? undefined : whisper(notice(kit, 'not-your-run'));
}

/** Answers a button of a run: takes the action if the run is the presser's, and shows how it then stands. */
export async function pressOnRun(context: Context, drawn: Drawn, action: Action): Promise<Reply> {
  return refuseStranger(context, drawn) ?? showAdventure(context, await act(context.session, action, drawn));
}
