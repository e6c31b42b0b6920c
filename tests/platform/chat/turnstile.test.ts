// The turnstile, the router and the adapter, behind real discord.js. A test opens gates where time would pass.
import { setTimeout as pause } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { on } from '../../../src/platform/chat/command.ts';
import { Control } from '../../../src/platform/chat/control.ts';
import { Lanes } from '../../../src/platform/chat/lanes.ts';
import { whisper } from '../../../src/platform/chat/reply.ts';
import { createRouter } from '../../../src/platform/chat/router.ts';
import { Turnstile } from '../../../src/platform/chat/turnstile.ts';
import { eventually, gate, RIDDLE, BOARD as SAMPLE, saying, startStage } from '../discord/stage.ts';

const [REPLY, DEFERRED_REPLY, DEFERRED_UPDATE, UPDATE, MODAL] = [4, 5, 6, 7, 9];
const ACK = { until: 'ack' };
const NEVER = 600_000;
const PATIENT = { overdueMs: NEVER, rescueMs: NEVER };
/** Every request is acknowledged before its handler runs. */
const BEHIND = { ...PATIENT, longQueue: 0 };

const menu = { id: 'use', placeholder: 'Use', options: [{ value: 'potion', label: 'Potion' }] };
const BOARD = { ...SAMPLE, rows: [SAMPLE.rows[0], menu] };
const board = (content, rest) => ({ ...BOARD, content, ...rest });
const updating = (content) => ({ kind: 'update', message: board(content) });
const publicly = (message, rest) => ({ kind: 'message', visibility: 'public', message, ...rest });

/** `/play` and North both get what `stage.answer` gives, and the menu opens a modal. */
async function start(limits) {
  const stage = await startStage();
  const answer = async (request) => stage.answer(request);
  const [north, use] = ['north', 'use'].map((name) => new Control(name, z.object({})));
  const modal = { ...on(use, async () => stage.answerMenu()), opensModal: () => true };
  const bot = createRouter({
    commands: [{ definition: { name: 'play' }, run: answer, presses: [on(north, answer), modal] }],
    contextFor: (request) => request,
    notice: (_, id) => saying(id),
    lanes: new Lanes(),
    log: { debug() {}, warn() {}, error() {} },
  });
  function restart(newLimits) {
    stage.turnstile = new Turnstile(bot, (_, why) => saying(why), newLimits);
    stage.script = (responder, request) => stage.turnstile.handle(request, responder);
  }
  const shared = await stage.ada.command('play');
  restart(limits);
  return Object.assign(stage, {
    shared,
    restart,
    settle: () => Promise.all(stage.outcomes),
    answer: () => whisper(BOARD),
    answerMenu: () => ({ kind: 'modal', modal: RIDDLE }),
    seenByOthers: () => stage.discord.member().messages(),
    /** Holds back every upload from now on, until the gate that it returns is opened. */
    holdUploads() {
      const { open, opened } = gate();
      const held = vi.fn(() => opened);
      stage.discord.world.whileUploading = held;
      return { open, held };
    },
  });
}

test('once an upload has been quick, a press costs one request with its picture', async () => {
  const stage = await start(PATIENT);
  const first = await stage.ada.command('play');
  expect(first).toMatchObject({ ackType: DEFERRED_REPLY, ephemeral: true, files: [{ name: 'board.png' }] });
  await stage.settle();
  stage.answer = () => updating('moved');
  const moved = await stage.ada.click(first, 'North');
  await stage.settle();
  expect(moved).toMatchObject({ ackType: UPDATE, requests: 1, content: 'moved', files: [{ name: 'board.png' }] });
});

test('a handler that takes long is acknowledged meanwhile', async () => {
  const stage = await start({ ...PATIENT, overdueMs: 1 });
  const { open, opened } = gate();
  stage.answer = () => opened.then(() => updating('moved'));
  expect((await stage.ada.click(stage.shared, 'North', ACK)).ackType).toBe(DEFERRED_UPDATE);
  open();
  expect(await stage.discord.waitForMessage(/moved/)).toMatchObject({ id: stage.shared.id, files: [{}] });
});

