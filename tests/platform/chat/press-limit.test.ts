import { expect, test, vi } from 'vitest';
import { limitPresses } from '../../../src/platform/chat/press-limit.ts';

function stage(perSecond) {
  const clock = { ms: 0 };
  const bot = { definitions: [], handle: vi.fn(async () => {}), log: { debug: vi.fn() } };
  const responder = { reply: vi.fn(), suggest: vi.fn() };
  const refusal = () => ({ embeds: [{ description: 'Slow down' }] });
  const limited = limitPresses(bot, { perSecond, refusal, now: () => clock.ms });
  const press = (id = 'ada', rest = {}) =>
    limited.handle({ member: { id }, allowed: { embeds: true }, input: { kind: 'press' }, ...rest }, responder);
  const flood = async (times, everyMs, id) => {
    for (let done = 0; done < times; done++, clock.ms += everyMs) await press(id);
  };
  return { clock, bot, responder, press, flood };
}

test('ten a second for a minute, or an arrow key held for a second, is never refused', async () => {
  const { responder, flood } = stage(10);
  await flood(600, 100);
  await flood(30, 33);
  expect(responder.reply).not.toHaveBeenCalled();
});

test('a flood gets its burst and then the rate, and the rest is refused in private', async () => {
  const { bot, responder, flood } = stage(10);
  await flood(1000, 10);
  expect(bot.handle).toHaveBeenCalledTimes(30 + 99);
  expect(responder.reply).toHaveBeenCalledTimes(1000 - 129);
  expect(responder.reply).toHaveBeenLastCalledWith({ embeds: [{ description: 'Slow down' }] }, 'private');
});

test("one member's flood costs another nothing, and a long rest earns only one burst", async () => {
  const { clock, bot, flood } = stage(1);
  await flood(9, 0, 'ada');
  await flood(3, 0, 'bo');
  clock.ms += 3_600_000;
  await flood(9, 0, 'ada');
  expect(bot.handle).toHaveBeenCalledTimes(9);
});

test('a refusal suits the request, is private, and its loss is no error', async () => {
  const { responder, press, flood } = stage(1);
  await flood(3, 0);
  await press('ada', { input: { kind: 'autocomplete' } });
  expect(responder.suggest).toHaveBeenCalledWith([]);
  responder.reply.mockRejectedValue(new Error('Too late'));
  await press('ada', { allowed: { embeds: false } });
  expect(responder.reply).toHaveBeenCalledWith({ embeds: [{ description: 'Slow down' }] }, 'private');
});

test('only so many members are remembered', async () => {
  const { responder, press, flood } = stage(1);
  await flood(3, 0);
  for (let other = 0; other < 10_000; other++) await press(String(other));
  await press();
  expect(responder.reply).not.toHaveBeenCalled();
});

test('0 is no limit', async () => {
  const { bot, flood } = stage(0);
  await flood(100, 0);
  expect(bot.handle).toHaveBeenCalledTimes(100);
});
