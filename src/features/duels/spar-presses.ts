import type { Context } from '../../core/context.ts';
import { nameMember } from '../../core/screens/members.ts';
import { on, type PressHandler } from '../../platform/chat/command.ts';
import { type Reply, show } from '../../platform/chat/reply.ts';
import { type HeroOrder, heroOffer, namesake } from '../adventure/index.ts';
import { SPAR_AGAIN, SPAR_AS, SPAR_MOVE } from './controls.ts';
import { noGhost, sparAsButtons, sparScreen } from './screens/spar.ts';
import { beginSpar, loadSpar, playSpar, type Rival } from './sparring.ts';

async function showSpar({ request, session, viewer }: Context, refusal?: 'stale' | 'no-charge'): Promise<Reply> {
  const bout = await loadSpar(session);
  return show(request, bout ? await sparScreen(viewer, bout, refusal) : heroOffer(viewer, sparAsButtons(viewer)));
}

export async function startSparring(
  context: Context,
  rival: Rival,
  newHero?: HeroOrder,
  ghostName?: string,
): Promise<Reply> {
  const { request, session, viewer } = context;
  const why = await beginSpar(session, rival, newHero);
  if (!why) return showSpar(context);
  if (why.refusal === 'no-hero') return show(request, heroOffer(viewer, sparAsButtons(viewer, rival)));
  const whose = rival.ghost === session.memberId ? 'own' : 'other';
  if (why.refusal === 'ghost-no-hero' && whose === 'own')
    return show(request, heroOffer(viewer, sparAsButtons(viewer)));
  const member = nameMember(viewer, { memberId: rival.ghost, name: 'name' in why ? why.name : ghostName });
  return show(request, noGhost(viewer, why.refusal, { ...why, whose, member }));
}

export const SPAR_PRESSES: PressHandler<Context>[] = [
  on(SPAR_AS, (context, { class: heroClass, ...rival }) => startSparring(context, rival, namesake(context, heroClass))),
  on(SPAR_AGAIN, (context, rival) => startSparring(context, rival)),
  on(SPAR_MOVE, async (context, pressed) => {
    const refusal = await playSpar(context.session, pressed);
    return refusal === 'gone' ? startSparring(context, {}) : showSpar(context, refusal);
  }),
];
