import { MOVES } from '../../../engine/combat/move.ts';
import { TASK_KINDS } from '../../../engine/run/blueprint.ts';
import type { Written } from './yaml.ts';

type Rewrite = (text: string, line: number | undefined) => Written['value'];

const under =
  (key: string): Rewrite =>
  (value, line) =>
    new Map(value === '' ? [] : [[key, { value, line }]]);

const listed: Rewrite = (text, line) => text.split(',').map((value) => ({ value: value.trim(), line }));

/** Takes an icon's title on game-icons.net, and the address of its page or its file. */
const iconName: Rewrite = (text) =>
  text
    .trim()
    .toLowerCase()
    .replace(/^.*[/:]|\.(?:html|svg|png)$/g, '')
    .replace(/[\s_]+/g, '-');

/** What text stands for at each path. */
const SHORTHANDS: readonly [path: RegExp, rewrite: Rewrite][] = [
  [/^story$/, under('intro')],
  [/^monsters\.[^.]+\.habits$/, (text) => text.toUpperCase().replace(/[\s,]/g, '')],
  [/^monsters\.[^.]+\.looks$/, (text) => text.toLowerCase()],
  [/^(?:places|scenes|items)\.[^.]+$/, under('name')],
  [/^things\.[^.]+$/, under('is')],
  [/^things\.[^.]+\.holds$/, listed],
  [/^things\.[^.]+\.(?:needs|holds\.\d+)$/, (text) => text.trim().toLowerCase().normalize()],
  [/^\w+\.[^.]+\.icon$/, iconName],
  [/^walkthrough$/, (text, line) => (/^[\d\s,]+$/.test(text) ? listed(text, line) : text)],
];

/** Rewrites the short ways of saying a setting into the schema's way. `path` is like `monsters.troll.looks`. */
export function spellOut(path: string, written: Written): Written {
  const { value, line } = written;
  if (path === 'goal') return spellOutGoal(written);
  if (typeof value === 'string') {
    if (path === 'scenes') return spellOut(path, { line, value: listed(value, line) });
    const rewrite = SHORTHANDS.find(([pattern]) => pattern.test(path))?.[1];
    return rewrite ? { line, value: rewrite(value, line) } : written;
  }
  if (!Array.isArray(value)) return written;
  if (/^monsters\.[^.]+\.tells$/.test(path)) return { line, value: spellOutTells(value) };
  return /^(?:places|things|scenes|items)$/.test(path) ? { line, value: merged(value) } : written;
}

/** The key of a place, a thing, a scene, a monster or an item, as the schema has it. */
export function spellKey(path: string, name: string): string {
  if (path === 'places')
    return name
      .toUpperCase()
      .replaceAll('$', '')
      .trim()
      .split(/\s*(?:[:–-]|\.\.+| TO )\s*/)
      .join(':');
  // A knot's name keeps its capitals.
  return (path === 'scenes' ? name : name.toLowerCase()).normalize();
}

/** A list of bare words or of small mappings, as one mapping. */
function merged(items: readonly Written[]): Written['value'] {
  const entries = items.flatMap(({ value, line }): [string, Written][] =>
    value instanceof Map ? [...value] : [[typeof value === 'string' ? value : '…', { value: '', line }]],
  );
  // What is given twice would be lost, so the list is left for the schema to refuse.
  return new Map(entries).size === entries.length ? new Map(entries) : [...items];
}

/** Four bare lines are for the four moves in their order. With fewer, there is no telling which is meant. */
function spellOutTells(items: Written[]): Written['value'] {
  if (items.every(({ value }) => value instanceof Map)) return merged(items);
  return items.length === MOVES.length ? new Map(items.map((item, index) => [MOVES[index] ?? '', item])) : items;
}

function spellOutGoal(written: Written): Written {
  const items = Array.isArray(written.value) ? written.value : [written];
  const kinds = items.flatMap(({ value, line }): Written[] => {
    if (typeof value !== 'string') return [{ value, line }];
    const words = value
      .toLowerCase()
      .split(/[\s,+&]+/, 20)
      .filter((word) => !['', 'and', 'then', 'the'].includes(word));
    if (words.length === 1 && ['all', 'everything'].includes(words[0] ?? ''))
      return TASK_KINDS.map((kind) => ({ value: kind, line }));
    // The castle is always the end of a map that has one, so naming it adds no kind of task.
    return words
      .filter((word) => !['castle', 'none', 'all'].includes(word))
      .map((word) => ({ value: TASK_KINDS.find((kind) => `${kind}s` === word) ?? word, line }));
  });
  return { line: written.line, value: kinds };
}
