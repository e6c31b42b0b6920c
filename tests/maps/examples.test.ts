import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { PLACE_WORDS } from '../../src/engine/run/blueprint.ts';
import { judge } from '../../src/maps/check/check.ts';
import { exportMap } from '../../src/maps/export.ts';
import { content } from '../core/services.ts';
import { check } from './check-file.ts';
import { filesOf, zipOf } from './make-zip.ts';
import { drawn, read, readUpload } from './read-file.ts';

const DOCS = new URL('../../docs/', import.meta.url);
const guide = readFileSync(new URL('maps.md', DOCS), 'utf8');
const BROOK = drawn('start o water crystal / o wall water o / o rat o castle');

const MAPS = readdirSync(new URL('examples', DOCS)).filter((name) => name.includes('.'));

it.each(MAPS)('the example %s is winnable, and the guide links to it', (name) => {
  const { blueprint, verdict } = check(readFileSync(new URL(`examples/${name}`, DOCS)));
  expect(verdict).toBe('winnable');
  if (name.startsWith('brook.')) expect(blueprint.cells).toEqual(BROOK);
  expect(read(exportMap(blueprint)).blueprint).toEqual(blueprint);
  expect(guide).toContain(`(examples/${name})`);
});

it('the guide explains every place word', () => {
  expect(PLACE_WORDS.filter((word) => !guide.includes(`\`${word}\``))).toEqual([]);
});

describe('the guide to adventures', () => {
  const text = readFileSync(new URL('adventures.md', DOCS), 'utf8');
  const blocksIn = (step) =>
    [...text.split(/^## /m)[step].matchAll(/(?:`([\w.]+)`[^\n`]*\n\n)?```\w+\n(.*?)```/gs)].map(([, name, file]) => [
      name,
      file,
    ]);

  async function expectSound(bytes, endings) {
    const checked = [...judge(await readUpload(bytes), { rules: content.rules })].at(-1);
    expect([checked.verdict, checked.problems]).toEqual(['winnable', []]);
    expect(checked.endings?.map(({ reached }) => reached) ?? []).toEqual(Array(endings).fill(true));
  }

  it.each([1, 2, 3, 4])('has a file in step %i that plays as it is', (step) =>
    expectSound(blocksIn(step)[0][1], step === 4 ? 2 : 0),
  );

  it('has a whole zip in step 5', () => expectSound(zipOf(Object.fromEntries(blocksIn(5))), 1));

  it('links to a one-shot in which both endings can be reached', async () => {
    expect(text).toContain('(examples/one-shot/)');
    await expectSound(zipOf(filesOf(fileURLToPath(new URL('examples/one-shot', DOCS)))), 2);
  });
});
