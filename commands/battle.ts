import { described, type GameCommand } from '../src/core/context.ts';
import { autoBattle } from '../src/engine/combat/auto-battle.ts';
import { classButtons, loadHero } from '../src/features/adventure/index.ts';
import { battleEmbed } from '../src/features/battle/index.ts';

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
