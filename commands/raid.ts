import { choicesOf, described, type GameCommand } from '../src/core/context.ts';
import { callBoss, RAID_PRESSES } from '../src/features/raids/index.ts';

const BOSS = 'raid-boss';

export const raid: GameCommand = (words) => {
  const bosses = words.ids.filter((id) => id.startsWith(`${BOSS}-`)).map((id) => id.slice(BOSS.length + 1));
  return {
    definition: {
      ...described(words, 'raid'),
      options: [
        { ...described(words, 'boss', 'command-raid.boss'), type: 'string', choices: choicesOf(words, BOSS, bosses) },
      ],
    },
    run: (context, options) =>
      callBoss(context, options.oneOf('boss', Object.keys(context.viewer.content.raids.bosses))),
    presses: RAID_PRESSES,
  };
};
