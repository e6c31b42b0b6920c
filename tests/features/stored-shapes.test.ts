// JSON turns an `undefined` in an array into `null`, so a schema that allows the one would refuse its own save.
import { expect, test } from 'vitest';
import { z } from 'zod';
import { FEATURES } from '../../src/app.ts';

/** The paths of the arrays in a schema that may hold `undefined` but not `null`. */
function holesIn(schema: z.ZodType): string[] {
  const holes: string[] = [];
  z.toJSONSchema(schema, {
    io: 'input',
    unrepresentable: 'any',
    override({ zodSchema, path }) {
      const { def } = zodSchema._zod;
      const elements = def.type === 'array' ? [def.element] : def.type === 'tuple' ? def.items : [];
      const isHole = (each) => each.safeParse(undefined).success && !each.safeParse(null).success;
      if (elements.some(isHole)) holes.push(path.join('/'));
    },
  });
  return holes;
}

test('no stored array can hold undefined', () => {
  const kinds = FEATURES.flatMap(({ documents = [] }) => documents.map(({ kind }) => kind)).filter(
    (kind) => kind.schema,
  );
  expect(kinds.length).toBeGreaterThan(20);
  expect(kinds.flatMap(({ name, schema }) => holesIn(schema).map((path) => `${name}: ${path}`))).toEqual([]);
  const name = z.string().optional();
  expect(holesIn(z.object({ pair: z.tuple([name, name]).optional(), list: z.array(name) }))).toHaveLength(2);
});
