// Writes the fixture of the present schema and save format: npx tsx tests/saves/record.ts [--postgres]
// Run it once for each new version. It refuses to replace a fixture, which has to stay as its release wrote it.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { dayOf } from '../../src/core/calendar.ts';
import { SAVE_FORMAT } from '../../src/core/documents.ts';
import { changePreferences } from '../../src/core/preferences.ts';
import { changeServer } from '../../src/core/server-settings.ts';
import { createHero } from '../../src/features/adventure/heroes.ts';
import { act, switchMap } from '../../src/features/adventure/play.ts';
import { openDaily } from '../../src/features/daily/attempts.ts';
import { ensureDaily } from '../../src/features/daily/days.ts';
import { openDoor } from '../../src/features/door/door.ts';
import { accept, challenge } from '../../src/features/duels/challenges.ts';
import { chooseInDuel, yieldDuel } from '../../src/features/duels/matches.ts';
import { beginSpar, loadSpar, playSpar } from '../../src/features/duels/sparring.ts';
import { openRaid, startRaid, takePart } from '../../src/features/raids/party.ts';
import { startAnnouncing } from '../../src/features/settings/announcements.ts';
import { chooseInTournament } from '../../src/features/tournaments/bouts.ts';
import { joinTournament, openTournament, startTournament } from '../../src/features/tournaments/entries.ts';
import { loadUpload } from '../../src/features/uploads/loading.ts';
import { publishDraft } from '../../src/features/uploads/publishing.ts';
import { SCHEMA_VERSION } from '../../src/platform/store/migrations.ts';
import { openStore } from '../../src/platform/store/open.ts';
import { testServices } from '../core/services.ts';
import { corridorDaily } from '../features/records/players.ts';
import { FERRY_FOLDER, filesOf, zipOf } from '../maps/make-zip.ts';
import { startPostgres } from '../platform/store/postgres-server.ts';

const MINE = `---
name: Old Mine
theme: crypt
level: 2
riddles: [{ question: What is dug?, answers: [Ore] }]
monsters: { mole: { strength: 9, intelligence: 4, armour: 5, health: 12, habits: AG } }
---
start merchant key   riddle door castle
wisp  o        chest mole   wall water
o     ammo     water prowler wall spitter`;
const VENUE = { channelId: 'channel', messageId: 'message', locale: 'en-US', allowed: { embeds: true, files: true } };

const { as, database, services } = testServices();
const postgres = process.argv.includes('--postgres') && (await startPostgres());
const DATABASE_URL = postgres && (await postgres.createDatabase());
if (postgres) services.store = await openStore({ DATABASE_URL });
const step = (member, direction) => act(as(member), { kind: 'step', direction });
const upload = (fileName, text) => loadUpload(as('admin'), { fileName, bytes: Buffer.from(text) });
const issue = async (from, to, stake) =>
  (await challenge(as(from), { opponent: { id: to }, stake, mode: 'rated' }, VENUE)).id;

const mine = await upload('mine.txt', MINE);
await publishDraft(as('admin'), { draft: mine.draftId, hash: mine.check.hash });
await upload('unfinished.txt', 'start K castle');

await createHero(as('fighter'), { name: 'Fighter', class: 'warrior' });
await switchMap(as('fighter'), 'classic');
for (const direction of ['south', 'east', 'south']) await step('fighter', direction);
await act(as('fighter'), { kind: 'fight', move: 'guard' });

await createHero(as('miner'), { name: 'Miner', class: 'queen', map: 'old-mine' });
await step('miner', 'east');
for (const item of ['lantern', 'tonic']) await act(as('miner'), { kind: 'buy', item });
for (const direction of ['east', 'east']) await step('miner', direction);
await act(as('miner'), { kind: 'answer', text: 'coal' });

const ended = await issue('fighter', 'miner', 5);
await accept(as('miner'), ended);
for (const member of ['fighter', 'miner']) await chooseInDuel(as(member), { id: ended, move: 'attack' });
await yieldDuel(as('miner'), ended);
const live = await issue('miner', 'fighter', 10);
await accept(as('fighter'), live);
await chooseInDuel(as('miner'), { id: live, move: 'feint' });

await createHero(as('pupil'), { name: 'Pupil', class: 'wizard' });
await issue('pupil', 'newcomer', 0);
await beginSpar(as('pupil'));
await playSpar(as('pupil'), { id: (await loadSpar(as('pupil'))).id, round: 1, move: 'guard' });

await changePreferences(as('runner'), { boards: 'text', language: 'de' });
await changeServer(as('admin'), { adventures: 'public', channels: ['channel'], stakeCap: 25 });
await startAnnouncing(as('admin'), 'channel', 'es-ES');
await openDoor(as('admin'), VENUE);

const lane = await loadUpload(as('maker'), { fileName: 'lane.txt', bytes: Buffer.from('start crystal castle') });
await publishDraft(as('maker'), { draft: lane.draftId, hash: lane.check.hash });
await createHero(as('runner'), { name: 'Runner', class: 'warrior', map: 'lane' });
for (const direction of ['east', 'east']) await step('runner', direction);

const ferry = await loadUpload(as('author'), { fileName: 'ferry.zip', bytes: zipOf(filesOf(FERRY_FOLDER)) });
await publishDraft(as('author'), { draft: ferry.draftId, hash: ferry.check.hash });
await createHero(as('reader'), { name: 'Reader', class: 'wizard', map: 'the-last-ferry' });
await act(as('reader'), { kind: 'choose', option: 0 });
for (const direction of ['east', 'east']) await step('reader', direction);

services.makeDaily = corridorDaily;
const today = dayOf(services.now());
await ensureDaily(services, today);
await openDaily(as('runner'), today);
for (const direction of ['east', 'east', 'east']) await step('runner', direction);
await openDaily(as('walker'), today, { hero: { name: 'Walker', class: 'queen' } });
await step('walker', 'east');

const raid = await openRaid(as('runner'), VENUE, 'kraken');
await startRaid(as('runner'), raid.id);
await takePart(as('heroless'), { id: raid.id, choice: { round: 1, move: 'guard' } });

const tournament = await openTournament(as('admin'), 10, VENUE);
for (const member of ['runner', 'walker']) await joinTournament(as(member), tournament.id);
await startTournament(as('admin'));
await chooseInTournament(as('walker'), { id: tournament.id, beat: 1, move: 'feint' });

function dumpSqlite() {
  const literal = (value) => (typeof value === 'string' ? `'${value.replaceAll("'", "''")}'` : value);
  const parts = database.prepare('SELECT type, name, sql FROM sqlite_schema WHERE sql IS NOT NULL').all();
  const statements = parts.flatMap(({ type, name, sql }) => {
    const rows = type === 'table' ? database.prepare(`SELECT * FROM ${name}`).raw().all() : [];
    return [sql, ...rows.map((row) => `INSERT INTO ${name} VALUES (${row.map(literal).join(', ')})`)];
  });
  return `${[...statements, `PRAGMA user_version = ${SCHEMA_VERSION}`].join(';\n')};\n`;
}

async function dumpPostgres() {
  const dump = execFileSync('pg_dump', ['--inserts', '--no-owner', DATABASE_URL]);
  await services.store.close();
  await postgres.close();
  // Comments, empty lines and psql's own commands.
  return `${dump}`.replace(/^(--.*|\\.*|)\n/gm, '');
}

const name = `schema-${SCHEMA_VERSION}-format-${SAVE_FORMAT}${postgres ? '.postgres' : ''}.sql`;
writeFileSync(new URL(name, import.meta.url), postgres ? await dumpPostgres() : dumpSqlite(), { flag: 'wx' });
