import { z } from 'zod';
import { colour } from '../engine/colour.ts';
import { type Monster, monsterSchema } from '../engine/entities/monster.ts';
import { type Bounty, bountySchema } from '../engine/rules.ts';
import type { Words } from './catalogue.ts';
import { readYaml, validated } from './files.ts';

const FILE = 'monsters.yaml';

const entrySchema = z.looseObject({
  bounty: bountySchema,
  emoji: z.emoji(),
  portrait: z.strictObject({ icon: z.string(), light: colour, dark: colour }),
});

/** A shipped monster: how it fights, what it pays and how it looks. */
export interface Creature {
  monster: Monster;
  bounty: Bounty;
  emoji: string;
  portrait: z.infer<typeof entrySchema>['portrait'];
}

export function loadCreatures(words: Words): Map<string, Creature> {
  const entries = Object.entries(readYaml(FILE, z.record(z.string(), entrySchema)));
  return new Map(
    entries.map(([word, { bounty, emoji, portrait, ...rest }]) => {
      if (!words.has(`monster-${word}`)) throw new Error(`Name the ${word}: add "monster-${word}" to monsters.ftl`);
      return [word, { monster: validated(`${FILE} (${word})`, monsterSchema, rest), bounty, emoji, portrait }];
    }),
  );
}
