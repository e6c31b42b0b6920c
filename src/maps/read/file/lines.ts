import { MAX_LINE_LENGTH, MAX_LINES, MAX_MAP_SIDE } from '../../limits.ts';
import { Refusal } from '../../problems.ts';

export interface Line {
  /** In the file, from 1. */
  line: number;
  text: string;
}

const MAX_MESSAGE_LENGTH = 4000;
const ODD_SPACE = /[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g;
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;
const OPENING_FENCE = /^\s*(?:`{3,}|~~~(?=[a-z]+$))(?:[a-z]+\s*$)?/;

/** A text's lines, without what a trip through a chat window or a web page adds to them. */
export function splitLines(text: string): Line[] {
  const texts = text.split(/\r\n|[\n\r\u2028]/, MAX_LINES + 1);
  if (texts.length > MAX_LINES) throw new Refusal('too-many-lines', { limit: MAX_LINES, side: MAX_MAP_SIDE });
  return texts.map((raw, index) => {
    const line = index + 1;
    if (raw.length > MAX_LINE_LENGTH) {
      throw new Refusal('line-too-long', { limit: MAX_LINE_LENGTH, side: MAX_MAP_SIDE }, { line });
    }
    return { line, text: withoutFence(raw.replace(ODD_SPACE, ' ').replace(INVISIBLE, '')) };
  });
}

/** What the first code fence holds, still on the same lines, or nothing. A message may stand around it. */
export function fencedCode(text: string): string {
  const opening = /(`{3,}|^~{3,}|^`)[a-z]*(?=\s*[<{[])/im.exec(text.slice(0, MAX_MESSAGE_LENGTH));
  // Settings may quote code.
  if (!opening || /^\s*---/.test(text)) return '';
  const start = opening.index + opening[0].length;
  const end = text.indexOf(opening[1] ?? '', start);
  const code = text.slice(start, end < 0 ? undefined : end);
  return text.slice(0, start).replace(/[^\r\n]/g, '') + code.replace(ODD_SPACE, ' ');
}

function withoutFence(text: string): string {
  const opened = text.replace(OPENING_FENCE, '');
  return opened.trimEnd().endsWith('```') ? opened.trimEnd().slice(0, -3) : opened;
}

export function isBlank({ text }: Line): boolean {
  return text.trim() === '';
}
