import { autoBattle } from '../src/game/combat/auto-battle.ts';
import { loadHero } from '../src/sessions/heroes.ts';
import { battleEmbed } from '../src/views/battle.ts';
import { classButtons } from '../src/views/heroes.ts';
import { described, type GameCommand } from './context.ts';

export const battle: GameCommand = (words) => ({
  definition: described(words, 'battle'),

  async run({ request, session, publicKit: kit }) {
    const embed = battleEmbed(kit, autoBattle(request.id, kit.words.items('battle-names')));
    const message = (await loadHero(session))
      ? { embeds: [embed] }
      : { embeds: [{ ...embed, footer: kit.words.say('battle-offer') }], rows: [classButtons(kit)] };
    return { kind: 'message', message, visibility: 'public' };
  },
});
