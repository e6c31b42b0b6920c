import { describe, expect, test } from 'vitest';
import { fitToChannel } from '../../../src/platform/chat/fit.ts';
import { checkChoices, checkMessage, checkModal } from '../../../src/platform/chat/limits.ts';

const text = (length) => 'x'.repeat(length);
const many = (count, make) => Array.from({ length: count }, (_, index) => make(`${index}`));
const button = (id) => ({ id, label: 'Go' });
const option = (value) => ({ value, label: 'Go' });
const file = (name) => ({ name, bytes: Buffer.from('x') });
const input = (id) => ({ id, label: 'Answer', maxLength: 10 });

const message = (parts) => checkMessage({ embeds: [{ title: 'Title' }], ...parts });
const embed = (parts) => message({ embeds: [parts] });
const menu = (parts) => message({ rows: [{ id: 'menu', placeholder: 'Pick', options: [option('a')], ...parts }] });
const modal = (parts) => checkModal({ id: 'modal', title: 'Title', inputs: [input('a')], ...parts });

test.each([
  ['content', 2000, (n) => message({ content: text(n) })],
  ['embeds', 10, (n) => message({ embeds: many(n, (title) => ({ title })) })],
  ['a title', 256, (n) => embed({ title: text(n) })],
  ['a description', 4096, (n) => embed({ description: text(n) })],
  ['a footer', 2048, (n) => embed({ footer: text(n) })],
  ['fields', 25, (n) => embed({ fields: many(n, (name) => ({ name, value: name })) })],
  ["a field's name", 256, (n) => embed({ fields: [{ name: text(n), value: 'x' }] })],
  ["a field's value", 1024, (n) => embed({ fields: [{ name: 'x', value: text(n) }] })],
  [
    'the text of all embeds',
    6000,
    (n) => message({ embeds: [{ description: text(4000) }, { footer: text(n - 4000) }] }),
  ],
  ['rows', 5, (n) => message({ rows: many(n, (id) => [button(id)]) })],
  ['buttons in a row', 5, (n) => message({ rows: [many(n, button)] })],
  ["a button's label", 80, (n) => message({ rows: [[{ id: 'a', label: text(n) }]] })],
  ['a component id', 100, (n) => message({ rows: [[button(text(n))]] })],
  ["a menu's placeholder", 150, (n) => menu({ placeholder: text(n) })],
  ["a menu's options", 25, (n) => menu({ options: many(n, option) })],
  ["an option's text", 100, (n) => menu({ options: [option(text(n))] })],
  ['files', 10, (n) => message({ files: many(n, file) })],
  ["a file's bytes", 10 * 2 ** 20, (n) => message({ files: [{ name: 'a', bytes: Buffer.alloc(n) }] })],
  ['alt text', 1024, (n) => message({ files: [{ ...file('a'), alt: text(n) }] })],
  ["a modal's id", 100, (n) => modal({ id: text(n) })],
  ["a modal's title", 45, (n) => modal({ title: text(n) })],
  ["a modal's inputs", 5, (n) => modal({ inputs: many(n, input) })],
  ["an input's label", 45, (n) => modal({ inputs: [{ ...input('a'), label: text(n) }] })],
  ["an input's help", 100, (n) => modal({ inputs: [{ ...input('a'), description: text(n) }] })],
  ['choices', 25, (n) => checkChoices(many(n, (name) => ({ name, value: name })))],
  ['a choice', 100, (n) => checkChoices([{ name: text(n), value: 'a' }])],
])('the limit for %s is %i', (what, max, check) => {
  expect(() => check(max)).not.toThrow();
  expect(() => check(max + 1)).toThrow(`for ${what}, not ${max + 1}`);
});

test.each([
  ['an empty message', () => message({ embeds: [] })],
  ['an empty row', () => message({ rows: [[]] })],
  ['an empty field', () => embed({ fields: [{ name: 'a', value: '' }] })],
  ['one id in two rows', () => message({ rows: [[button('a')], [button('a')]] })],
  ['one value twice in a menu', () => menu({ options: [option('a'), option('a')] })],
  ['a picture that is not attached', () => embed({ image: 'board.jpg' })],
])('%s is refused', (_, check) => {
  expect(check).toThrow(RangeError);
});

describe('fitting a message to its channel', () => {
  const full = {
    content: 'Hello',
    embeds: [{ title: 'Title', description: 'Story', fields: [{ name: 'Name', value: 'Value' }], footer: 'Footer' }],
    rows: [[button('a')]],
  };
  const noEmbeds = { embeds: false, files: true };

  test('changes nothing where all is allowed, but checks it', () => {
    const all = { embeds: true, files: true };
    expect(fitToChannel(full, all)).toEqual(full);
    expect(() => fitToChannel({ ...full, content: text(2001) }, all)).toThrow(RangeError);
  });

  test('writes out embeds that are denied, and keeps the buttons', () => {
    const content = 'Hello\n**Title**\nStory\n**Name**\nValue\nFooter';
    expect(fitToChannel(full, noEmbeds)).toEqual({ content, embeds: [], rows: full.rows });
  });

  test('clips what is too long to write out', () => {
    expect(fitToChannel({ embeds: [{ description: text(4000) }] }, noEmbeds).content).toBe(`${text(1999)}…`);
  });
});
