import { z } from 'zod';
import { itemSchema } from '../engine/items/item.ts';
import { type Rules, tuningSchema } from '../engine/rules.ts';
import { achievementSchema } from '../engine/achievements.ts';
import type { Words } from './catalogue.ts';
import { type Creature, loadCreatures } from './creatures.ts';
import { readYaml, validated } from './files.ts';
import { loadRiddles } from './riddles.ts';

/** A file of things by their ids, each of which the catalogue has to name as `<prefix>-<id>`. */
function loadNamed<T>(file: string, schema: z.ZodType<T>, words: Words, prefix: string): Record<string, T> {
  const isNamed = (id: string): boolean => words.has(`${prefix}-${id}`) && words.has(`${prefix}-${id}.about`);
  const id = z.string().refine(isNamed, `Name it in the catalogue, as "${prefix}-<id>" with an ".about"`);
  return readYaml(file, z.record(id, schema));
}

/** The campaign's levels in order, each with the lessons that it gives. */
export function loadLessons(words: Words): Record<string, string[]> {
  const lesson = z.string().refine((id) => words.ids.includes(`lesson-${id}`), 'The catalogue has no such lesson');
  return readYaml('campaign.yaml', z.record(z.string(), z.array(lesson)));
}

export function loadRules(
  words: Words,
  creatures: Map<string, Creature> = loadCreatures(words),
  translations: readonly Words[] = [],
): Rules {
  const tuning = readYaml('tuning.yaml', tuningSchema);
  const items = loadNamed('items.yaml', itemSchema, words, 'item');
  validated('tuning.yaml (pack.inChest)', z.enum(Object.keys(items)), tuning.pack.inChest);
  return {
    tuning,
    monsters: Object.fromEntries([...creatures].map(([word, { monster }]) => [word, monster])),
    riddles: loadRiddles(words, translations),
    items,
    bounties: { ...tuning.bounties, ...Object.fromEntries([...creatures].map(([word, { bounty }]) => [word, bounty])) },
    achievements: loadNamed('achievements.yaml', achievementSchema, words, 'achievement'),
    campaign: validated('campaign.yaml', z.tuple([z.string()], z.string()), Object.keys(loadLessons(words))),
  };
}