describe('after an early acknowledgement', () => {
  const acts = { command: ({ ada }) => ada.command('play'), press: ({ ada, shared }) => ada.click(shared, 'North') };
  const secrets = {
    refusal: () => whisper(saying('secret')),
    'slow screen': () => ({ kind: 'slow', work: async () => saying('secret') }),
    apology: () => Promise.reject(new Error('a bug')),
  };

  describe.each(Object.entries(acts))('of a %s', (_, act) => {
    test.each(Object.entries(secrets))('a private %s stays private and replaces nothing', async (_, answer) => {
      const stage = Object.assign(await start(BEHIND), { answer });
      expect(await act(stage)).toMatchObject({ ephemeral: true, content: expect.stringMatching(/secret|apology/) });
      await stage.settle();
      expect(stage.seenByOthers()).toMatchObject([{ content: BOARD.content }]);
      expect(stage.ada.messages()).toHaveLength(2);
    });

    test('a public answer notifies, is known by its id, and can be edited in a hidden channel', async () => {
      const stage = await start(BEHIND);
      const [bo, onPosted] = [stage.discord.member(), vi.fn()];
      stage.discord.denyBot(['ViewChannel']);
      stage.answer = () => publicly(board(`<@${bo.id}>`, { notify: [bo.id] }), { onPosted });
      const posted = await act(stage);
      await stage.settle();
      expect(posted).toMatchObject({ ephemeral: false, pings: [bo.id], files: [{}] });
      expect(onPosted.mock.calls).toEqual([[posted.id]]);
      await stage.frontend.edit(stage.ada.guild.channelId, posted.id, saying('edited'));
      expect(stage.ada.messages().map(({ content }) => content)).toEqual([BOARD.content, 'edited']);
    });

    test('a public answer that is still uploading is not taken for lost, nor for another message', async () => {
      const stage = await start(BEHIND);
      const [{ open, held }, onSending] = [stage.holdUploads(), vi.fn()];
      stage.answer = () => publicly(BOARD, { onSending });
      const posting = act(stage);
      await eventually(() => expect(held).toHaveBeenCalled());
      await expect(stage.frontend.findReply(onSending.mock.calls[0][0])).rejects.toThrow('on its way');
      open();
      await posting;
    });

    test('whose response was lost, the screen still comes', async () => {
      const stage = await start(BEHIND);
      stage.discord.failNext(1, { landed: true });
      expect(await act(stage)).toMatchObject({ ephemeral: true, files: [{}] });
    });
  });

  test('that was refused, as the request came twice, the first answer is left alone', async () => {
    const stage = await start(BEHIND);
    await stage.discord.redeliver(stage.shared);
    await stage.settle();
    expect(stage.discord.requests.filter(({ path }) => path.startsWith('/webhooks/'))).toEqual([]);
  });

  test.each([
    ['private answer does not replace a public message', whisper(board('secret')), BEHIND, PATIENT],
    ['screen does not replace a new public message', updating('secret'), PATIENT, BEHIND],
  ])('that failed once and was then refused, a repeat’s %s', async (_, repeated, firstLimits, laterLimits) => {
    const stage = await start(firstLimits);
    stage.answer = () => (repeated.kind === 'update' ? publicly(board('new')) : repeated);
    const first = await stage.ada.click(stage.shared, 'North');
    await stage.settle();
    const before = stage.seenByOthers();
    stage.restart(laterLimits);
    stage.answer = () => repeated;
    stage.discord.failNext(1, { status: 503, only: /callback/ });
    await stage.discord.redeliver(first);
    await stage.settle();
    expect(stage.seenByOthers()).toEqual(before);
  });

  test.each([
    [true, 1],
    [false, 2],
  ])('a first screen that fails is sent again only if it did not land (landed: %s)', async (landed, edits) => {
    const stage = await start(BEHIND);
    stage.discord.failNext(1, { status: 503, landed, only: /@original/ });
    expect(await stage.ada.command('play')).toMatchObject({ ephemeral: true, files: [{}] });
    await stage.settle();
    expect(stage.discord.requests.filter(({ method }) => method === 'PATCH')).toHaveLength(edits);
  });

  test('that was public, an apology is private, and nothing is left loading', async () => {
    const stage = await start(PATIENT);
    stage.answer = () => publicly(BOARD);
    stage.discord.failNext(2, { status: 400, only: /@original/ });
    expect(await stage.ada.command('play')).toMatchObject({ content: 'apology', ephemeral: true });
    await stage.settle();
    expect(stage.seenByOthers()).toMatchObject([{ id: stage.shared.id }]);
  });

  test('screens come in the order of their presses, and one that is superseded is not sent', async () => {
    const stage = await start(BEHIND);
    const [{ open, held }, drawn] = [stage.holdUploads(), gate()];
    let turns = 0;
    stage.answer = async () => {
      const turn = ++turns;
      if (turn === 2) await drawn.opened;
      return updating(`turn ${turn}`);
    };
    const clicks = [1, 2, 3].map(() => stage.ada.click(stage.shared, 'North', ACK));
    await eventually(() => expect([turns, held.mock.calls.length]).toEqual([2, 1]));
    drawn.open();
    await Promise.all(clicks);
    open();
    await stage.settle();
    const edits = stage.discord.requests.filter(({ method }) => method === 'PATCH');
    expect(edits.map(({ body }) => body.content)).toEqual(['turn 1', 'turn 3']);
  });
});

