import { on } from '../src/chat/command.ts';
import { type Reply, show } from '../src/chat/reply.ts';
import { HERO_CLASSES, type HeroClass } from '../src/game/entities/sheet.ts';
import { beginSpar, loadSpar, playSpar } from '../src/sessions/duels/sparring.ts';
import { loadHero } from '../src/sessions/heroes.ts';
import { SPAR_AGAIN, SPAR_AS, SPAR_MOVE } from '../src/views/controls.ts';
import { sparAsButtons, sparScreen } from '../src/views/duel/spar.ts';
import { heroOffer } from '../src/views/heroes.ts';
import { type Context, choicesOf, described, type GameCommand } from './context.ts';
import { namesake } from './create.ts';

async function showSpar({ request, session, kit }: Context, hitch?: 'stale' | 'no-charge'): Promise<Reply> {
  const bout = await loadSpar(session);
  return show(request, bout ? await sparScreen(kit, bout, hitch) : heroOffer(kit, sparAsButtons(kit)));
}

async function begin(context: Context, partnerClass?: HeroClass): Promise<Reply> {
  const { request, session, kit } = context;
  if (!(await loadHero(session))) return show(request, heroOffer(kit, sparAsButtons(kit, partnerClass)));
  await beginSpar(session, partnerClass);
  return showSpar(context);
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
    ],
  },
  run: (context, options) => begin(context, options.oneOf('class', HERO_CLASSES)),
  presses: [
    on(SPAR_AS, async (context, { class: heroClass, partner }) => {
      await beginSpar(context.session, partner, namesake(context, heroClass));
      return showSpar(context);
    }),
    on(SPAR_AGAIN, (context) => begin(context)),
    on(SPAR_MOVE, async (context, pressed) => showSpar(context, await playSpar(context.session, pressed))),
  ],
});
