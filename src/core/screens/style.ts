import type { Values } from '../../content/catalogue.ts';
import type { Move } from '../../engine/combat/move.ts';
import type { HeroClass } from '../../engine/entities/sheet.ts';
import { clip } from '../../platform/chat/escape.ts';
import type { Button, Embed, Message, Row } from '../../platform/chat/message.ts';
import { PLAY } from '../controls.ts';
import type { Viewer } from './studio.ts';

const MAX_ALT = 1024;

export const COLOURS = { calm: 0x6fdc7a, danger: 0xf2484b, gold: 0xffcb45, riddle: 0xc9a8ff, plain: 0xb3abc7 };
export const CLASS_EMOJI: Record<HeroClass, string> = { warrior: '🤺', wizard: '🧙', queen: '👸' };
export const MOVE_EMOJI: Record<Move, string> = { attack: '🗡️', guard: '🛡️', feint: '🎭', power: '⚡' };

/** A button whose label is the catalogue's `button-<name>`. */
export function button({ words }: Viewer, name: string, id: string, look: Omit<Button, 'id' | 'label'> = {}): Button {
  return { id, label: words.say(`button-${name}`), ...look };
}

/** Leads back to the member's run. */
export function playButton(viewer: Viewer): Button {
  return button(viewer, 'play', PLAY.id({}), { emoji: '▶️', style: 'primary' });
}

/** Joins the lines that are there. */
export function lines(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n');
}

export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/** A sentence or two from the catalogue, with whatever buttons lead on from there. */
export function notice({ words }: Viewer, id: string, values: Values = {}, buttons: Button[] = []): Message {
  return {
    embeds: [{ description: words.say(id, values), color: COLOURS.plain }],
    rows: buttons.length > 0 ? [buttons] : [],
  };
}

/** One embed, with its picture if there is one. */
export function illustrated(embed: Embed, rows: Row[], name: string, bytes: Buffer | undefined, alt: string): Message {
  if (!bytes) return { embeds: [embed], rows };
  return { embeds: [{ ...embed, image: name }], rows, files: [{ name, bytes, alt: clip(alt, MAX_ALT) }] };
}
