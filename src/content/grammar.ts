import type { FluentFunction, FluentResource } from '@fluent/bundle';

const FORM = 'form-';

export function capitalised(text: string, language: string): string {
  return text.replace(/^./u, (first) => first.toLocaleUpperCase(language));
}

/**
 * The functions that let a translation inflect a name, so that the code need know no language's grammar.
 * `FORM($foe, "dat")` is the attribute `.form-dat` of the message whose text `$foe` is. A name that has none, such as
 * one from an uploaded map, stays as it is, after `prefix:` if that is given. `CAPITAL(…)` begins a sentence.
 */
export function grammarOf(language: string, { body }: FluentResource): Record<string, FluentFunction> {
  const inflected = body.filter(({ attributes }) => Object.keys(attributes).some((name) => name.startsWith(FORM)));
  const formsOf = new Map(inflected.map(({ value, attributes }) => [value, attributes]));
  return {
    FORM([name, form], { prefix }): string {
      const text = `${name?.valueOf()}`;
      const found = formsOf.get(text)?.[`${FORM}${form?.valueOf()}`];
      return typeof found === 'string' ? found : `${prefix?.valueOf() ?? ''}${text}`;
    },
    CAPITAL: ([text]) => capitalised(`${text?.valueOf()}`, language),
  };
}
