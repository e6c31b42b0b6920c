import { note, type Problem } from '../../problems.ts';
import { type FileSettings, isSettingName, readSettings } from '../settings/settings.ts';
import { parseYaml, refuseLongSettings, type Written } from '../settings/yaml.ts';
import type { Properties } from './model.ts';

const STORY_PARTS = ['intro', 'victory'];
/** These have parts of their own, so they are written as YAML in a text property. */
const STRUCTURED = /^(?:monsters|riddles|places|things|scenes)$/;
const TELLING = ['places', 'things', 'scenes'];

/** A map's custom properties that are named as settings are. */
export function settingsFromProperties(properties: Properties): FileSettings {
  const settings = new Map<string, Written>();
  const problems: Problem[] = [];
  for (const [key, text] of properties) {
    if (!isSettingName(key)) continue;
    // Alone, it is likely to be another game's, and maps that have it were stored without it.
    if (key === 'objective' && !TELLING.some((other) => properties.has(other))) continue;
    refuseLongSettings(text);
    const parsed = STRUCTURED.test(key) && text.includes(':') ? parseYaml(text, 1) : undefined;
    const written = parsed?.written ?? { value: text };
    problems.push(...(parsed?.problems ?? []));
    // Another game may have a `theme` or a `level` of its own, which must not stop the map from loading.
    const isForeign =
      !parsed && key !== 'legend' && readSettings({ value: new Map([[key, written]]) }).problems.length > 0;
    if (isForeign) problems.push(note('property-ignored', { key }));
    else settings.set(key, written);
  }
  const story = STORY_PARTS.map((part): [string, Written] => {
    const text = properties.get(part) ?? (part === 'intro' && settings.has('story') ? properties.get('story') : '');
    return [part, { value: text ?? '' }];
  });
  settings.set('story', { value: new Map(story) });

  const read = readSettings({ value: settings });
  // A line within a property's text is not a line of the file.
  return {
    ...read,
    lineAt: () => undefined,
    own: read.own.map(({ word, kind }) => ({ word, kind })),
    monsters: read.monsters.map(({ word, looks }) => ({ word, looks: looks && { value: looks.value } })),
    problems: [...problems, ...read.problems].map(({ severity, code, values }) => ({ severity, code, values })),
  };
}
