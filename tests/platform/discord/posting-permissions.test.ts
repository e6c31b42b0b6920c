import { ChannelType, InteractionType, PermissionsBitField } from 'discord.js';
import { expect, test } from 'vitest';
import { toRequest } from '../../../src/platform/discord/requests.ts';

const USUAL = ['ViewChannel', 'SendMessages', 'EmbedLinks', 'AttachFiles'];

test.each([
  ['GuildText', USUAL, []],
  ['GuildText', [], USUAL],
  ['GuildText', ['Administrator'], []],
  ['PublicThread', USUAL, ['SendMessagesInThreads']],
  ['PrivateThread', ['ViewChannel', 'SendMessagesInThreads', 'AttachFiles'], ['EmbedLinks']],
])('in a %s, a bot with %j lacks %j to post', (type, held, lacking) => {
  const interaction = {
    type: InteractionType.ApplicationCommand,
    guild_id: '1',
    channel: { id: '2', type: ChannelType[type] },
    member: { user: { id: '3' }, permissions: '0' },
    app_permissions: `${PermissionsBitField.resolve(held)}`,
    data: { type: 1, name: 'tournament' },
  };
  expect(toRequest(interaction, undefined).cannotPost).toEqual(lacking);
});
