import type { Creature } from '../../../content/creatures.ts';
import type { Kit } from '../../../core/screens/studio.ts';
import type { MapTitle } from '../../../engine/run/map-name.ts';
import type { MapOutline } from '../../../engine/run/view.ts';
import type { Caption, Portrait } from '../../../pictures/scene.ts';

/** The portrait of a map's own monster that does not say whom it looks like. */
const STAND_IN = 'goblin';

/** A UTC day, YYYY-MM-DD, as the reader's language writes it. */
export function dateOf({ words }: Kit, day: string): string {
  const [, month = 1, date = 1] = day.split('-').map(Number);
  return words.say('date', { day: date, month: words.items('months')[month - 1] ?? '' });
}

/** Safe in a title or a label: an uploaded map goes by its stored name, which holds no markup. */
export function mapTitle(kit: Kit, { name, isShipped, title }: MapTitle): string {
  const { words } = kit;
  const map = isShipped && words.has(`level-${name}`) ? words.say(`level-${name}`) : name;
  return title ? words.say(title, { map, date: dateOf(kit, name) }) : map;
}

export function mapCaption(kit: Kit, map: MapTitle, ownName: string | undefined): Caption {
  return { text: ownName ?? mapTitle(kit, map), fallback: kit.words.say('map-untitled') };
}

export function isOwnMonster({ blueprint }: Pick<MapOutline, 'blueprint'>, word: string): boolean {
  return Object.hasOwn(blueprint.monsters, word);
}

/** What a map word is called. It may be an author's text, so it has to be escaped wherever markup is read. */
export function nameOf({ words }: Kit, world: MapOutline, word: string): string {
  const monster = world.monster(word);
  if (!monster) return words.say(`place-${word}`, { theme: world.blueprint.theme });
  return monster.name ?? (words.has(`monster-${word}`) ? words.say(`monster-${word}`) : word);
}

/** The shipped creature whose portrait and emoji a monster wears. */
export function looksOf({ content }: Kit, world: Pick<MapOutline, 'monster'>, word: string): Creature {
  const creature = content.creatures.get(world.monster(word)?.looks ?? word) ?? content.creatures.get(STAND_IN);
  if (!creature) throw new Error(`data/monsters.yaml has no ${STAND_IN}`);
  return creature;
}

export function portraitOf(kit: Kit, world: Pick<MapOutline, 'monster'>, word: string): Portrait {
  return { ...looksOf(kit, world, word).portrait, rank: world.monster(word)?.rank };
}
