import { unlessRefused } from '../../problems.ts';
import { decodeText, isZip } from '../file/text.ts';
import { Vocabulary } from '../meaning/vocabulary.ts';
import { openSource } from '../source.ts';

const SAMPLE_BYTES = 128 * 1024;
const SAMPLE_OF_LINE = 1000;

/** Inky's "Export story.js only" puts a declaration before the JSON. */
const COMPILED = /^\s*(?:var storyContent\s*=\s*)?\{/;
const INK_LINES = [
  /->\s*(?:END|DONE)\b/,
  /^INCLUDE\s.*\.ink\b/,
  /^(?:VAR|CONST|LIST)\s+\S+\s*=/,
  /^~\s*(?:temp\s+)?\w+\s*(?:[-+]?=|\()/,
  /\{(?:RANDOM\(|[~&!][^{}|]*\|)/,
  /^EXTERNAL\s+\w+\s*\(/,
  /^[*+][*+\s]*\[[^\]]{2}/,
];
const KNOT = /^={1,4}\s*([\p{L}\d_]+)/u;
const DIVERT = /->\s*([\p{L}\d_]+)/u;
/** A list in somebody's notes looks the same, so one of these proves nothing. */
const CHOICE = /^[*+][*+\s]*\s[^*+\s].*\p{L}/u;

function sampleOf(bytes: Uint8Array): string {
  return isZip(bytes) ? '' : (unlessRefused(() => decodeText(bytes.subarray(0, SAMPLE_BYTES)).text) ?? '');
}

export function isCompiledInk(bytes: Uint8Array): boolean {
  const text = sampleOf(bytes);
  return COMPILED.test(text) && /"inkVersion"\s*:/.test(text);
}

/** Tells a story from a map that has errors, whose author is better served by being told of those. */
export function storyFormatOf(bytes: Uint8Array, monsters: readonly string[]): 'ink' | 'json' | undefined {
  if (isCompiledInk(bytes)) return 'json';
  const lines = sampleOf(bytes)
    .split(/[\r\n]+/)
    .map((line) => line.trim().slice(0, SAMPLE_OF_LINE));
  const knots = new Set(lines.flatMap((line) => KNOT.exec(line)?.[1] ?? []));
  const isInk = (line: string): boolean =>
    INK_LINES.some((pattern) => pattern.test(line)) || knots.has(DIVERT.exec(line)?.[1] ?? '');
  const signs = lines.filter(isInk).length;
  if (/^(?:---|<\?xml)/.test(lines.find(Boolean) ?? '')) return undefined;
  if (signs === 0 && lines.filter((line) => CHOICE.test(line)).length < 2) return undefined;

  const source = unlessRefused(() => openSource(bytes, monsters));
  if (!source) return 'ink';
  if ('map' in source || source.settings.values) return undefined;
  const vocabulary = new Vocabulary(monsters);
  const isCell = (token: string): boolean => [...token].length <= 1 || vocabulary.has(token);
  const rows = source.grid.rows.filter(
    ({ text, tokens }) => !isInk(text.trim()) && tokens.length > 1 && tokens.filter(isCell).length * 2 > tokens.length,
  );
  return rows.length >= Math.max(1, signs) ? undefined : 'ink';
}