test('a screen whose upload stalls is sent again', async () => {
  const stage = await start(BEHIND);
  const { open, held } = stage.holdUploads();
  onTestFinished(() => void vi.useRealTimers());
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldClearNativeTimers: true, shouldAdvanceTime: true });
  stage.answer = () => updating('moved');
  await stage.ada.click(stage.shared, 'North', ACK);
  await eventually(() => expect(held).toHaveBeenCalled());
  stage.discord.world.whileUploading = undefined;
  vi.advanceTimersByTime(15_000);
  await stage.settle();
  expect(stage.discord.message(stage.shared.id)).toMatchObject({ content: 'moved', files: [{}] });
  open();
});

test('a slow screen does not replace that of a later press', async () => {
  const stage = await start(PATIENT);
  const own = await stage.ada.command('play');
  const { open, opened } = gate();
  stage.answer = () => ({ kind: 'slow', work: () => opened.then(() => board('first')) });
  await stage.ada.click(own, 'North', ACK);
  await stage.outcomes[1];
  stage.answer = () => updating('second');
  await stage.ada.click(own, 'North', ACK);
  open();
  await stage.settle();
  expect(stage.discord.message(own.id).content).toBe('second');
});

test('screens that are outdated while a slow screen uploads are not sent', async () => {
  const stage = await start(BEHIND);
  const own = await stage.ada.command('play');
  const { open, held } = stage.holdUploads();
  stage.answer = () => ({ kind: 'slow', work: async () => board('slow') });
  await stage.ada.click(own, 'North', ACK);
  await eventually(() => expect(held).toHaveBeenCalled());
  let turns = 0;
  stage.answer = () => updating(`turn ${++turns}`);
  for (let press = 0; press < 3; press++) await stage.ada.click(own, 'North', ACK);
  await eventually(() => expect(turns).toBe(3));
  open();
  await stage.settle();
  const edits = stage.discord.requests.filter(({ method }) => method === 'PATCH');
  expect(edits.slice(1).map(({ body }) => body.content)).toEqual(['slow', 'turn 3']);
});

test('a press that might have opened a modal is acknowledged while it waits for an earlier upload', async () => {
  const stage = await start(BEHIND);
  const { open, held } = stage.holdUploads();
  stage.answer = () => updating('moved');
  await stage.ada.click(stage.shared, 'North', ACK);
  await eventually(() => expect(held).toHaveBeenCalled());
  stage.answerMenu = () => updating('stale');
  expect((await stage.ada.select(stage.shared, 'Use', 'potion', ACK)).ackType).toBe(DEFERRED_UPDATE);
  open();
  await stage.settle();
  expect(stage.discord.message(stage.shared.id).content).toBe('stale');
});

