import { type Riddle, riddleSchema } from '../game/adventure/blueprint.ts';
import { type Rules, tuningSchema } from '../game/rules.ts';
import type { Words } from './catalogue.ts';
import { type Creature, loadCreatures } from './creatures.ts';
import { readYaml, validated } from './files.ts';

function loadRiddles(words: Words): Riddle[] {
  return words.ids
    .filter((id) => id.startsWith('enigma-'))
    .map((id) =>
      validated(`locales (${id})`, riddleSchema, {
        question: words.say(id),
        answers: words.items(`${id}.answers`),
        decoys: words.has(`${id}.decoys`) ? words.items(`${id}.decoys`) : [],
      }),
    );
}

export function loadRules(words: Words, creatures: Map<string, Creature> = loadCreatures(words)): Rules {
  return {
    tuning: readYaml('tuning.yaml', tuningSchema),
    monsters: Object.fromEntries([...creatures].map(([word, { monster }]) => [word, monster])),
    riddles: loadRiddles(words),
  };
}
