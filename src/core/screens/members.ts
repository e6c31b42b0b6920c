import { clip, escapeText, isVisible, mention, oneLine } from '../../platform/chat/escape.ts';
import type { Viewer } from './studio.ts';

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
  let short = clip(name, maxLength);
  while (escapeText(short).length > maxLength) short = clip(short, short.length - 1);
  return short;
}

/** A to Z, then AA. Letters, because a number beside a name would be read as a rank or a seed. */
function letterAt(index: number): string {
  return (index >= 26 ? letterAt(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}

function looksOf(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .toLowerCase();
}

/**
 * Gives names that look alike a letter each: "Ada (A)", "Bram", "Ada (B)". The letters go by the members' ids, so two
 * namesakes keep theirs from screen to screen.
 */
export function toldApart(names: string[], memberIds: (string | undefined)[] = []): string[] {
  const byId = names
    .map((name, index) => ({ index, looks: looksOf(name), id: memberIds[index] ?? '' }))
    .sort((a, b) => a.id.localeCompare(b.id));
  const lettered = (name: string, index: number, among: typeof byId): string =>
    among.length > 1 ? `${name} (${letterAt(among.findIndex((each) => each.index === index))})` : name;
  const apart = names.map((name, index) => {
    const looks = looksOf(name);
    return lettered(
      name,
      index,
      byId.filter((each) => each.looks === looks),
    );
  });
  // A third hero may really be called "Ada (A)".
  return new Set(apart.map(looksOf)).size === names.length
    ? apart
    : names.map((name, index) => lettered(name, index, byId));
}

/** Names everyone on one screen, so that no two read the same. `maxLength` is for long lists. */
export function nameMembers<T extends Nameable[]>(
  { words }: Viewer,
  members: [...T],
  maxLength = Number.POSITIVE_INFINITY,
): { [Index in keyof T]: T[Index] & Naming } {
  const names = toldApart(
    members.map(({ name }) =>
      shortened(name && isVisible(name) ? oneLine(name) : words.say('board-nameless'), maxLength),
    ),
    members.map(({ memberId }) => memberId),
  );
  return members.map((member, index) => {
    const plain = names[index] ?? '';
    const escaped = escapeText(plain);
    return { ...member, plain, escaped, full: member.memberId ? `${escaped} ${mention(member.memberId)}` : escaped };
  }) as { [Index in keyof T]: T[Index] & Naming };
}

/** The name and mention of a member who is alone on their screen. */
export function nameMember(viewer: Viewer, member: Nameable): string {
  return nameMembers(viewer, [member])[0].full;
}
