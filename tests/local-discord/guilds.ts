// Ids, permissions, and the shapes in which Discord describes servers and the people in them.

export const BOT = { id: '900000000000000001', name: 'Wanderhold', bot: true };
const PERMISSIONS = {
  ManageGuild: 1n << 5n,
  ViewChannel: 1n << 10n,
  SendMessages: 1n << 11n,
  EmbedLinks: 1n << 14n,
  AttachFiles: 1n << 15n,
};
const EVERYONE = bitsOf(['ViewChannel', 'SendMessages', 'EmbedLinks', 'AttachFiles']);
const JOINED_AT = '2024-01-01T00:00:00.000Z';

let lastId = 1_000_000_000_000_000_000n;
export const newId = () => String(++lastId);

function bitsOf(names) {
  return names.reduce((bits, name) => bits | PERMISSIONS[name], 0n);
}

/** A server with one channel. Its id puts it on shard `index % count`, for any count up to 16. */
export function newGuild(name, index) {
  const id = (720_720n * 300_000n + BigInt(index)) << 22n;
  return { name, index, id: String(id), channelId: String(id + 1n), denied: [] };
}

export const botPermissions = (guild) => String(EVERYONE & ~bitsOf(guild.denied));

export const userPayload = ({ id, name, bot }) => ({
  id,
  username: bot ? name : `user${id.slice(-4)}`,
  global_name: bot ? null : name,
  discriminator: '0',
  avatar: null,
  bot,
});

export const memberPayload = (member) => ({
  user: userPayload(member),
  nick: member.nickname ?? null,
  roles: [],
  joined_at: JOINED_AT,
  permissions: String(member.admin ? EVERYONE | PERMISSIONS.ManageGuild : EVERYONE),
});

export const channelPayload = (guild) => ({
  id: guild.channelId,
  guild_id: guild.id,
  type: 0,
  name: 'general',
  permission_overwrites: [{ id: BOT.id, type: 1, allow: '0', deny: String(bitsOf(guild.denied)) }],
});

export const guildPayload = (guild) => ({
  id: guild.id,
  name: guild.name,
  unavailable: false,
  owner_id: '900000000000000002',
  joined_at: JOINED_AT,
  members: [memberPayload(BOT)],
  channels: [channelPayload(guild)],
  roles: [{ id: guild.id, name: '@everyone', permissions: String(EVERYONE), position: 0 }],
});
