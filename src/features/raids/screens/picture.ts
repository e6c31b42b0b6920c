import { conditionOf, healthLine, moveName } from '../../../core/screens/sheets.ts';
import type { Viewer } from '../../../core/screens/studio.ts';
import { STARTING_HEALTH } from '../../../engine/entities/heroes.ts';
import type { RaidScene, SceneRaider } from '../picture/scene.ts';
import { bossOf } from '../rules/boss.ts';
import { hasFallen, type OpenRaid, type OpenRaider } from '../rules/state.ts';

export function bossName({ words }: Viewer, { boss }: OpenRaid): string {
  return words.say(`raid-boss-${boss}`);
}

export function tellProse({ words }: Viewer, { boss, tell }: OpenRaid): string {
  return words.say(`raid-boss-${boss}.${tell.likely}`);
}

function figureOf(raider: OpenRaider, isWon: boolean): SceneRaider {
  const { health, isAway, hasChosen, last } = raider;
  const state = isWon && !hasFallen(raider) ? 'victorious' : conditionOf(health, STARTING_HEALTH);
  return { class: raider.class, health: { value: health, max: STARTING_HEALTH }, state, isAway, hasChosen, last };
}

function bubbleOf(viewer: Viewer, raid: OpenRaid): RaidScene['bubble'] {
  const { result, tell } = raid;
  if (!result) {
    return {
      kind: 'tell',
      text: tellProse(viewer, raid),
      likely: [
        { move: tell.likely, label: viewer.words.say('raid-picture-likely', { move: moveName(viewer, tell.likely) }) },
      ],
    };
  }
  const text = viewer.words.say('raid-picture-result', { result });
  return { kind: 'announcement', text: { text, fallback: text } };
}

export function raidScene(viewer: Viewer, raid: OpenRaid): RaidScene {
  const { words, content } = viewer;
  const { theme, portrait } = bossOf(content.raids, raid.boss);
  const { last, round, result } = raid;
  return {
    theme,
    boss: {
      name: bossName(viewer, raid),
      portrait,
      health: { value: raid.health, max: raid.maxHealth },
      hasFallen: result === 'won',
      last: last && {
        move: last.move,
        label: words.say('raid-picture-played', { move: moveName(viewer, last.move) }),
        lost: last.dealt,
      },
    },
    heading: words.say('raid-picture-round', { round, rounds: content.raids.rounds }),
    party: raid.raiders.map((raider) => figureOf(raider, result === 'won')),
    bubble: bubbleOf(viewer, raid),
  };
}

/** The picture, for a screen reader. */
export function raidAlt(viewer: Viewer, { boss, party, bubble }: RaidScene): string {
  return viewer.words.say('raid-alt', {
    boss: boss.name,
    health: healthLine(viewer, boss.health.value, boss.health.max),
    size: party.length,
    standing: party.filter(({ state }) => state !== 'fallen').length,
    said: bubble.kind === 'tell' ? bubble.text : bubble.text.text,
  });
}
