import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { on } from '../../../src/platform/chat/command.ts';
import { Control } from '../../../src/platform/chat/control.ts';
import { DeliveryError } from '../../../src/platform/chat/frontend.ts';
import { Lanes } from '../../../src/platform/chat/lanes.ts';
import { whisper } from '../../../src/platform/chat/reply.ts';
import { gate, press, say, slash, stage } from './stage.ts';

const HIT = new Control('hit', z.object({}));
const answering = (reply) => stage({ run: async () => reply, presses: [on(HIT, async () => reply)] });

test('a public message tells its handler where it landed', async () => {
  const onPosted = vi.fn();
  await answering({ kind: 'message', message: say('hello'), visibility: 'public', onPosted }).send(slash());
  expect(onPosted.mock.calls).toEqual([['posted']]);
});

test('where embeds are denied, a public answer is written out and a private one is not', async () => {
  const message = { embeds: [{ title: 'Hello', description: 'there' }] };
  const denied = { allowed: { embeds: false, files: false } };
  const publicly = answering({ kind: 'message', message, visibility: 'public' });
  expect(await publicly.send(slash(), denied)).toEqual([['reply', '**Hello**\nthere', 'public']]);
  expect(await answering(whisper(message)).send(slash(), denied)).toEqual([['reply', 'there', 'private']]);
  const updating = answering({ kind: 'update', message });
  expect(await updating.send(press('hit', false), denied)).toEqual([['update', '**Hello**\nthere']]);
  expect(await updating.send(press('hit', true), denied)).toEqual([['update', 'there']]);
});

test.each([
  [slash(), ['deferReply', 'private']],
  [press('hit', false), ['deferReply', 'private']],
  [press('hit'), ['deferUpdate']],
])('slow work for %j is acknowledged, and then shown privately', async (input, acknowledgement) => {
  const { send } = answering({ kind: 'slow', work: async () => say('done') });
  expect(await send(input)).toEqual([acknowledgement, ['edit', 'done']]);
});

test('an apology for a later failure does not replace the screen that slow work gave', async () => {
  const { send } = stage({
    run: async () => ({ kind: 'slow', work: async () => say('done') }),
    postscript: () => Promise.reject(new Error('a bug')),
  });
  expect((await send(slash())).slice(1)).toEqual([
    ['edit', 'done'],
    ['followUp', 'apology', 'private'],
  ]);
});

test('a press on a shared message waits for the edit before it, and is drawn only then', async () => {
  const [drawing, finished] = [gate(), gate()];
  let round = 1;
  const draw = vi.fn(async () => {
    const message = say(`round ${round}`);
    drawing.open();
    await finished.opened;
    return { message, onShown: async () => void round++ };
  });
  const { send } = answering({ kind: 'shared', draw });
  const first = send(press('hit', false));
  await drawing.opened;
  const second = send(press('hit', false));
  await new Promise(setImmediate);
  expect(draw).toHaveBeenCalledOnce();
  finished.open();
  expect(await first).toEqual([['update', 'round 1']]);
  expect(await second).toEqual([['deferUpdate'], ['edit', 'round 2']]);
});

test('a shared message that did not arrive does not count as shown', async () => {
  const onShown = vi.fn();
  const { send } = answering({ kind: 'shared', draw: async () => ({ message: say('round'), onShown }) });
  await send(press('hit', false), { failures: { update: new DeliveryError('unreachable', 'down') } });
  expect(onShown).not.toHaveBeenCalled();
  expect(await send(press('hit', false))).toEqual([['update', 'round']]);
});

test('a lane runs its work in order, past a failure, and holds up no other lane', async () => {
  const lanes = new Lanes();
  const { opened, open } = gate();
  const done = [];
  const work = [
    lanes.run('a', () => opened.then(() => done.push('first'))),
    lanes.run('a', () => Promise.reject(new Error('lost'))).catch(({ message }) => message),
    lanes.run('a', async () => done.push('third')),
  ];
  await lanes.run('b', async () => done.push('other'));
  expect([lanes.isBusy('a'), lanes.isBusy('b')]).toEqual([true, false]);
  open();
  expect((await Promise.all(work))[1]).toBe('lost');
  expect([done, lanes.isBusy('a')]).toEqual([['other', 'first', 'third'], false]);
});
