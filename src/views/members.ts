import { clip, escapeText, isVisible, mention, oneLine } from '../chat/escape.ts';
import type { Kit } from './studio.ts';

/** Someone whom a screen names: by their hero's name or, without a hero, by their own. */
export interface Nameable {
  /** Missing for the sparring partner, and for a member who has been erased. */
  memberId?: string;
  name?: string;
}

/** The ways to write one member's name. */
export interface Naming {
  /** For a picture or a menu, where no markup is read. */
  plain: string;
  /** For prose. */
  escaped: string;
  /** The name and then the mention. A mention never stands alone, as phones often show one as a raw id. */
  full: string;
}

/** Escaping can double a name's length, and it is the escaped name that has to fit. */
function shortened(name: string, maxLength: number): string {
  let short = name;
  while (escapeText(short).length > maxLength) short = clip(short, short.length - 1);
  return short;
}

/** Names that look alike get their place in the list: "Ada (1)", "Bram", "Ada (3)". */
export function toldApart(names: string[]): string[] {
  const looksOf = (name: string): string =>
    name
      .normalize('NFKC')
      .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
      .toLowerCase();
  const repeatsIn = (list: string[]): boolean[] =>
    list.map(looksOf).map((looks, _, all) => all.indexOf(looks) !== all.lastIndexOf(looks));
  const numbered = (name: string, index: number): string => `${name} (${index + 1})`;
  const repeats = repeatsIn(names);
  const apart = names.map((name, index) => (repeats[index] ? numbered(name, index) : name));
  // A third hero may really be called "Ada (1)".
  return repeatsIn(apart).includes(true) ? names.map(numbered) : apart;
}

/** Names everyone on one screen, so that no two read the same. `maxLength` is for long lists. */
export function nameMembers<T extends Nameable[]>(
  { words }: Kit,
  members: [...T],
  maxLength = Number.POSITIVE_INFINITY,
): { [Index in keyof T]: T[Index] & Naming } {
  const names = toldApart(
    members.map(({ name }) =>
      shortened(name && isVisible(name) ? oneLine(name) : words.say('board-nameless'), maxLength),
    ),
  );
  return members.map((member, index) => {
    const plain = names[index] ?? '';
    const escaped = escapeText(plain);
    return { ...member, plain, escaped, full: member.memberId ? `${escaped} ${mention(member.memberId)}` : escaped };
  }) as { [Index in keyof T]: T[Index] & Naming };
}

/** The name and mention of a member who is alone on their screen. */
export function nameMember(kit: Kit, member: Nameable): string {
  return nameMembers(kit, [member])[0].full;
}
