import type { TranslatedRiddle } from '../engine/run/answers.ts';
import { type Riddle, riddleSchema } from '../engine/run/blueprint.ts';
import type { Words } from './catalogue.ts';
import { validated } from './files.ts';

function riddleIn(words: Words, id: string): Riddle {
  return validated(`locales/${words.language} (${id})`, riddleSchema, {
    question: words.say(id),
    answers: words.items(`${id}.answers`),
    decoys: words.has(`${id}.decoys`) ? words.items(`${id}.decoys`) : [],
  });
}

/** English says which riddles there are, and how many options each has. */
export function loadRiddles(english: Words, others: readonly Words[]): TranslatedRiddle[] {
  const ids = english.ids.filter((id) => id.startsWith('enigma-'));
  return ids.map((id) => {
    const riddle = riddleIn(english, id);
    const translations = others.map((words) => {
      const translation = riddleIn(words, id);
      if (translation.decoys.length !== riddle.decoys.length) {
        const advice = `give ${id} ${riddle.decoys.length} decoys, as it has in English`;
        throw new Error(`data/locales/${words.language} is not valid: ${advice}`);
      }
      return [words.language, translation];
    });
    return { ...riddle, translations: Object.fromEntries(translations) };
  });
}
