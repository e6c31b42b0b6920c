import type { Context } from '../../core/context.ts';
import type { Drawn } from '../../core/controls.ts';
import { postOwn } from '../../core/public/answers.ts';
import type { Kit } from '../../core/screens/studio.ts';
import { notice } from '../../core/screens/style.ts';
import type { Action } from '../../engine/run/action.ts';
import type { Message } from '../../platform/chat/message.ts';
import { ownedBy } from '../../platform/chat/ownership.ts';
import { type Reply, show, whisper } from '../../platform/chat/reply.ts';
import { dailyEnding } from '../daily/screens/result.ts';
import { recordEnding } from '../leaderboards/screens/ending.ts';
import { loadAdventure } from './load.ts';
import { type Aftermath, act } from './play.ts';
import type { Adventure, Hitch } from './rules/campaign-run.ts';
import { heroOffer } from './screens/heroes.ts';
import { adventureScreen } from './screens/screen.ts';
import type { Showing } from './screens/showing.ts';

/** A run as its screens take it, with what the daily or the records add to its end. */
export function showingOf(kit: Kit, adventure: Adventure, hitch?: Hitch): Showing {
  return { ...adventure, hitch, ending: dailyEnding(kit, adventure) ?? recordEnding(kit, adventure) };
}

/** Whether a screen about this run must not take the place of the member's public message. */
export function isSecret({ inPublic }: Context, { terms }: Adventure): boolean {
  return inPublic !== undefined && terms.isSecret === true;
}

/** The member's run as it is now stored. */
export async function showAdventure(context: Context, hitch?: Hitch): Promise<Reply> {
  return showAftermath(context, { adventure: await loadAdventure(context.session), hitch });
}

/** The run, or the offer of a hero if there is none. */
export async function showAftermath(context: Context, { adventure, hitch }: Aftermath): Promise<Reply> {
  const { request, session, kit, inPublic } = context;
  const draw = async (using: Kit, told?: Hitch): Promise<Message> =>
    adventure ? adventureScreen(using, showingOf(using, adventure, told)) : heroOffer(using);
  if (!inPublic) return show(request, await draw(kit, hitch));

  const { boardKit, privateKit } = inPublic;
  if (adventure && isSecret(context, adventure)) return whisper(await draw(privateKit, hitch));
  // A stale press is half of a double click, or finds an old board: either way the board catches up.
  if (adventure && hitch && hitch !== 'stale') {
    return whisper(notice(privateKit, `hitch-${hitch}`, { theme: adventure.game.run.world.blueprint.theme }));
  }
  const message = await draw(boardKit);
  if (request.input.kind === 'press') return show(request, message);
  return postOwn(context, ownedBy(session.memberId, message));
}

/** A private word for a member who pressed a button of someone else's run. Undefined if it is their own. */
export function refuseStranger({ session, kit }: Context, { owner }: Drawn): Reply | undefined {
  return owner === session.memberId ? undefined : whisper(notice(kit, 'not-your-run'));
}

/** Answers a button of a run: takes the action if the run is the presser's, and shows how it then stands. */
export async function pressOnRun(context: Context, drawn: Drawn, action: Action): Promise<Reply> {
  return refuseStranger(context, drawn) ?? showAftermath(context, await act(context.session, action, drawn));
}
