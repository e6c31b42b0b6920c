import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { Control, whole } from '../../../src/platform/chat/control.ts';

const shape = { run: z.string(), turn: whole, name: z.string().optional() };
const RENAME = new Control('rename', z.object(shape));

test('an id gives back its name and fields, whatever the last one holds', () => {
  const name = fc.option(fc.string({ unit: fc.constantFrom(...':a 勇🧙'), minLength: 1 }), { nil: undefined });
  fc.assert(
    fc.property(fc.record({ run: fc.stringMatching(/^[\w-]+$/), turn: fc.nat(), name }), (fields) => {
      expect(Control.nameIn(RENAME.id(fields))).toBe('rename');
      expect(RENAME.parse(RENAME.id(fields))).toEqual(fields);
    }),
  );
});

test('a control may have no fields', () => {
  const play = new Control('play', z.object({}));
  expect([play.id({}), play.parse('play')]).toEqual(['play', {}]);
});

test('an id from before an optional field was added can still be read', () => {
  expect(RENAME.parse('rename:abc:3')).toEqual({ run: 'abc', turn: 3 });
});

test.each(['', 'rename', 'rename:abc', 'rename::3', 'rename:abc:', 'rename:abc:-1', 'rename:abc:1.5', 'rename:abc:x'])(
  '%j is not read',
  (id) => {
    expect(RENAME.parse(id)).toBeUndefined();
  },
);

test('an id that would be misread is not made', () => {
  expect(() => RENAME.id({ run: 'a:1', turn: 2 })).toThrow(/run/);
});
