import { z } from 'zod';

const SEPARATOR = ':';

/** A whole number in a control's id. */
export const whole = z.coerce.number().int().nonnegative();

/**
 * A kind of button, menu or modal. Its id holds all that a press needs, so it outlives the process that drew it.
 * Old messages keep their ids for ever: give a control new fields only at the end, and only optional ones.
 */
export class Control<Fields extends object> {
  readonly name: string;
  readonly #schema: z.ZodType<Fields>;
  readonly #keys: string[];

  /** Only the last field may contain a colon. */
  constructor(name: string, schema: z.ZodType<Fields> & { shape: object }) {
    this.name = name;
    this.#schema = schema;
    this.#keys = Object.keys(schema.shape);
  }

  static nameIn(id: string): string {
    return id.split(SEPARATOR, 1)[0] ?? '';
  }

  id(fields: Fields): string {
    const values = this.#keys.map((key) => `${fields[key as keyof Fields] ?? ''}`);
    const split = values.slice(0, -1).findIndex((value) => value.includes(SEPARATOR));
    if (split >= 0) throw new RangeError(`The ${this.#keys[split]} of a ${this.name} cannot contain a colon`);
    return [this.name, ...values].join(SEPARATOR);
  }

  /** Undefined if the id is not one that `id` could have made. */
  parse(id: string): Fields | undefined {
    const parts = id.split(SEPARATOR).slice(1);
    const values = [...parts.splice(0, this.#keys.length - 1), parts.join(SEPARATOR)];
    return this.#schema.safeParse(Object.fromEntries(this.#keys.map((key, index) => [key, values[index] || undefined])))
      .data;
  }
}
