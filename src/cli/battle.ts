import { randomInt } from 'node:crypto';
import { Catalogue } from '../content/catalogue.ts';
import { autoBattle } from '../engine/combat/auto-battle.ts';

function seedFrom(text: string | undefined): string {
  if (text === undefined) return `${randomInt(1_000_000)}`;
  if (!/^-?\d+$/.test(text)) throw new Error(`--seed takes a whole number, such as 7, and not "${text}".`);
  return `${BigInt(text)}`;
}

export function printBattle(options: { seed?: string; json?: boolean }): void {
  const words = new Catalogue().default;
  const seed = seedFrom(options.seed);
  const result = autoBattle(seed, words.items('battle-names'));
  if (options.json) {
    console.log(JSON.stringify(result));
    return;
  }
  const { fighters, blows, winner } = result;
  for (const fighter of fighters) {
    console.log(words.say('battle-cli-sheet', { ...fighter, class: words.say(`class-${fighter.class}`) }));
  }
  console.log();
  for (const { attacker, damage } of blows)
    console.log(words.say('battle-cli-blow', { name: fighters[attacker].name, damage }));
  console.log(
    `\n${words.say('battle-cli-winner', { name: fighters[winner].name, health: fighters[winner].health, seed })}`,
  );
}
