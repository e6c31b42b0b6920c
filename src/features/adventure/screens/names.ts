import type { Creature } from '../../../content/rules.ts';
import type { Viewer } from '../../../core/screens/studio.ts';
import type { MapTitle } from '../../../engine/run/map-name.ts';
import type { MapOutline } from '../../../engine/run/view.ts';
import type { Caption, Portrait } from '../../../pictures/scene.ts';

/** The portrait of a map's own monster that does not say whom it looks like. */
const STAND_IN = 'goblin';

/** A UTC day, YYYY-MM-DD, as the reader's language writes it. */
export function dateOf({ words }: Viewer, day: string): string {
  const [, month = 1, date = 1] = day.split('-').map(Number);
  return words.say('date', { day: date, month: words.items('months')[month - 1] ?? '' });
}

/** Safe in a title or a label: an uploaded map goes by its stored name, which holds no markup. */
export function mapTitle(viewer: Viewer, { name, isShipped, title }: MapTitle): string {
  const { words } = viewer;
  const map = isShipped && words.has(`level-${name}`) ? words.say(`level-${name}`) : name;
  return title ? words.say(title, { map, date: dateOf(viewer, name) }) : map;
}

export function mapCaption(viewer: Viewer, map: MapTitle, ownName: string | undefined): Caption {
  return { text: ownName ?? mapTitle(viewer, map), fallback: viewer.words.say('map-untitled') };
}

export function isOwnMonster({ blueprint }: Pick<MapOutline, 'blueprint'>, word: string): boolean {
  return Object.hasOwn(blueprint.monsters, word);
}

/** What a map word is called. It may be an author's text, so it has to be escaped wherever markup is read. */
export function nameOf({ words }: Viewer, world: MapOutline, word: string): string {
  const monster = world.monster(word);
  if (!monster) return words.say(`place-${word}`, { theme: world.blueprint.theme });
  return monster.name ?? (words.has(`monster-${word}`) ? words.say(`monster-${word}`) : word);
}

/** The shipped creature whose portrait and emoji a monster wears. */
export function looksOf({ content }: Viewer, world: Pick<MapOutline, 'monster'>, word: string): Creature {
  const creature = content.creatures.get(world.monster(word)?.looks ?? word) ?? content.creatures.get(STAND_IN);
  if (!creature) throw new Error(`data/monsters.yaml has no ${STAND_IN}`);
  return creature;
}

export function portraitOf(viewer: Viewer, world: Pick<MapOutline, 'monster'>, word: string): Portrait {
  return { ...looksOf(viewer, world, word).portrait, rank: world.monster(word)?.rank };
}
