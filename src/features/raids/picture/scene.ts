import { conditionOf, healthLine, moveName } from '../../../core/screens/sheets.ts';
import type { Viewer } from '../../../core/screens/studio.ts';
import type { Move } from '../../../engine/combat/move.ts';
import { STARTING_HEALTH } from '../../../engine/entities/heroes.ts';
import type { HeroClass } from '../../../engine/entities/sheet.ts';
import type { Theme } from '../../../engine/run/blueprint.ts';
import type { Painter } from '../../../pictures/painter.ts';
import type { BoardScene, FightScene, Gauge, Portrait } from '../../../pictures/scene.ts';
import { bossOf } from '../rules/boss.ts';
import { hasFallen, type OpenRaid, type OpenRaider } from '../rules/state.ts';

export interface SceneRaider {
  class: HeroClass;
  health: Gauge;
  state: BoardScene['hero']['state'];
  isAway: boolean;
  hasChosen: boolean;
  /** What they played in the last round. */
  last?: Move;
}

export interface RaidScene {
  theme: Theme;
  boss: {
    name: string;
    portrait: Portrait;
    health: Gauge;
    hasFallen: boolean;
    /** The last round, if there was one. */
    last?: { move: Move; label: string; lost: number };
  };
  /** Which round it is. */
  heading: string;
  /** Up to 25. */
  party: SceneRaider[];
  bubble: FightScene['bubble'];
}

/** A JPEG of 576×432. The code that draws it is loaded only now, as it needs the canvas library. */
export async function paintRaid(painter: Painter, scene: RaidScene): Promise<Buffer> {
  const { drawRaid, RAID_SIZE } = await import('./raid.ts');
  return painter.tiled(RAID_SIZE, scene.theme, (pen, look) => drawRaid(pen, scene, look));
}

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
