import { conditionOf, healthLine, moveName } from '../../../core/screens/sheets.ts';
import type { Kit } from '../../../core/screens/studio.ts';
import { STARTING_HEALTH } from '../../../engine/entities/heroes.ts';
import type { RaidScene, SceneRaider } from '../picture/scene.ts';
import { bossOf } from '../rules/boss.ts';
import { hasFallen, type OpenRaid, type OpenRaider } from '../rules/state.ts';

export function bossName({ words }: Kit, { boss }: OpenRaid): string {
  return words.say(`raid-boss-${boss}`);
}

export function tellProse({ words }: Kit, { boss, tell }: OpenRaid): string {
  return words.say(`raid-boss-${boss}.${tell.likely}`);
}

function figureOf(raider: OpenRaider, isWon: boolean): SceneRaider {
  const { health, isAway, hasChosen, last } = raider;
  const state = isWon && !hasFallen(raider) ? 'victorious' : conditionOf(health, STARTING_HEALTH);
  return { class: raider.class, health: { value: health, max: STARTING_HEALTH }, state, isAway, hasChosen, last };
}

function bubbleOf(kit: Kit, raid: OpenRaid): RaidScene['bubble'] {
  const { result, tell } = raid;
  if (!result) {
    return {
      kind: 'tell',
      text: tellProse(kit, raid),
      likely: [
        { move: tell.likely, label: kit.words.say('raid-picture-likely', { move: moveName(kit, tell.likely) }) },
      ],
    };
  }
  const text = kit.words.say('raid-picture-result', { result });
  return { kind: 'announcement', text: { text, fallback: text } };
}

export function raidScene(kit: Kit, raid: OpenRaid): RaidScene {
  const { words, content } = kit;
  const { theme, portrait } = bossOf(content.raids, raid.boss);
  const { last, round, result } = raid;
  return {
    theme,
    boss: {
      name: bossName(kit, raid),
      portrait,
      health: { value: raid.health, max: raid.maxHealth },
      hasFallen: result === 'won',
      last: last && {
        move: last.move,
        label: words.say('raid-picture-played', { move: moveName(kit, last.move) }),
        lost: last.dealt,
      },
    },
    heading: words.say('raid-picture-round', { round, rounds: content.raids.rounds }),
    party: raid.raiders.map((raider) => figureOf(raider, result === 'won')),
    bubble: bubbleOf(kit, raid),
  };
}

/** The picture, for a screen reader. */
export function raidAlt(kit: Kit, { boss, party, bubble }: RaidScene): string {
  return kit.words.say('raid-alt', {
    boss: boss.name,
    health: healthLine(kit, boss.health.value, boss.health.max),
    size: party.length,
    standing: party.filter(({ state }) => state !== 'fallen').length,
    said: bubble.kind === 'tell' ? bubble.text : bubble.text.text,
  });
}
