import type { Line } from '../file/lines.ts';
import { clip, note } from '../problems.ts';
import type { Problem } from '../reading.ts';
import { isSettingName } from '../settings/settings.ts';

const SAMPLE_LENGTH = 400;
const LEGEND_PAIR =
  /(?:^|[\s,;])['"]?([^\s,;]{1,12}?)['"]?(?:\s*(?:=|:|->|→)\s*|\s+(?:[-–]|is|means)\s+)(\p{L}[\p{L} ]*\p{L})(?!\s*[=:\p{L}])/gu;
const BARE_PAIR = /^\s*(\S{1,2})[\s,;]+(\p{L}[\p{L} ]+)[,;\s]*$/gu;

/** Takes the remarks off the ends of lines. */
export function splitRemarks(lines: readonly Line[]): { lines: Line[]; remarks: Line[] } {
  const remarks: Line[] = [];
  const bare = lines.map(({ line, text }) => {
    const at = text.search(/[ \t]\/\/ ?\p{L}/u);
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
    if (first) problems.push(note('skipped', { text: clip(first.text), more: more.length }, { line: first.line }));
  }
  return problems;
}

/** What a legend written around the grid says of each token. It is prose, so it only guides the suggestions. */
export function legendHints(skipped: readonly Line[]): Map<string, string> {
  const hints = new Map<string, string>();
  for (const { text } of skipped) {
    const start = text.slice(0, SAMPLE_LENGTH);
    for (const [, token, meaning] of [...start.matchAll(BARE_PAIR), ...start.matchAll(LEGEND_PAIR)]) {
      if (token && meaning) hints.set(token, meaning);
    }
  }
  return hints;
}
