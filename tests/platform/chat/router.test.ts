import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { Options, on } from '../../../src/platform/chat/command.ts';
import { Control, whole } from '../../../src/platform/chat/control.ts';
import { DeliveryError } from '../../../src/platform/chat/frontend.ts';
import { show, whisper } from '../../../src/platform/chat/reply.ts';
import { press, say, slash, stage, typing } from './stage.ts';

const STEP = new Control('step', z.object({ turn: whole }));
const APOLOGY = ['reply', 'apology', 'private'];
const bug = new Error('a bug');
const fail = () => Promise.reject(bug);

const go = {
  run: async (request, options) => show(request, say(`to ${options.text('place')}`)),
  autocomplete: async (_, { typed }) => [{ name: typed, value: typed }],
  presses: [on(STEP, async (request, { turn }) => show(request, say(`turn ${turn}`)))],
};

test.each([
  ['a command', slash('go', { place: 'camp' }), ['reply', 'to camp', 'private']],
  ['a press on a private message', press('step:3'), ['update', 'turn 3']],
  ['a press on a public message', press('step:3', false), ['reply', 'turn 3', 'private']],
  ['typing', typing(), ['suggest', [{ name: 'cl', value: 'cl' }]]],
  ['an unknown command', slash('constructor'), ['reply', 'unknown-control', 'private']],
  ['an unknown button', press('gone:3'), ['reply', 'unknown-control', 'private']],
  ['a button that cannot be read', press('step:x'), ['reply', 'unknown-control', 'private']],
  ['typing in an unknown command', typing('gone'), ['suggest', []]],
])('%s gets one answer', async (_, input, answer) => {
  const { send, log } = stage(go);
  expect(await send(input)).toEqual([answer]);
  expect(log.error).not.toHaveBeenCalled();
});

test.each([
  [slash(), ['reply', 'managers-only', 'private']],
  [press('step:3'), ['reply', 'managers-only', 'private']],
  [typing(), ['suggest', []]],
])("a managers' command guards %j", async (input, refusal) => {
  const { send } = stage({ ...go, managersOnly: true });
  expect(await send(input)).toEqual([refusal]);
  expect(await send(input, { isManager: true })).toEqual(await stage(go).send(input));
});

test('two handlers cannot share a control', () => {
  expect(() => stage({ presses: [...go.presses, ...go.presses] })).toThrow('share a control');
});

test('an option of another type than the one asked for is undefined', () => {
  const [member, upload] = [{ id: '1', isBot: false }, { download: fail }];
  const options = new Options(slash('go', { text: 'north', integer: 0, member, upload }));
  const kinds = ['text', 'integer', 'member', 'upload'];
  const found = kinds.map((kind) => [...kinds, 'missing'].flatMap((name) => options[kind](name) ?? []));
  expect(found).toEqual([['north'], [0], [member], [upload]]);
  expect([options.oneOf('text', ['north']), options.oneOf('text', ['south'])]).toEqual(['north', undefined]);
});

describe('a handler that throws', () => {
  test('gives a private apology and an error in the log, and the next request is answered', async () => {
    const { send, log } = stage({ run: vi.fn(go.run).mockImplementationOnce(fail) });
    expect(await send(slash())).toEqual([APOLOGY]);
    expect(log.error.mock.calls).toEqual([[{ interaction: 'one', command: 'go', err: bug }, 'A handler failed']]);
    expect(await send(slash('go', { place: 'camp' }))).toEqual([['reply', 'to camp', 'private']]);
  });

  const slow = { kind: 'slow', work: fail };
  const posted = { kind: 'message', message: say('hello'), visibility: 'public', onPosted: fail };

  test.each([
    [
      'in slow work',
      slash(),
      slow,
      [
        ['deferReply', 'private'],
        ['edit', 'apology'],
      ],
    ],
    ['in slow work on a screen', press('step:1'), slow, [['deferUpdate'], ['followUp', 'apology', 'private']]],
    [
      'after its answer',
      slash(),
      posted,
      [
        ['reply', 'hello', 'public'],
        ['followUp', 'apology', 'private'],
      ],
    ],
    ['in drawing a shared message', press('step:1', false), { kind: 'shared', draw: fail }, [APOLOGY]],
    ['with a message over a limit', slash(), whisper(say('x'.repeat(5000))), [APOLOGY]],
    ['with a modal over a limit', press('step:1'), { kind: 'modal', modal: { id: 'a', title: '' } }, [APOLOGY]],
  ])('%s apologises by a route that is still open', async (_, input, reply, answers) => {
    const { send, log } = stage({ run: async () => reply, presses: [on(STEP, async () => reply)] });
    expect(await send(input)).toEqual(answers);
    expect(log.error).toHaveBeenCalledOnce();
  });

  test('while suggesting offers nothing', async () => {
    expect(await stage({ autocomplete: fail }).send(typing())).toEqual([['suggest', []]]);
  });

  test('is contained even when the apology fails too', async () => {
    const { send, log } = stage({ run: fail });
    expect(await send(slash(), { failures: { reply: new DeliveryError('unreachable', 'down') } })).toEqual([]);
    expect([log.error.mock.calls.length, log.warn.mock.calls.length]).toEqual([1, 1]);
  });
});

test.each([
  ['lapsed', [], ['warn']],
  ['unreachable', [], ['warn']],
  ['rejected', [APOLOGY], ['warn', 'error']],
])('an answer that fails as %s is followed by %j and logged at %j', async (reason, answers, levels) => {
  const { send, log } = stage(go);
  expect(await send(press('step:1'), { failures: { update: new DeliveryError(reason, 'why') } })).toEqual(answers);
  expect(['warn', 'error'].filter((name) => log[name].mock.calls.length > 0)).toEqual(levels);
});
