import { excerpt, note, type Problem } from '../../problems.ts';
import type { Line } from '../file/text.ts';
import { isSettingName } from '../settings/settings.ts';

const SAMPLE_LENGTH = 400;
const LEGEND_PAIR =
  /(?:^|[\s,;])['"]?(:\w{1,32}:|[^\s,;]{1,12}?)['"]?(?:\s*(?:=|:|->|→)\s*|\s+(?:[-–]|is|means)\s+)(\p{L}[\p{L} ]*\p{L})(?!\s*[=:\p{L}])/gu;
const BARE_PAIR = /^\s*(\S{1,2})[\s,;]+(\p{L}[\p{L} ]+)[,;\s]*$/gu;

/** `//` and what follows it. Slashes may be cells too, so it must have a space before it or words after it. */
const REMARK =
  /[ \t]\/\/(?: ?\p{L}|.{0,40}\p{Ll}{2}|[ \d].{0,40}(?<=\d)|\s*$)|(?<![/:])\/\/(?: .{0,40}[\p{Ll}\d]|\p{L}{0,40}(\p{Ll})(?!\1)\p{Ll})/u;
/** The Moving AI benchmark maps say `type octile`, and all have this legend. */
const OCTILE_LEGEND = { '@': 'wall', T: 'wall', W: 'water', G: 'o', S: 'o' };

/** Takes the remarks off the ends of lines. */
export function splitRemarks(lines: readonly Line[]): { lines: Line[]; remarks: Line[] } {
  const remarks: Line[] = [];
  const bare = lines.map(({ line, text }) => {
    const at = text.search(REMARK);
    if (at < 0 || text.slice(0, at).trim() === '') return { line, text };
    remarks.push({ line, text: text.slice(at) });
    return { line, text: text.slice(0, at) };
  });
  return { lines: bare, remarks };
}

/** One note for each run of skipped lines. */
export function reportSkipped(skipped: readonly Line[]): Problem[] {
  const problems: Problem[] = [];
  const runs: Line[][] = [];
  for (const line of skipped) {
    const run = runs.at(-1);
    const [, name] = /^\s*(\w+)\s*[:=]\s*[^\s,;]/.exec(line.text) ?? [];
    if (name && isSettingName(name)) problems.push(note('setting-outside', { key: name }, { line: line.line }));
    else if (run?.at(-1)?.line === line.line - 1) run.push(line);
    else runs.push([line]);
  }
  for (const [first, ...more] of runs) {
    if (first) problems.push(note('skipped', { text: excerpt(first.text), more: more.length }, { line: first.line }));
  }
  return problems;
}

/** What a legend written around the grid says of each token. It is prose, so it only guides the suggestions. */
export function legendHints(skipped: readonly Line[]): Map<string, string> {
  const isOctile = skipped.some(({ text }) => text.trim() === 'type octile');
  const hints = new Map(isOctile ? Object.entries(OCTILE_LEGEND) : []);
  for (const { text } of skipped) {
    const start = text.slice(0, SAMPLE_LENGTH);
    for (const [, token, meaning] of [...start.matchAll(BARE_PAIR), ...start.matchAll(LEGEND_PAIR)]) {
      if (token && meaning) hints.set(token, meaning);
    }
  }
  return hints;
}