describe('a flood', () => {
  test('is acknowledged while the bot is stuck, lets a modal past, is bounded, and is drained by a stop', async () => {
    const stage = await start({ ...PATIENT, longQueue: 3, mostAtWork: 2, mostUnfinished: 30 });
    const { open, opened } = gate();
    stage.answer = vi.fn(() => opened.then(() => whisper(BOARD)));
    const members = Array.from({ length: 30 }, () => stage.discord.member());
    const join = (some) => Promise.all(some.map((member) => member.command('play', {}, ACK)));
    const atWork = join(members.slice(0, 2));
    await eventually(() => expect(stage.answer).toHaveBeenCalledTimes(2));
    await join(members.slice(2, -1));
    expect((await stage.ada.select(stage.shared, 'Use', 'potion')).ackType).toBe(MODAL);
    await stage.outcomes.at(-1);
    await join(members.slice(-1));
    expect(await stage.ada.command('play')).toMatchObject({ ackType: REPLY, content: 'too-busy', ephemeral: true });
    expect(stage.answer).toHaveBeenCalledTimes(2);
    const closing = stage.frontend.close();
    open();
    await Promise.all([closing, atWork]);
    for (const member of members) expect(member.messages().at(-1)).toMatchObject({ ephemeral: true, files: [{}] });
  });

  test('that still waits at a stop is told so, and not left loading', async () => {
    const stage = await start({ ...BEHIND, mostAtWork: 1 });
    const { open, opened } = gate();
    stage.answer = vi.fn(() => opened.then(() => whisper(BOARD)));
    const atWork = stage.ada.command('play');
    await eventually(() => expect(stage.answer).toHaveBeenCalled());
    const bo = stage.discord.member();
    await bo.command('play', {}, ACK);
    await bo.click(stage.shared, 'North', ACK);
    stage.turnstile.close();
    const told = () => bo.messages().filter(({ ephemeral, content }) => ephemeral && content === 'restarting');
    await eventually(() => expect(told()).toHaveLength(2));
    open();
    expect(await atWork).toMatchObject({ files: [{}] });
    expect(stage.answer).toHaveBeenCalledOnce();
  });

  test('is acknowledged sooner by a process that has just started', async () => {
    const stage = await start({ ...PATIENT, mostAtWork: 1 });
    const { open, opened } = gate();
    stage.answer = vi.fn(() => opened.then(() => whisper(BOARD)));
    const first = stage.ada.command('play');
    await eventually(() => expect(stage.answer).toHaveBeenCalled());
    const waiting = await Promise.all(Array.from({ length: 5 }, () => stage.ada.command('play', {}, ACK)));
    expect(waiting.map(({ ackType }) => ackType)).toEqual(Array(5).fill(DEFERRED_REPLY));
    open();
    await first;
  });

  test('waits while too many uploads are under way', async () => {
    const stage = await start({ ...BEHIND, mostUploading: 1 });
    const { open, held } = stage.holdUploads();
    stage.answer = vi.fn(stage.answer);
    await stage.ada.command('play', {}, ACK);
    await eventually(() => expect(held).toHaveBeenCalled());
    await stage.ada.command('play', {}, ACK);
    expect(stage.answer).toHaveBeenCalledOnce();
    open();
    await stage.settle();
    expect(stage.ada.messages().map(({ files }) => files.length)).toEqual([1, 1, 1]);
  });
});

describe('an upload that is slow without warning', () => {
  async function afterQuickUpload(limits) {
    const stage = await start(limits);
    const own = await stage.ada.command('play');
    await stage.settle();
    return Object.assign(stage, { own, answer: () => updating('moved') });
  }

  test('is not sent again if it beats the acknowledgement beside it', async () => {
    const stage = await afterQuickUpload({ ...PATIENT, rescueMs: 1 });
    const { open } = stage.holdUploads();
    const handle = stage.script;
    stage.script = (responder, request) => {
      const deferUpdate = responder.deferUpdate.bind(responder);
      responder.deferUpdate = () =>
        Promise.resolve(open())
          .then(() => moving)
          .then(deferUpdate);
      return handle(responder, request);
    };
    const moving = stage.ada.click(stage.own, 'North');
    const moved = await moving;
    await stage.settle();
    expect(moved).toMatchObject({ ackType: UPDATE, content: 'moved', requests: 2 });
    expect(stage.discord.requests.at(-1).code).toBe(40060);
  });

  test('fails no press when it takes 4 s, and those after it are acknowledged first', async () => {
    const stage = await afterQuickUpload();
    const uploads = vi.fn(() => pause(4000));
    stage.discord.world.whileUploading = uploads;
    expect((await stage.ada.click(stage.own, 'North', ACK)).ackType).toBe(DEFERRED_UPDATE);
    stage.answer = () => publicly(board('next'));
    const next = await stage.ada.command('play');
    await stage.settle();
    expect(next).toMatchObject({ ackType: DEFERRED_REPLY, ephemeral: false, files: [{}] });
    expect(stage.discord.message(stage.own.id)).toMatchObject({ content: 'moved', files: [{}] });
    expect(uploads.mock.calls.length).toBeLessThanOrEqual(3);
  });
});
