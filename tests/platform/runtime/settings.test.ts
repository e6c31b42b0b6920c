import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { loadSettings } from '../../../src/platform/runtime/settings.ts';

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'wanderhold-settings-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

function load(file, environment = {}) {
  writeFileSync(join(folder, '.env'), file);
  return loadSettings(environment, folder);
}

test('no setting is needed, and the example file changes none', () => {
  const defaults = loadSettings({}, folder);
  const DATABASE_PATH = join(folder, 'wanderhold.db');
  expect(defaults).toMatchObject({ PORT: 3000, LOG_LEVEL: 'info', DUEL_TURN_SECONDS: 60, DATABASE_PATH });
  expect(defaults.DISCORD_TOKEN).toBeUndefined();
  expect(load(readFileSync(new URL('../../../.env.example', import.meta.url)))).toEqual(defaults);
});

test('the environment comes before the file, and an empty token there chooses the playground', () => {
  const settings = load('PORT=1\nLOG_LEVEL=WARN\nDISCORD_TOKEN=abc', { PORT: '0', DISCORD_TOKEN: '' });
  expect([settings.PORT, settings.LOG_LEVEL, settings.DISCORD_TOKEN]).toEqual([0, 'warn', undefined]);
});

const PLAIN = 'DISCORD_TOKEN=a.B-c_1\r\nPORT=4000\r\n';

test.each([
  ['Windows line ends', PLAIN],
  ['a byte-order mark', `\ufeff${PLAIN}`],
  ['UTF-16', Buffer.from(`\ufeff${PLAIN}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${PLAIN}`, 'utf16le').swap16()],
  ['spaces, comments and export', 'export DISCORD_TOKEN = a.B-c_1 # mine\n  PORT=4000  '],
  ['quotes of any kind', 'DISCORD_TOKEN=“a.B-c_1”\nPORT="4000"'],
  ['small letters', 'discord_token=a.B-c_1\nport=4000'],
  ['the word Bot', 'DISCORD_TOKEN=Bot a.B-c_1\nPORT=4000'],
])('a file with %s is read', (_, file) => {
  expect(load(file)).toMatchObject({ DISCORD_TOKEN: 'a.B-c_1', PORT: 4000 });
});

test('the database lies relative to the folder, or to home after a tilde', () => {
  expect(load('DATABASE_PATH=saves/café 1.db').DATABASE_PATH).toBe(resolve(folder, 'saves/café 1.db'));
  expect(load('DATABASE_PATH=~/game.db').DATABASE_PATH).toBe(join(homedir(), 'game.db'));
});

test.each([
  ['in double quotes, where \\n is a line break', 'DATABASE_PATH="C:\\new\\game.db"', /DATABASE_PATH.*single quotes/],
  ['in an old encoding', Buffer.from('DATABASE_PATH=café.db', 'latin1'), /DATABASE_PATH.*UTF-8/],
])('a path %s is refused, as it would begin an empty game elsewhere', (_, file, error) => {
  expect(() => load(file)).toThrow(error);
});

test('a folder named .env, as Python makes, holds no settings', () => {
  mkdirSync(join(folder, '.env'));
  expect(loadSettings({ PORT: '1' }, folder).PORT).toBe(1);
});

test.each([
  'PORT=abc',
  'PORT=65536',
  'PORT=3,000',
  'DUEL_TURN_SECONDS=0',
  'DUEL_TURN_SECONDS=1.5',
  'LOG_LEVEL=loud',
  'SHARDS=first',
  'SHARDS=[]',
  'SHARDS=3-1',
  'SHARDS=0-99999999999',
  'SHARD_COUNT=0',
  'METRICS_PORT=0x50',
  'METRICS_HOST=http://0.0.0.0',
  'PRESSES_PER_SECOND=-1',
  'DISCORD_API_URL=localhost:80',
])('%s is refused in one sentence that names it', (line) => {
  expect(() => load(line)).toThrow(new RegExp(`^${line.split('=')[0]} must be .*\\.env.*$`));
});

test('every wrong setting is named at once, and a token is never repeated', () => {
  expect(() => load('PORT=x\nDISCORD_TOKEN=my secret')).toThrow(/^DISCORD_TOKEN (?!.*secret).*\nPORT .*$/);
});

test.each([
  'postgres://me:secret@localhost/game',
  'postgresql://me:p%23ss@db.example:5433/game?sslmode=require',
  'postgres://me@/game?host=/run/postgresql',
])('DATABASE_URL may be %s', (url) => {
  expect(load(`DATABASE_URL=${url} # mine`).DATABASE_URL).toBe(url);
});

test.each([
  'mysql://me:secret@localhost/game',
  'postgres://me:secret/1@localhost/game',
  'postgres://me:123#secret@localhost/game',
  '"postgres://me:123#secret@localhost/game"',
])('DATABASE_URL=%s is refused in one sentence, without its password', (url) => {
  expect(() => load(`DATABASE_URL=${url}`)).toThrow(/^DATABASE_URL (?!.*secret).*$/);
});

test('a # in a path is kept in quotes, and refused without them rather than cut off', () => {
  expect(load("DATABASE_PATH='game#2.db'").DATABASE_PATH).toBe(join(folder, 'game#2.db'));
  expect(() => load('DATABASE_PATH=game#2.db')).toThrow(/DATABASE_PATH.*quote/);
});

test.each(['http://localhost/api/', 'http://localhost/api/v10'])('the API at %s loses its ending', (url) => {
  expect(load(`DISCORD_API_URL=${url}`).DISCORD_API_URL).toBe('http://localhost/api');
});

test.each([
  ['', undefined, undefined],
  ['SHARDS=[0,1]', [0, 1], 2],
  ['SHARDS=3, 2\nSHARD_COUNT=4', [2, 3], 4],
  ['SHARDS=0-3\nSHARD_COUNT=8', [0, 1, 2, 3], 8],
  ['SHARDS="[5, 0-1, 1]"\nSHARD_COUNT=8', [0, 1, 5], 8],
  ['SHARD_COUNT=3', [0, 1, 2], 3],
])('%j gives the shards %j of %j', (file, shards, count) => {
  const { SHARDS, SHARD_COUNT } = load(file);
  expect([SHARDS, SHARD_COUNT]).toEqual([shards, count]);
});

test.each(['SHARDS=2-3', 'SHARDS=3\nSHARD_COUNT=3'])('%j is refused, as shard 3 is beyond the count', (file) => {
  expect(() => load(file)).toThrow(/^SHARD_COUNT must be above 3/);
});
