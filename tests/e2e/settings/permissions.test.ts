import { describe, expect, onTestFinished, test } from 'vitest';
import { beginClassic, positionOf } from '../table.ts';
import { shareGame } from './server.ts';

const openServer = shareGame();
const EMOJI_ROW = /^\p{Emoji_Presentation}{4}$/mu;

test('without Embed Links and Attach Files, private replies keep their pictures and exports', async () => {
  const { ada, admin, discord, guild } = openServer();
  discord.denyBot(['EmbedLinks', 'AttachFiles'], guild.name);
  const board = await beginClassic(ada);
  for (const screen of [board, await ada.click(board, 'East')]) {
    expect(screen.embeds[0].image).toEqual({
      url: `attachment://${screen.files[0].name}`,
      description: screen.files[0].description,
    });
  }
  expect((await ada.command('privacy export')).files).toMatchObject([{ name: 'wanderhold.json' }]);
  expect((await admin.command('map export', { name: 'classic' })).files).toMatchObject([{ name: 'classic.txt' }]);
  expect(await ada.command('raid')).toMatchObject({ ephemeral: false, embeds: [], files: [] });
});

describe('an answer that Discord refuses', () => {
  function openRestricted() {
    const server = openServer();
    const { world } = server.discord;
    world.areUploadsRestricted = true;
    onTestFinished(() => void Object.assign(world, { areUploadsRestricted: false }));
    return server;
  }

  test.each([true, false])('is drawn again as text, and its move counts once (public: %s)', async (isPublic) => {
    const { ada, press } = openRestricted();
    if (isPublic) await press('Make adventures public');
    const board = await beginClassic(ada);
    const moved = await ada.click(board, 'East');
    expect(moved).toMatchObject({ id: board.id, ephemeral: !isPublic, content: expect.stringMatching(EMOJI_ROW) });
    expect(await positionOf(ada)).toBe('B1');
  });

  test('is one raid, whose message can be pressed', async () => {
    const { ada, bo, pass, publicMessages } = openRestricted();
    const raid = await ada.command('raid');
    await bo.click(raid, /Join/);
    await pass(5000);
    expect(publicMessages()).toMatchObject([{ id: raid.id, files: [] }]);
  });

  test('fills in the reply that was deferred for it', async () => {
    const { admin } = openRestricted();
    const shown = await admin.command('map show', { name: 'larkspur' });
    expect(shown).toMatchObject({ ackType: 5, files: [], content: expect.stringMatching(/larkspur/i) });
  });
});

test('play can be allowed in a stage channel', async () => {
  // Text, announcement, forum, voice and stage. Discord’s OpenAPI file does not list media channels (16).
  const TYPES = [0, 5, 15, 2, 13];
  const { components } = await openServer().admin.command('settings');
  expect(components.find(({ placeholder }) => /Allow play/.test(placeholder)).channel_types).toEqual(TYPES);
});
