import { TASK_KINDS } from '../../../engine/run/blueprint.ts';
import type { Written } from './tree.ts';

/** Other names for keys, wherever the schema has the key. */
export const KEY_SPELLINGS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    title: 'name',
    wraps: 'wrap',
    goals: 'goal',
    armor: 'armour',
    arm: 'armour',
    str: 'strength',
    int: 'intelligence',
    hp: 'health',
    answer: 'answers',
    decoy: 'decoys',
  }),
);

export const TRUTH_SPELLINGS: ReadonlyMap<string, boolean> = new Map([
  ...['true', 'yes', 'y', 'on', '1'].map((word) => [word, true] as const),
  ...['false', 'no', 'n', 'off', '0'].map((word) => [word, false] as const),
]);

/** Rewrites the short ways of saying a setting into the schema's way. `path` is like `monsters.troll.looks`. */
export function spellOut(path: string, written: Written): Written {
  const { value, line } = written;
  if (path === 'goal') return spellOutGoal(written);
  if (typeof value !== 'string') return written;
  if (path === 'story') return { line, value: new Map([['intro', written]]) };
  if (/^monsters\.[^.]+\.habits$/.test(path)) return { line, value: value.toUpperCase().replace(/[\s,]/g, '') };
  if (/^monsters\.[^.]+\.looks$/.test(path)) return { line, value: value.toLowerCase() };
  return written;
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
