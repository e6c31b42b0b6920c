import type { Properties } from './model.ts';

const NO_PROPERTIES: Properties = new Map();

/**
 * One record of a Tiled document. Versions and exporters differ in which fields they write and with what types, and
 * TMX has only text, so each field is read as the type wanted, with Tiled's default where it is absent.
 */
export class Fields {
  readonly #record: object;

  constructor(value: unknown) {
    this.#record = typeof value === 'object' && value !== null ? value : {};
  }

  raw(name: string): unknown {
    return Object.hasOwn(this.#record, name) ? Reflect.get(this.#record, name) : undefined;
  }

  has(name: string): boolean {
    return this.raw(name) !== undefined;
  }

  text(name: string): string {
    const value = this.raw(name);
    return value === undefined || typeof value === 'object' ? '' : String(value);
  }

  number(name: string, fallback = 0): number {
    const value = Number.parseFloat(this.text(name));
    return Number.isFinite(value) ? value : fallback;
  }

  flag(name: string, fallback = false): boolean {
    return this.has(name) ? ['true', '1'].includes(this.text(name)) : fallback;
  }

  list(name: string): Fields[] {
    const value = this.raw(name);
    return Array.isArray(value) ? value.filter((item) => item instanceof Object).map((item) => new Fields(item)) : [];
  }

  /** The keys of a field that is a dictionary, as properties and tiles were before Tiled 1.2. */
  keys(name: string): string[] {
    const value = this.raw(name);
    return value instanceof Object && !Array.isArray(value) ? Object.keys(value) : [];
  }

  child(name: string): Fields {
    return new Fields(this.raw(name));
  }

  /** Tiled 1.9 alone calls a type a class. */
  type(): string {
    return this.text('type') || this.text('class');
  }

  /** The line of the TMX element that this came from. */
  line(): number | undefined {
    return this.number('#line') || undefined;
  }

  properties(name = 'properties'): Properties {
    if (!this.has(name)) return NO_PROPERTIES;
    return new Map([
      ...this.list(name).map((item) => [item.text('name').toLowerCase(), item.text('value')] as const),
      ...this.keys(name).map((key) => [key.toLowerCase(), this.child(name).text(key)] as const),
    ]);
  }
}
