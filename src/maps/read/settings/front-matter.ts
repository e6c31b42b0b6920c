import { MAX_MAP_SIDE } from '../../limits.ts';
import { Refusal } from '../../problems.ts';
import type { Line } from '../file/lines.ts';
import { splitFields } from '../sheet/fields.ts';
import { NO_SETTINGS, readSettings, type Settings } from './settings.ts';
import { parseYaml } from './yaml.ts';

/** A spreadsheet pads the dashes with its delimiter, and a phone turns them into one long dash. */
const FENCE = /^\s*"?(?:-{3,}|—-?)"?(?:([,;\t])[,;\t"]*)? *$/;
const KEY = /^[\s{"']*[\p{L}_][\p{L}\w-]{0,40}(?: \p{L}+)?["']?\s*[:=]/u;
const MAX_LINES_BEFORE = 10;
const SYMBOL_KEY = /(?<=^\s{1,40}|[{,]\s{0,40})([#*@&!%|>?`-])(?=:\s)/g;

/** Takes the settings between `---` lines off the top of a file. A title or a comment may come before them. */
export function takeFrontMatter(lines: readonly Line[]): { settings: Settings; rest: readonly Line[] } {
  const open = lines.slice(0, MAX_LINES_BEFORE).findIndex(({ text }) => FENCE.test(text));
  const opening = lines[open];
  if (!opening) return { settings: NO_SETTINGS, rest: lines };
  const close = lines.findIndex(({ text }, index) => index > open && /^(?!\s)/.test(text) && FENCE.test(text));
  const isAtTop = lines.slice(0, open).every(({ text }) => text.trim() === '');

  // Dashes are also plain cells, and lines drawn around a title: only a `key:` makes them front matter.
  const inside = lines.slice(open + 1, close < 0 ? open + 2 : close);
  if (!inside.some(({ text }) => KEY.test(text)) || (close < 0 && !isAtTop))
    return { settings: NO_SETTINGS, rest: lines };
  if (close < 0) throw new Refusal('front-matter-unclosed', {}, { line: opening.line });

  const delimiter = FENCE.exec(opening.text)?.[1];
  const texts = inside.map(({ text }) => (delimiter ? splitFields(text, delimiter, MAX_MAP_SIDE).join(' ') : text));
  const { written, problems } = parseYaml(quoteLegendSymbols(texts.map(indentWithSpaces)).join('\n'), opening.line + 1);
  const settings = readSettings(written);
  // What follows from a syntax error would only bury it.
  const isBroken = problems.some(({ code }) => code === 'yaml-syntax');
  return {
    settings: { ...settings, problems: isBroken ? problems : [...problems, ...settings.problems] },
    rest: [...lines.slice(0, open), ...lines.slice(close + 1)],
  };
}

function indentWithSpaces(text: string): string {
  return text.replace(/^\t+/, (tabs) => '  '.repeat(tabs.length));
}

/** To YAML, `#: wall` is a comment and `*: crystal` an error. To an author they are a legend. */
function quoteLegendSymbols(texts: readonly string[]): string[] {
  let inLegend = false;
  return texts.map((text) => {
    if (/^\w/.test(text)) inLegend = /^legend\s*:/i.test(text);
    return inLegend ? text.replace(SYMBOL_KEY, '"$1"') : text;
  });
}
