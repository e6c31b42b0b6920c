import { describe, expect, test, vi } from 'vitest';
import { BOARD, saying, startStage } from './stage.ts';

const MINUTE = 60_000;

async function startChannel() {
  const stage = await startStage();
  const { channelId } = stage.ada.guild;
  return Object.assign(stage, {
    post: (message) => stage.frontend.post(channelId, message),
    edit: (id, message) => stage.frontend.edit(channelId, id, message),
  });
}

describe('with the bot token', () => {
  test('posts, pings whom it is told to, and replaces in full', async () => {
    const { ada, discord, post, edit } = await startChannel();
    const { id } = await post({ ...BOARD, content: `<@${ada.id}> <@${discord.member().id}>`, notify: [ada.id] });
    expect(discord.message(id)).toMatchObject({ pings: [ada.id], files: [{ name: 'board.png' }] });
    expect(await edit(id, saying('Over'))).toBe('edited');
    expect(discord.message(id)).toMatchObject({ text: 'Over', components: [], files: [] });
  });

  test('posts once when a response is lost', async () => {
    const { ada, discord, post } = await startChannel();
    discord.failNext(1, { landed: true });
    const { id } = await post(saying('Hello'));
    expect(ada.messages()).toMatchObject([{ id }]);
  });

  test('a deleted message or channel is gone', async () => {
    const { discord, frontend, post, edit } = await startChannel();
    const { id } = await post(BOARD);
    discord.deleteMessage(id);
    expect(await edit(id, BOARD)).toBe('gone');
    expect(await frontend.post('123456789012345678', BOARD)).toBe('gone');
  });

  test.each(['ViewChannel', 'SendMessages'])('posting without %s is forbidden', async (permission) => {
    const { discord, post } = await startChannel();
    discord.denyBot([permission]);
    expect(await post(BOARD)).toBe('forbidden');
  });

  test.each(['EmbedLinks', 'AttachFiles'])('what needs a denied %s is not even sent', async (permission) => {
    const { ada, discord, post, edit } = await startChannel();
    discord.denyBot([permission]);
    const { id } = await ada.command('play');
    expect([await post(BOARD), await edit(id, BOARD)]).toEqual(['forbidden', 'forbidden']);
    expect(discord.requests.filter(({ path }) => path.startsWith('/channels'))).toEqual([]);
    expect(await edit(id, saying('Plain words'))).toBe('edited');
  });

  test.each([50083, 160005])('an archived or locked thread (%i) is forbidden', async (code) => {
    const { discord, post, logs } = await startChannel();
    discord.failNext(1, { status: 400, code });
    expect(await post(BOARD)).toBe('forbidden');
    expect(logs.filter(({ level }) => level === 'error')).toEqual([]);
  });

  test('a refused payload is logged, and not offered for another try', async () => {
    const { post, logs } = await startChannel();
    expect(await post(saying('x'.repeat(2001)))).toBe('forbidden');
    expect(logs.at(-1)).toMatchObject({ level: 'error', detail: expect.stringMatching(/content.*2000/) });
  });

  test.each([
    ['an outage', 4, {}],
    ['a long rate limit', 1, { status: 429, retryAfter: 600 }],
  ])('%s rejects, as a later try might work', async (_name, count, failure) => {
    const { discord, post } = await startChannel();
    discord.failNext(count, failure);
    await expect(post(BOARD)).rejects.toMatchObject({ reason: 'unreachable' });
  });

  test('a token that was reset is fatal', async () => {
    const { discord, post, onFatal } = await startChannel();
    discord.world.token = 'another';
    await expect(post(BOARD)).rejects.toMatchObject({ reason: 'unreachable' });
    expect(onFatal.mock.calls).toEqual([[expect.stringMatching(/DISCORD_TOKEN/)]]);
  });
});

describe('in a channel that the bot cannot view', () => {
  async function startHidden() {
    const stage = await startChannel();
    stage.discord.denyBot(['ViewChannel']);
    const board = await stage.ada.command('play');
    await stage.outcomes[0];
    const tokenEdits = () => stage.discord.requests.filter(({ path }) => path.startsWith('/webhooks'));
    return Object.assign(stage, { board, tokenEdits });
  }

  test('edits through the interaction, for fourteen minutes', async () => {
    const { discord, board, edit, tokenEdits } = await startHidden();
    vi.setSystemTime(Date.now() + 10 * MINUTE);
    expect(await edit(board.id, saying('Round 2'))).toBe('edited');
    vi.setSystemTime(Date.now() + 4 * MINUTE);
    expect(await edit(board.id, saying('Round 3'))).toBe('forbidden');
    expect(discord.message(board.id).text).toBe('Round 2');
    expect(tokenEdits()).toHaveLength(1);
  });

  test.each([
    ['an update', (responder) => responder.update(BOARD)],
    ['a deferred update', (responder) => responder.deferUpdate()],
    ['a deferred reply', (responder) => responder.deferReply('public').then(() => responder.edit(BOARD))],
  ])('takes the newer token of %s', async (_name, script) => {
    const stage = await startHidden();
    stage.discord.expireTokens();
    stage.script = script;
    const { id } = await stage.ada.click(stage.board, 'North', { until: 'ack' });
    await stage.outcomes[1];
    expect(await stage.edit(id, saying('Round 2'))).toBe('edited');
  });

  test('does not mistake a private answer to a press for the pressed message', async () => {
    const stage = await startHidden();
    stage.script = (responder) => responder.reply(saying('Not yours'), 'private');
    const aside = await stage.ada.click(stage.board, 'North');
    await stage.outcomes[1];
    await stage.edit(stage.board.id, saying('Round 2'));
    expect([stage.board, aside].map(({ id }) => stage.discord.message(id).text)).toEqual(['Round 2', 'Not yours']);
  });

  test('tries a dead token only once', async () => {
    const { discord, board, edit, tokenEdits } = await startHidden();
    discord.expireTokens();
    expect([await edit(board.id, BOARD), await edit(board.id, BOARD)]).toEqual(['forbidden', 'forbidden']);
    expect(tokenEdits()).toMatchObject([{ code: 50027 }]);
  });

  test('keeps the token through an outage, and sees a deletion', async () => {
    const { discord, board, edit } = await startHidden();
    discord.failNext(4);
    await expect(edit(board.id, BOARD)).rejects.toMatchObject({ reason: 'unreachable' });
    discord.deleteMessage(board.id);
    expect(await edit(board.id, BOARD)).toBe('gone');
  });
});
