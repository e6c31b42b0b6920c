import { html, type TemplateResult } from 'lit';
import { inline, type Piece } from './inline.ts';

const CODE_BLOCK = /\n?(?<!\\)```(?:[\w+-]*\n)?(.+?)\n?```\n?/s;

/** Each pattern takes whole lines, and captures what is left of them to show. */
const RULES: [pattern: RegExp, show: (text: string) => Piece][] = [
  [/^>>> (.*)/s, quote],
  [/^((?:> .*(?:\n|$))+)/, (lines) => quote(lines.replace(/^> /gm, ''))],
  [/^-# (.+)\n?/, (text) => html`<p class="subtext">${inline(text)}</p>`],
  [/^# (.+)\n?/, (text) => html`<h3>${inline(text)}</h3>`],
  [/^## (.+)\n?/, (text) => html`<h4>${inline(text)}</h4>`],
  [/^### (.+)\n?/, (text) => html`<h5>${inline(text)}</h5>`],
  [/^((?: *[-*] .+(?:\n|$))+)/, (lines) => html`<ul>${items(lines)}</ul>`],
  [/^((?: *\d+\. .+(?:\n|$))+)/, (lines) => html`<ol start=${Number.parseInt(lines, 10)}>${items(lines)}</ol>`],
];

/** The part of Discord's markdown that bots use. */
export function markdown(source: string): TemplateResult {
  const pieces = source
    .trim()
    .split(CODE_BLOCK)
    .map((part, index) => (index % 2 === 1 ? html`<pre><code>${part}</code></pre>` : blocks(part)));
  return html`<div class="markdown">${pieces}</div>`;
}

function blocks(source: string): Piece[] {
  const pieces: Piece[] = [];
  let rest = source;
  while (rest !== '') {
    const { piece, length } = markedBlock(rest) ?? paragraph(rest);
    pieces.push(piece);
    rest = rest.slice(length);
  }
  return pieces;
}

function markedBlock(source: string): { piece: Piece; length: number } | undefined {
  for (const [pattern, show] of RULES) {
    const match = pattern.exec(source);
    if (match) return { piece: show(match[1] ?? ''), length: match[0].length };
  }
  return undefined;
}

/** Plain lines stay together, because bold or italics may run across them. */
function paragraph(source: string): { piece: Piece; length: number } {
  const lines = source.split(/(?<=\n)/);
  const end = lines.findIndex((line, index) => index > 0 && RULES.some(([pattern]) => pattern.test(line)));
  const text = (end === -1 ? lines : lines.slice(0, end)).join('');
  return { piece: html`<p>${inline(text)}</p>`, length: text.length };
}

function quote(text: string): Piece {
  return html`<blockquote>${blocks(text)}</blockquote>`;
}

function items(lines: string): Piece[] {
  return [...lines.matchAll(/^( *)\S+ (.+)/gm)].map(
    ([, indent, text = '']) => html`<li class=${indent ? 'nested' : ''}>${inline(text)}</li>`,
  );
}
