import { html, type TemplateResult } from 'lit';
import { ACCOUNTS, channelName, GUILD_ID } from '../../guild.ts';
import { jumpTo } from '../viewport.ts';
import { timestamp } from './timestamp.ts';

/** Lit puts a string into the page as a text node, so nothing that a member wrote becomes HTML. */
export type Piece = string | TemplateResult;

type Rule = [pattern: RegExp, show: (first: string, second: string | undefined) => Piece];

/** The bot links to its messages by Discord's addresses, but Discord knows nothing of this server. */
const LINK_TO_HERE = new RegExp(`^https://discord\\.com/channels/${GUILD_ID}/(\\d+)(?:/(\\d+))?$`);

const RULES: Rule[] = [
  [/\\([^\p{L}\p{N}\s])/uy, (character) => character],
  [/``(.+?)``(?!`)/sy, code],
  [/`([^`]+)`/y, code],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, (text) => html`<strong>${inline(text)}</strong>`],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, (text) => html`<u>${inline(text)}</u>`],
  [/\*(?=\S)((?:\*\*|\\.|[^\\*])+?)(?<!\s)\*(?!\*)/sy, italic],
  [/(?<![\p{L}\p{N}])_((?:__|\\.|[^\\_])+?)_(?![\p{L}\p{N}_])/suy, italic],
  [/~~((?:\\.|[^\\])+?)~~/sy, (text) => html`<s>${inline(text)}</s>`],
  [/\[((?:\\.|[^\\[\]])+)\]\(<?(https?:\/\/[^\s<>)]+)>?\)/y, (text, url = '') => link(url, inline(text))],
  [/(https?:\/\/[^\s<>\\]*[^\s<>\\.,:;"')\]])/y, (url) => link(url, [url])],
  [/<@!?(\d+)>/y, (id) => pill(`@${ACCOUNTS.find((account) => account.id === id)?.name ?? 'unknown-user'}`)],
  [/<#(\d+)>/y, (id) => pill(`#${channelName(id) ?? 'unknown'}`)],
  [/<(\/[\w -]+):\d+>/y, pill],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, (seconds, style = 'f') => timestamp(Number(seconds) * 1000, style)],
];

/** The markup that may occur within a line. */
export function inline(source: string): Piece[] {
  const pieces: Piece[] = [];
  let plainFrom = 0;
  for (const { index } of source.matchAll(/[\\`*_~[<]|http/g)) {
    const found = index >= plainFrom && markupAt(source, index);
    if (!found) continue;
    pieces.push(source.slice(plainFrom, index), found.piece);
    plainFrom = index + found.length;
  }
  return [...pieces, source.slice(plainFrom)];
}

function markupAt(source: string, index: number): { piece: Piece; length: number } | undefined {
  for (const [pattern, show] of RULES) {
    pattern.lastIndex = index;
    const match = pattern.exec(source);
    if (match) return { piece: show(match[1] ?? '', match[2]), length: match[0].length };
  }
  return undefined;
}

function code(text: string): Piece {
  return html`<code>${text}</code>`;
}

function italic(text: string): Piece {
  return html`<em>${inline(text)}</em>`;
}

function link(url: string, label: Piece[]): Piece {
  const [, channelId, messageId] = LINK_TO_HERE.exec(url) ?? [];
  if (channelId) {
    const follow = (event: Event): void => {
      event.preventDefault();
      jumpTo(channelId, messageId);
    };
    const text = label[0] === url ? `#${channelName(channelId) ?? 'unknown'}` : label;
    return html`<a href="#${messageId ?? channelId}" @click=${follow}>${text}</a>`;
  }
  return html`<a href=${url} title=${url} target="_blank" rel="noreferrer">${label}</a>`;
}

function pill(text: string): Piece {
  return html`<span class="mention">${text}</span>`;
}
