import { expect, test } from 'vitest';
import { commandDrift } from '../../../src/platform/discord/inspection.ts';

const option = { type: 4, name: 'stake', description: 'Gold', min_value: 0, required: false };
const ours = { name: 'duel', description: 'Duel', description_localizations: { de: 'a', fr: 'b' }, options: [option] };

test("Discord's own additions, omissions and order are no difference", () => {
  const { required, ...terse } = option;
  const added = { id: '1', type: 1, version: '2', nsfw: false, name_localizations: null };
  const theirs = { ...added, ...ours, description_localizations: { fr: 'b', de: 'a' }, options: [terse] };
  expect(commandDrift([ours], [theirs])).toEqual({ missing: [], outdated: [], unknown: [] });
});

test.each([
  { description: 'Old' },
  { description_localizations: { de: 'a' } },
  { default_member_permissions: '0' },
  { options: [] },
  { options: [{ ...option, type: 3 }] },
  { options: [{ ...option, min_value: undefined }] },
])('%j makes a command outdated', (change) => {
  expect(commandDrift([ours], [{ ...ours, ...change }]).outdated).toEqual(['duel']);
});
