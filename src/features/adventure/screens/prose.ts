import { HTML_TAG } from '../../../engine/story/markup.ts';
import { escapeText } from '../../../platform/chat/escape.ts';

/** About what a phone shows without scrolling. */
export const PAGE_LENGTH = 1000;

const EMPHASIS: Record<string, 'italic' | 'bold'> = { i: 'italic', em: 'italic', b: 'bold', strong: 'bold' };
/** Escaping can treble a text's length. */
const LONGEST_WORD = Math.floor(PAGE_LENGTH / 4);
const WORD = new RegExp(`\\S{1,${LONGEST_WORD}}\\s*|\\s+`, 'gu');

/** The emphasis that is in force. It runs on from one line of a passage to the next. */
export interface Emphasis {
  italic?: boolean;
  bold?: boolean;
}

interface Span extends Emphasis {
  text: string;
}

/** The spans of each line that the text has. */
function linesIn(html: string, emphasis: Emphasis): Span[][] {
  const all: Span[][] = [[]];
  const parts = html.replaceAll('\n', '<br>').split(HTML_TAG);
  // Each tag gives three parts: the text before it, its slash, and its name.
  for (let at = 0; at < parts.length; at += 3) {
    all.at(-1)?.push({ ...emphasis, text: parts[at] ?? '' });
    const name = parts[at + 2]?.toLowerCase() ?? '';
    if (name === 'br') all.push([]);
    if (Object.hasOwn(EMPHASIS, name)) emphasis[EMPHASIS[name] ?? 'italic'] = parts[at + 1] === '';
  }
  return all;
}

function markdownOf(spans: Span[]): string {
  const joined: Span[] = [];
  for (const span of spans.filter(({ text }) => text !== '')) {
    const last = joined.at(-1);
    if (last && !last.italic === !span.italic && !last.bold === !span.bold) last.text += span.text;
    else joined.push({ ...span });
  }
  const marked = joined.map(({ text, italic, bold }) => {
    if (text.trim() === '') return ' ';
    const mark = (italic ? '*' : '') + (bold ? '**' : '');
    return `${/^\s/.test(text) ? ' ' : ''}${mark}${escapeText(text)}${mark}${/\s$/.test(text) ? ' ' : ''}`;
  });
  // An invisible space keeps the marks of two spans from running together.
  return marked
    .reduce((line, next) => line + (line.endsWith('*') && next.startsWith('*') ? '\u200b' : '') + next, '')
    .trim();
}

/** Cuts a line between words, into pieces that each fit a page. */
function piecesOf(line: Span[]): string[] {
  const whole = markdownOf(line);
  if (whole.length <= PAGE_LENGTH) return [whole];
  const words = line.flatMap((span) => (span.text.match(WORD) ?? []).map((text) => ({ ...span, text })));
  const pieces: Span[][] = [];
  let room = 0;
  let last: Span | undefined;
  for (const word of words) {
    const marks = last?.italic === word.italic && last?.bold === word.bold ? 0 : 7;
    const length = escapeText(word.text).length + 1 + marks;
    if (length > room) {
      pieces.push([]);
      room = PAGE_LENGTH - 7;
    }
    pieces.at(-1)?.push(word);
    room -= length;
    last = word;
  }
  return pieces.map(markdownOf);
}

/** An author's text as paragraphs of markdown, none longer than a page. Only <i> and <b> format anything. */
export function proseOf(html: string, emphasis: Emphasis = {}): string[] {
  return linesIn(html, emphasis).flatMap(piecesOf).filter(Boolean);
}

/** Puts as many parts on each page as fit. There is always at least one page. */
export function paginate(parts: string[], length = PAGE_LENGTH, gap = '\n\n'): string[] {
  const pages = [''];
  for (const part of parts.filter(Boolean)) {
    const last = pages.at(-1) ?? '';
    if (last === '' || last.length + gap.length + part.length <= length)
      pages[pages.length - 1] = last ? last + gap + part : part;
    else pages.push(part);
  }
  return pages;
}
