import { decoyAmongAnswers } from '../../../engine/run/answers.ts';
import { type MapSettings, mapSettingsSchema, PLACE_WORDS, type Riddle } from '../../../engine/run/blueprint.ts';
import { clip, error } from '../../problems.ts';
import type { LegendEntry } from '../meaning/answers.ts';
import { nearest } from '../meaning/suggest.ts';
import type { Problem } from '../reading.ts';
import { Conformer } from './conform.ts';
import { describeIssue } from './issues.ts';
import type { Written } from './tree.ts';

/** All that a file says besides its cells. */
export interface Settings {
  /** Missing if the file has none, or if they are not valid. */
  values?: MapSettings;
  legend: LegendEntry[];
  /** The map's own monsters, valid or not, so that a slip in one does not also make its word unknown. */
  monsters: { word: string; line?: number; looks?: Written }[];
  problems: Problem[];
}

export const NO_SETTINGS: Settings = { legend: [], monsters: [], problems: [] };

const LEGEND = 'legend';

export function isSettingName(name: string): boolean {
  return name.toLowerCase() === LEGEND || Object.hasOwn(mapSettingsSchema.shape, name.toLowerCase());
}

export function readSettings({ value, line }: Written): Settings {
  if (!(value instanceof Map)) return { ...NO_SETTINGS, problems: [error('settings-not-pairs', {}, { line })] };
  const isLegend = (key: string): boolean => key.toLowerCase() === LEGEND;
  const conformer = new Conformer([LEGEND]);
  const others = new Map([...value].filter(([key]) => !isLegend(key)));
  const result = mapSettingsSchema.safeParse(conformer.conform({ value: others, line }, mapSettingsSchema));
  const problems = [
    ...conformer.problems,
    ...(result.error?.issues ?? []).map((issue) => describeIssue(issue, conformer)),
    ...checkDecoys(result.data?.riddles ?? [], conformer),
  ];

  const legend = [...value].filter(([key]) => isLegend(key)).flatMap(([, written]) => readLegend(written, problems));
  const written = conformer.writtenAt(['monsters'])?.value;
  const monsters = [...(written instanceof Map ? written : [])].map(([name, monster]) => {
    const word = name.toLowerCase();
    return { word, line: monster.line, looks: conformer.writtenAt(['monsters', word, 'looks']) };
  });
  return { values: result.data, legend, monsters, problems };
}

/** This is no part of the schema, which also has to open the maps that are already stored. */
function checkDecoys(riddles: readonly Riddle[], conformer: Conformer): Problem[] {
  return riddles.flatMap((riddle, index) => {
    const decoy = decoyAmongAnswers(riddle);
    if (decoy === undefined) return [];
    const line = conformer.lineAt(['riddles', index, 'decoys', riddle.decoys.indexOf(decoy)]);
    return error('decoy-is-answer', { number: index + 1, decoy: clip(decoy) }, { line });
  });
}

/** A legend is a mapping, a list of small ones, or `C=castle, G=goblin` as on the command line. */
function readLegend({ value, line }: Written, problems: Problem[]): LegendEntry[] {
  if (Array.isArray(value)) return value.flatMap((item) => readLegend(item, problems));
  if (value instanceof Map) {
    return [...value].map(([key, item]) => ({
      key,
      word: typeof item.value === 'string' ? item.value : '…',
      line: item.line,
    }));
  }
  const pairs = value.split(/[,\n]/).map((pair) => pair.trim());
  return pairs.flatMap((pair) => {
    const at = pair.lastIndexOf('=');
    if (at > 0) return [{ key: pair.slice(0, at).trim(), word: pair.slice(at + 1), line }];
    if (pair !== '') problems.push(error('legend-form', { text: clip(pair) }, { line }));
    return [];
  });
}

/** What the schema cannot know about a map's own monsters. */
export function checkMonsters({ monsters }: Settings, shipped: readonly string[]): Problem[] {
  const problems: Problem[] = [];
  for (const { word, line, looks } of monsters) {
    if (PLACE_WORDS.some((place) => place === word)) problems.push(error('monster-is-place', { word }, { line }));
    // The schema passes over this one key without a word.
    if (word === '__proto__') problems.push(error('monster-word', { word }, { line }));
    if (typeof looks?.value !== 'string' || shipped.includes(looks.value)) continue;
    const suggestion = nearest(looks.value, shipped);
    const values = { looks: clip(looks.value), choices: shipped.join(', ') };
    const place = { line: looks.line };
    problems.push(
      suggestion
        ? error('monster-looks', { ...values, suggestion }, place)
        : error('monster-no-portrait', values, place),
    );
  }
  return problems;
}
