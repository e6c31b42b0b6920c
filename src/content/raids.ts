import { MOVES } from '../engine/combat/move.ts';
import { type RaidRules, raidRulesSchema } from '../features/raids/rules/rules.ts';
import type { Words } from './catalogue.ts';
import { readYaml } from './files.ts';

export function loadRaids(words: Words): RaidRules {
  const rules = readYaml('raids.yaml', raidRulesSchema);
  const wanted = Object.keys(rules.bosses).flatMap((boss) => [
    `raid-boss-${boss}`,
    ...['about', ...MOVES].map((attribute) => `raid-boss-${boss}.${attribute}`),
  ]);
  const missing = wanted.filter((id) => !words.has(id));
  if (missing.length > 0) throw new Error(`A boss lacks words: add ${missing.join(', ')} to raids.ftl`);
  return rules;
}
