import { expect, test } from 'vitest';
import { createLog } from '../../../src/platform/runtime/log.ts';

function logged(fields, DATABASE_URL = 'postgres://me:p%22ss%23word@db/game') {
  const lines = [];
  const settings = { LOG_LEVEL: 'info', DISCORD_TOKEN: 'bot.token', DATABASE_URL };
  createLog(settings, { write: (line) => lines.push(line) }).error(fields, 'Failed');
  return JSON.parse(lines[0]);
}

test.each([
  ['Bot bot.token', 'Bot [secret]'],
  ['p"ss#word or p%22ss%23word', '[secret] or [secret]'],
  ['/api/v10/interactions/123/abc-DEF/callback', '/api/v10/interactions/123/[secret]/callback'],
  ['/webhooks/123/abc-DEF?wait=true', '/webhooks/123/[secret]?wait=true'],
  ['token aW50ZXJhY3Rpb246MTIz_x-y', 'token [secret]'],
  ['postgres://other:un@known@host/game', 'postgres://other:[secret]@host/game'],
  ['http://127.0.0.1:80/users/@me', 'http://127.0.0.1:80/users/@me'],
])('%s is logged as %s, at any depth', (text, safe) => {
  expect(logged({ deep: [{ text }] }).deep).toEqual([{ text: safe }]);
});

test('an error keeps its causes, and loses whatever hangs on it', () => {
  const err = Object.assign(new Error('Outer', { cause: new Error('bot.token') }), { code: 7, requestBody: 'Ada' });
  expect(logged({ err }).err).toEqual({
    type: 'Error',
    message: 'Outer: [secret]',
    code: 7,
    stack: expect.any(String),
  });
});

test('a password given as a parameter is hidden, and one like a level leaves the level alone', () => {
  const entry = logged({ detail: 'error' }, 'postgres://db/game?password=error');
  expect(entry).toEqual({ level: 'error', time: expect.stringMatching(/Z$/), detail: '[secret]', msg: 'Failed' });
});

test("a member's id is not logged with the key that holds it, and an interaction's id is", () => {
  const [key, interaction] = ['run/100000000000001111/2000000000000002222', '3000000000000003333'];
  const entry = logged({ deadline: key, interaction, err: new Error(`The save ${key} is damaged`) });
  expect(entry).toMatchObject({ deadline: 'run/…1111/…2222', interaction });
  expect(JSON.stringify(entry)).not.toContain('2000000000000002222');
});
