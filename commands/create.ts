import { type Context, choicesOf, described, type GameCommand } from '../src/core/context.ts';
import { NEW_HERO, REPLACE_HERO } from '../src/core/controls.ts';
import { notice } from '../src/core/screens/style.ts';
import { MAX_NAME_LENGTH } from '../src/engine/entities/heroes.ts';
import { HERO_CLASSES, type HeroClass } from '../src/engine/entities/sheet.ts';
import { createHero, type HeroOrder, loadHero } from '../src/features/adventure/heroes.ts';
import { showRun } from '../src/features/adventure/showing.ts';
import { replaceQuestion } from '../src/features/adventure/screens/heroes.ts';
import { on } from '../src/platform/chat/command.ts';
import { isVisible, oneLine } from '../src/platform/chat/escape.ts';
import { type Reply, show, whisper } from '../src/platform/chat/reply.ts';

function heroNameFrom(text: string): string | undefined {
  const name = [...oneLine(text)].slice(0, MAX_NAME_LENGTH).join('').trim();
  return isVisible(name) ? name : undefined;
}

/** A hero made with one press takes the member's own name. */
export function namesake({ request, viewer }: Context, heroClass: HeroClass): HeroOrder {
  return { name: heroNameFrom(request.member.name) ?? viewer.words.say(`class-${heroClass}`), class: heroClass };
}

async function createOrAsk(context: Context, order: HeroOrder, replacing?: string): Promise<Reply> {
  const { request, session, viewer } = context;
  const outcome = await createHero(session, order, replacing);
  if (outcome === 'duelling') return whisper(notice(viewer, 'create-duelling'));
  // A confirmation that finds another hero than it named has been pressed before.
  const old = outcome === 'exists' && !replacing && (await loadHero(session));
  return old ? show(request, replaceQuestion(viewer, old, order)) : showRun(context);
}

export const create: GameCommand = (words) => ({
  definition: {
    ...described(words, 'create'),
    options: [
      {
        ...described(words, 'name', 'command-create.name'),
        type: 'string',
        required: true,
        maxLength: MAX_NAME_LENGTH,
      },
      {
        ...described(words, 'class', 'command-create.class'),
        type: 'string',
        required: true,
        choices: choicesOf(words, 'class', HERO_CLASSES),
      },
    ],
  },

  async run(context, options) {
    const name = heroNameFrom(options.text('name') ?? '');
    const heroClass = options.oneOf('class', HERO_CLASSES);
    if (!name || !heroClass) return whisper(notice(context.viewer, name ? 'create-no-class' : 'create-no-name'));
    return createOrAsk(context, { name, class: heroClass });
  },

  presses: [
    on(NEW_HERO, async (context, pressed) => {
      await createHero(context.session, { ...namesake(context, pressed.class), map: pressed.map });
      return showRun(context);
    }),
    on(REPLACE_HERO, (context, { hero, ...order }) => createOrAsk(context, order, hero)),
  ],
});
