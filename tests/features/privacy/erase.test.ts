import { readdirSync, readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { declarationOf, personalOf } from '../../../src/core/feature.ts';
import { meetDeadline } from '../../../src/core/jobs/jobs.ts';
import { createHero, loadHero } from '../../../src/features/adventure/heroes.ts';
import { accept, challenge } from '../../../src/features/duels/challenges.ts';
import { eraseMember, exportMember } from '../../../src/features/privacy/member-data.ts';
import { testServices } from '../../core/services.ts';

const ADA = '111222333';
const VENUE = { channelId: 'channel', locale: 'en-US', allowed: { embeds: true, files: true } };

async function midDuel() {
  const game = testServices();
  const { as, database } = game;
  for (const session of [as(ADA), as(ADA, 'other'), as('bo')])
    await createHero(session, { name: session.memberId === ADA ? 'Zyx' : 'Bo', class: 'warrior' });
  const { id } = await challenge(as(ADA), { opponent: { id: 'bo' }, stake: 10, mode: 'rated' }, VENUE);
  await accept(as('bo'), id);
  const tables = database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
  const dump = () => JSON.stringify(tables.map((table) => database.prepare(`SELECT * FROM ${table}`).all()));
  return { ...game, dump };
}

test.each([1, 2, 3])('an erasure that is cut short after %i commits is finished by its deadline', async (allowed) => {
  const { as, services, counters, dump } = await midDuel();
  const { store } = services;
  const { commit } = store;
  let left = allowed;
  const crash = vi.spyOn(store, 'commit').mockImplementation(async (changes) => {
    if (left-- <= 0) throw new Error('Crash');
    return commit(changes);
  });
  await expect(eraseMember(as(ADA))).rejects.toThrow('Crash');
  crash.mockRestore();
  expect(dump()).toContain(ADA);

  counters.now += 5000;
  for (const task of await store.claim('deadlines', counters.now, counters.now + 1, 10))
    await meetDeadline(services, task, 0);
  expect(dump()).not.toMatch(/111222333|Zyx/);
  expect([await store.balance('member/bo/guild'), await store.balance('mint')]).toEqual([60, -60]);
});

test('a repeated delivery of Confirm spares the hero who was made since', async () => {
  const { as } = await midDuel();
  const press = as(ADA);
  await eraseMember(press);
  await createHero(as(ADA), { name: 'Anew', class: 'queen' });
  await eraseMember(press);
  expect((await loadHero(as(ADA))).hero.name).toBe('Anew');
});

test('damaged saves stop neither an export nor an erasure', async () => {
  const { as, database, dump } = await midDuel();
  database.exec(`UPDATE documents SET body = 'Zyx{' WHERE key LIKE 'match/%' OR key LIKE 'run/guild/${ADA}/%'`);
  const { documents } = JSON.parse(`${await exportMember(as(ADA))}`);
  expect(documents.filter(({ data }) => typeof data === 'string')).toEqual([
    { kind: 'match', server: 'guild', data: 'unreadable' },
    { kind: 'run', server: 'guild', data: 'Zyx{' },
  ]);
  await eraseMember(as(ADA));
  expect(dump()).not.toMatch(/111222333|Zyx/);
});

test('every kind of document is declared, and can be exported and erased if it is tagged with members', async () => {
  const folder = new URL('../../../src/', import.meta.url);
  const files = readdirSync(folder, { recursive: true }).filter((file) => /^(core|features).*\.ts$/.test(file));
  const declaring = files.filter((file) => readFileSync(new URL(file, folder), 'utf8').includes(': DocumentKind<'));
  const modules = await Promise.all(declaring.map((file) => import(new URL(file, folder).href)));
  const kinds = modules.flatMap(Object.values).filter((kind) => kind?.schema && kind.tags);
  const { services } = testServices();
  for (const kind of kinds) expect(declarationOf(services, kind.name)?.kind, kind.name).toBe(kind);
  const personal = kinds.filter((kind) => /memberKey/.test(kind.tags));
  expect(personal.length).toBeGreaterThan(10);
  for (const kind of personal) expect(personalOf(services, kind.name).kind).toBe(kind);
});
