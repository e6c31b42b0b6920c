import { described, type GameCommand } from '../src/core/context.ts';
import { autoBattle } from '../src/engine/combat/auto-battle.ts';
import { loadHero } from '../src/features/adventure/heroes.ts';
import { classButtons } from '../src/features/adventure/screens/heroes.ts';
import { battleEmbed } from '../src/features/battle/battle.ts';

export const battle: GameCommand = (words) => ({
  definition: described(words, 'battle'),

  async run({ request, session, publicViewer: viewer }) {
    const embed = battleEmbed(viewer, autoBattle(request.id, viewer.words.items('battle-names')));
    const message = (await loadHero(session))
      ? { embeds: [embed] }
      : { embeds: [{ ...embed, footer: viewer.words.say('battle-offer') }], rows: [classButtons(viewer)] };
    return { kind: 'message', message, visibility: 'public' };
  },
});
