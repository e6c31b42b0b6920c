import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { content } from '../core/services.ts';
import { say } from './read-file.ts';

const SOURCE = new URL('../../src/maps/', import.meta.url);

it('has a message for every code that the readers name', () => {
  const source = readdirSync(SOURCE, { recursive: true })
    .filter((path) => path.endsWith('.ts') && !path.startsWith('proof'))
    .map((path) => readFileSync(new URL(path, SOURCE), 'utf8'))
    .join('\n');
  const codes = [...source.matchAll(/\b(?:error|note|FileRefusal|refuse|ask)\(\s*'([a-z-]+)'/g)].map(
    ([, code]) => code,
  );
  expect(codes.length).toBeGreaterThan(50);
  expect(codes.filter((code) => !content.catalogue.default.has(`problem-${code}`))).toEqual([]);
});

it('makes the other tests fail on a missing code or variable', () => {
  expect(() => say({ code: 'no-such-code', values: {} })).toThrow();
  expect(() => say({ code: 'row-short', values: { found: 3 } })).toThrow();
});
