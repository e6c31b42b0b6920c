import { inspect } from 'node:util';
import { describe, expect, test } from 'vitest';
import { DeliveryError } from '../../../src/platform/chat/frontend.ts';
import { BOARD, RIDDLE, saying, startStage } from './stage.ts';

describe('answers', () => {
  test('a public reply shows the whole message and learns its id in one request', async () => {
    const { ada, outcomes } = await startStage();
    const reply = await ada.command('play');
    expect(await outcomes[0]).toBe(reply.id);
    expect(reply).toMatchObject({ ackType: 4, ephemeral: false, requests: 1 });
    expect(reply.text).toBe('Your move\nCrypt\nIt is dark.\nHealth\n9\nTurn 1');
    expect(reply.embeds[0]).toMatchObject({
      color: 0x336699,
      image: { url: 'attachment://board.png', description: 'A crypt' },
    });
    expect(reply.files).toEqual([{ name: 'board.png', bytes: BOARD.files[0].bytes, description: 'A crypt' }]);
    expect(reply.components).toEqual([
      { type: 2, custom_id: 'north', label: 'North', emoji: { name: '⬆️' }, style: 1 },
      { type: 2, custom_id: 'south', label: 'South', style: 2, disabled: true },
      { type: 3, custom_id: 'use', placeholder: 'Use', options: [{ value: 'potion', label: 'Potion', default: true }] },
    ]);
  });

  test('a private reply has no id, and only its owner sees it', async () => {
    const stage = await startStage();
    stage.script = (responder) => responder.reply(BOARD, 'private');
    const reply = await stage.ada.command('play');
    expect(await stage.outcomes[0]).toBeUndefined();
    expect(stage.ada.messages()).toMatchObject([{ id: reply.id, ephemeral: true }]);
    expect(stage.discord.member().messages()).toEqual([]);
  });

  test('only those in `notify` are pinged', async () => {
    const stage = await startStage();
    const bo = stage.discord.member();
    const content = `@everyone <@${stage.ada.id}> <@${bo.id}>`;
    stage.script = (responder) => responder.reply(saying(content), 'public');
    expect((await stage.ada.command('play')).pings).toEqual([]);
    stage.script = (responder) => responder.reply(saying(content, { notify: [bo.id, bo.id] }), 'public');
    expect((await stage.ada.command('play')).pings).toEqual([bo.id]);
    expect(stage.discord.requests.at(-1).body.data.allowed_mentions).toEqual({ parse: [], users: [bo.id] });
  });

  test.each([
    ['an update', 7, 1, (responder, message) => responder.update(message)],
    ['a deferred update', 6, 2, (responder, message) => responder.deferUpdate().then(() => responder.edit(message))],
  ])('%s leaves nothing of the old message', async (_name, ackType, requests, replace) => {
    const stage = await startStage();
    const board = await stage.ada.command('play');
    stage.script = (responder) => replace(responder, BOARD);
    expect((await stage.ada.click(board, 'North')).files).toHaveLength(1);
    stage.script = (responder) => replace(responder, { embeds: [{ title: 'Over' }] });
    const over = await stage.ada.click(board, 'North');
    expect(over).toMatchObject({ id: board.id, text: 'Over', components: [], files: [], ackType, requests });
  });

  test.each(['public', 'private'])('a deferred %s reply is filled in, then followed up', async (visibility) => {
    const stage = await startStage();
    stage.script = async (responder) => {
      await responder.deferReply(visibility);
      await responder.edit(BOARD);
      await responder.followUp(saying('And more'), visibility);
    };
    const ephemeral = visibility === 'private';
    const reply = await stage.ada.command('play');
    expect(reply).toMatchObject({ ackType: 5, content: 'Your move', ephemeral });
    expect(await stage.discord.waitForMessage(/And more/)).toMatchObject({ ephemeral });
    expect(reply.requests).toBe(3);
  });

  test.each([
    ['an update', (responder) => responder.update(BOARD)],
    ['a deferred update', (responder) => responder.deferUpdate().then(() => responder.edit(BOARD))],
  ])('%s draws a menu as a new one, and picks from any of them reach the same control', async (_name, script) => {
    const stage = await startStage();
    const screens = [await stage.ada.command('play')];
    stage.script = script;
    for (let picks = 0; picks < 3; picks++) screens.push(await stage.ada.select(screens.at(-1), 'Use', 'potion'));
    expect(new Set(screens.map(({ components }) => components.at(-1).custom_id)).size).toBe(4);
    expect(stage.received.slice(1).map(({ input }) => input.id)).toEqual(['use', 'use', 'use']);
  });

  test('a modal wraps each input in a label', async () => {
    const stage = await startStage();
    stage.script = (responder) => responder.showModal(RIDDLE);
    const { modal } = await stage.ada.command('play');
    expect(modal).toMatchObject({ custom_id: 'riddle', title: 'A riddle' });
    expect(modal.components[0]).toEqual({
      type: 18,
      label: 'First word',
      description: 'Think',
      component: { type: 4, custom_id: 'first', style: 1, placeholder: 'Echo', max_length: 20, required: true },
    });
  });

  test('an answer gets through a rate limit and a server error', async () => {
    const { ada, discord } = await startStage();
    discord.failNext(1, { status: 429 });
    discord.failNext(1);
    expect(await ada.command('play')).toMatchObject({ content: 'Your move', requests: 3 });
  });
});

describe('failures', () => {
  const reply = (responder) => responder.reply(saying('Hello'), 'public');
  const replyAfter = (upset) => async (responder, discord) => {
    upset(discord);
    await reply(responder);
  };
  const editAfter = (upset) => async (responder, discord) => {
    upset(discord, await reply(responder));
    await responder.edit(saying('Again'));
  };
  const echoToken = (discord) => {
    const [{ event }] = discord.world.unsettled;
    discord.failNext(1, { status: 400, message: `Bad path ${event.token}` });
  };

  test.each([
    ['a late answer', 'lapsed', /10062/, replyAfter((discord) => discord.expireTokens())],
    ['a lost response', 'lapsed', /40060/, replyAfter((discord) => discord.failNext(1, { landed: true }))],
    ['a late edit', 'lapsed', /50027/, editAfter((discord) => discord.expireTokens())],
    ['a deleted message', 'lapsed', /10008/, editAfter((discord, id) => discord.deleteMessage(id))],
    ['an edit before any answer', 'lapsed', /10015/, (responder) => responder.edit(BOARD)],
    ['too much text', 'rejected', /content.*2000/, (responder) => responder.reply(saying('x'.repeat(2001)), 'public')],
    ['an error that quotes the token', 'rejected', /Bad path \[token]/, replyAfter(echoToken)],
    ['an outage', 'unreachable', /503/, replyAfter((discord) => discord.failNext(4))],
    ['a long rate limit', 'unreachable', /limited/, replyAfter((d) => d.failNext(1, { status: 429, retryAfter: 600 }))],
  ])('%s is %s', async (_name, reason, detail, script) => {
    const { discord, outcomeOf } = await startStage();
    const error = await outcomeOf((responder) => script(responder, discord));
    expect(error).toBeInstanceOf(DeliveryError);
    expect(error).toMatchObject({ reason, message: expect.stringMatching(detail) });
    const [token] = discord.world.interactions.keys();
    expect(inspect(error, { depth: null, showHidden: true })).not.toContain(token);
  });
});
