import { type Context, choicesOf, described, type GameCommand } from '../src/core/context.ts';
import { SPAR_AGAIN, SPAR_AS, SPAR_MOVE } from '../src/core/controls.ts';
import { nameMember } from '../src/core/screens/members.ts';
import { HERO_CLASSES } from '../src/engine/entities/sheet.ts';
import type { HeroOrder } from '../src/features/adventure/heroes.ts';
import { heroOffer } from '../src/features/adventure/screens/heroes.ts';
import { noGhost, sparAsButtons, sparScreen } from '../src/features/duels/screens/spar.ts';
import { beginSpar, loadSpar, playSpar, type Rival } from '../src/features/duels/sparring.ts';
import { on } from '../src/platform/chat/command.ts';
import { type Reply, show, whisper } from '../src/platform/chat/reply.ts';
import { namesake } from './create.ts';

async function showSpar({ request, session, viewer }: Context, refusal?: 'stale' | 'no-charge'): Promise<Reply> {
  const bout = await loadSpar(session);
  return show(request, bout ? await sparScreen(viewer, bout, refusal) : heroOffer(viewer, sparAsButtons(viewer)));
}

async function begin(context: Context, rival: Rival, newHero?: HeroOrder, ghostName?: string): Promise<Reply> {
  const { request, session, viewer } = context;
  const why = await beginSpar(session, rival, newHero);
  if (!why) return showSpar(context);
  if (why.refusal === 'no-hero') return show(request, heroOffer(viewer, sparAsButtons(viewer, rival)));
  const whose = rival.ghost === session.memberId ? 'own' : 'other';
  if (why.refusal === 'ghost-no-hero' && whose === 'own') return show(request, heroOffer(viewer, sparAsButtons(viewer)));
  const member = nameMember(viewer, { memberId: rival.ghost, name: 'name' in why ? why.name : ghostName });
  return show(request, noGhost(viewer, why.refusal, { ...why, whose, member }));
}

export const spar: GameCommand = (words) => ({
  definition: {
    ...described(words, 'spar'),
    options: [
      {
        ...described(words, 'class', 'command-spar.class'),
        type: 'string',
        choices: choicesOf(words, 'class', HERO_CLASSES),
      },
      { ...described(words, 'ghost', 'command-spar-ghost'), type: 'member' },
    ],
  },
  async run(context, options) {
    const [partner, ghost] = [options.oneOf('class', HERO_CLASSES), options.member('ghost')];
    if (ghost?.isBot) return whisper(noGhost(context.viewer, 'ghost-bot'));
    if (ghost && partner) return whisper(noGhost(context.viewer, 'ghost-class'));
    return begin(context, { partner, ghost: ghost?.id }, undefined, ghost?.name);
  },
  presses: [
    on(SPAR_AS, (context, { class: heroClass, ...rival }) => begin(context, rival, namesake(context, heroClass))),
    on(SPAR_AGAIN, (context, rival) => begin(context, rival)),
    on(SPAR_MOVE, async (context, pressed) => {
      const refusal = await playSpar(context.session, pressed);
      return refusal === 'gone' ? begin(context, {}) : showSpar(context, refusal);
    }),
  ],
});
