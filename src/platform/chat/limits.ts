import type { Choice, Embed, Message, Modal, Row } from './message.ts';

export const MAX_CONTENT = 2000;
export const MAX_CHOICES = 25;
/** Discord takes 100, and a menu that is redrawn gets a stamp of five. */
const MAX_MENU_ID = 95;
const MAX_FILE_BYTES = 10 * 1024 * 1024;

// Discord's limits, checked on both front ends, so that the playground shows nothing that Discord would refuse.
// Lengths are in UTF-16 units, which is stricter than Discord's own count.

function within(what: string, size: number | undefined, min: number, max: number): void {
  if (size !== undefined && (size < min || size > max)) {
    throw new RangeError(`Discord takes ${min} to ${max} for ${what}, not ${size}`);
  }
}

function distinct(what: string, values: string[]): void {
  if (new Set(values).size < values.length) throw new RangeError(`Discord takes no repeated ${what}`);
}

/** Returns the embed's share of the total. */
function checkEmbed({ title, description, footer, fields = [], image, thumbnail }: Embed, fileNames: string[]): number {
  within('a title', title?.length, 1, 256);
  within('a description', description?.length, 1, 4096);
  within('a footer', footer?.length, 1, 2048);
  within('fields', fields.length, 0, 25);
  for (const { name, value } of fields) {
    within("a field's name", name.length, 1, 256);
    within("a field's value", value.length, 1, 1024);
  }
  for (const name of [image, thumbnail]) {
    if (name && !fileNames.includes(name)) throw new RangeError(`The picture ${name} is not attached`);
  }
  return [title, description, footer, ...fields.flatMap(({ name, value }) => [name, value])].join('').length;
}

function checkRow(row: Row): void {
  if (Array.isArray(row)) {
    within('buttons in a row', row.length, 1, 5);
    for (const { label } of row) within("a button's label", label.length, 1, 80);
    return;
  }
  within("a menu's id", row.id.length, 1, MAX_MENU_ID);
  within("a menu's placeholder", row.placeholder.length, 1, 150);
  if ('channels' in row) {
    const { min, max, selected } = row.channels;
    within("a menu's most picks", max, 1, MAX_CHOICES);
    within("a menu's fewest picks", min, 0, max);
    within("a menu's selected channels", selected.length, 0, max);
    return;
  }
  within("a menu's options", row.options.length, 1, MAX_CHOICES);
  const values = row.options.map(({ value }) => value);
  distinct('menu values', values);
  for (const { label, value, description } of row.options) {
    for (const text of [label, value, description]) within("an option's text", text?.length, 1, 100);
  }
}

export function checkMessage({ content, embeds, rows = [], files = [], nonce }: Message): void {
  within('a nonce', nonce?.length, 1, 25);
  within('content', content?.length, 1, MAX_CONTENT);
  within('embeds', embeds.length, content ? 0 : 1, 10);
  const fileNames = files.map(({ name }) => name);
  const total = embeds.reduce((sum, embed) => sum + checkEmbed(embed, fileNames), 0);
  within('the text of all embeds', total, 0, 6000);
  within('rows', rows.length, 0, 5);
  rows.forEach(checkRow);
  const ids = rows.flat().map(({ id }) => id);
  distinct('component ids', ids);
  for (const id of ids) within('a component id', id.length, 1, 100);
  within('files', files.length, 0, 10);
  for (const { bytes, alt } of files) {
    within("a file's bytes", bytes.length, 1, MAX_FILE_BYTES);
    within('alt text', alt?.length, 1, 1024);
  }
}

export function checkModal({ id, title, inputs }: Modal): void {
  within("a modal's id", id.length, 1, 100);
  within("a modal's title", title.length, 1, 45);
  within("a modal's inputs", inputs.length, 1, 5);
  for (const { label, description, placeholder } of inputs) {
    within("an input's label", label.length, 1, 45);
    for (const text of [description, placeholder]) within("an input's help", text?.length, 1, 100);
  }
}

export function checkChoices(choices: Choice[]): void {
  within('choices', choices.length, 0, MAX_CHOICES);
  for (const text of choices.flatMap(({ name, value }) => [name, value])) within('a choice', text.length, 1, 100);
}
