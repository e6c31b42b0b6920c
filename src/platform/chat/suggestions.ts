import type { Definition } from './definition.ts';
import { MAX_CHOICES } from './limits.ts';
import type { Choice } from './message.ts';
import type { CommandInput } from './request.ts';

/** The words of a text, without case or punctuation, so that `Dragon's Lair` is `dragons-lair`. */
function fold(text: string): string {
  const plain = text.normalize('NFKC').toLowerCase().replace(/['’]/g, '');
  return (plain.match(/[\p{L}\p{N}\p{M}]+/gu) ?? []).join('-');
}

/** A value may say what kind of thing it is before its name, as `map/larkspur` does. */
function nameIn({ value }: Choice): string {
  return fold(value.slice(value.lastIndexOf('/') + 1));
}

/** The choices whose name or label holds what was typed, and first of all one that it gives in full. */
export function suggest(choices: Choice[], typed: string): Choice[] {
  const wanted = fold(typed);
  const spellingsOf = (choice: Choice): string[] => [nameIn(choice), fold(choice.name)];
  const isExact = (choice: Choice): number => Number(spellingsOf(choice).includes(wanted));
  return choices
    .filter((choice) => spellingsOf(choice).some((spelling) => spelling.includes(wanted)))
    .sort((a, b) => isExact(b) - isExact(a))
    .slice(0, MAX_CHOICES);
}

/** The value of the choice that a text stands for. A real name comes before any label. */
function valueFor(choices: Choice[], text: string): string | undefined {
  const wanted = fold(text);
  const tests: ((choice: Choice) => boolean)[] = [
    ({ value }) => value === text,
    ({ value }) => fold(value) === wanted,
    (choice) => nameIn(choice) === wanted,
    ({ name }) => name === text,
    ({ name }) => fold(name) === wanted,
  ];
  return tests.map((test) => choices.find(test)).find(Boolean)?.value;
}

/**
 * The command with a value in place of each suggestion's label, which is what Discord sends when a command is pasted.
 * It may have been copied from anyone, so `choicesFor` gives an option's choices in every language.
 */
export async function withValues(
  input: CommandInput,
  definition: Definition,
  choicesFor: (option: string) => Promise<Choice[]>,
): Promise<CommandInput> {
  const { options: declared = [] } =
    definition.subcommands?.find(({ name }) => name === input.subcommand) ?? definition;
  const options = { ...input.options };
  for (const option of declared) {
    const text = options[option.name];
    if (option.type !== 'string' || !option.autocomplete || typeof text !== 'string' || !fold(text)) continue;
    options[option.name] = valueFor(await choicesFor(option.name), text) ?? text;
  }
  return { ...input, options };
}
