import { expect, it } from 'vitest';
import { meetDeadline } from '../../../src/core/jobs/jobs.ts';
import { BLUEPRINT_REVIEW_MS } from '../../../src/features/adventure/blueprints.ts';
import { createHero } from '../../../src/features/adventure/heroes.ts';
import { loadCurrentRun } from '../../../src/features/adventure/load.ts';
import { act, switchMap } from '../../../src/features/adventure/play.ts';
import { discardDraft } from '../../../src/features/uploads/answering.ts';
import { DRAFT_KEPT_MS } from '../../../src/features/uploads/drafts.ts';
import { playTest, publishDraft } from '../../../src/features/uploads/publishing.ts';
import { loadMap, removeMap } from '../../../src/features/uploads/shelf.ts';
import { mapServices, previewed } from './map-services.ts';

const EAST = { kind: 'step', direction: 'east' };
const HERO = { name: 'Ada', class: 'warrior' };

it('a forgotten draft leaves nothing behind', async () => {
  const { upload, pass, database } = mapServices();
  await upload('start o castle');
  await pass(DRAFT_KEPT_MS);
  const rows = (table) => database.prepare(`SELECT count(*) FROM ${table}`).pluck().get();
  expect(['documents', 'tags', 'tasks'].map(rows)).toEqual([0, 0, 0]);
});

it('the maps of replaced and discarded drafts go at once', async () => {
  const { upload, pass, stored, as } = mapServices();
  await upload('start castle');
  const { draftId } = await upload('start o castle');
  await pass();
  expect(stored('blueprint')).toBe(1);
  await discardDraft(as('admin'), draftId);
  await pass();
  expect(stored('blueprint')).toBe(0);
});

it("an old draft's deadline does not take the draft that has just replaced it", async () => {
  const { upload, counters, claim, services, as } = mapServices();
  await upload('start castle');
  counters.now += DRAFT_KEPT_MS;
  const [task] = await claim();
  const newer = await upload('start o castle');
  await meetDeadline(services, task, 0);
  expect(await publishDraft(as('admin'), previewed(newer))).toMatchObject({ version: 1 });
});

it('a published map is kept until it is removed', async () => {
  const { publishText, pass, stored, services, as, counters } = mapServices();
  await publishText('start castle');
  await pass();
  await pass(BLUEPRINT_REVIEW_MS);
  services.adventures.clear();
  expect((await loadMap(as('admin'), 'trail')).adventure.firstWorld.columns).toBe(2);
  await removeMap(as('admin'), 'trail', counters.now);
  await pass(BLUEPRINT_REVIEW_MS);
  expect(stored('blueprint')).toBe(0);
});

it('a run keeps its removed map, even parked, and lets it go once it is over', async () => {
  const { publishText, pass, stored, services, as, counters } = mapServices();
  await publishText('start castle');
  await createHero(as('ada'), { ...HERO, map: 'trail' });
  await switchMap(as('ada'), 'classic');
  await removeMap(as('admin'), 'trail', counters.now);
  await pass(BLUEPRINT_REVIEW_MS);
  services.adventures.clear();
  await switchMap(as('ada'), 'trail');
  await act(as('ada'), EAST);
  expect((await loadCurrentRun(as('ada'))).game.outcome).toBe('won');
  const before = stored('blueprint');
  await switchMap(as('ada'), 'classic');
  await pass(BLUEPRINT_REVIEW_MS);
  expect(stored('blueprint')).toBe(before - 1);
});

it('a play-test outlives its draft', async () => {
  const { upload, pass, stored, services, as } = mapServices();
  await playTest(as('admin'), previewed(await upload('start castle')), HERO);
  await pass(BLUEPRINT_REVIEW_MS);
  expect(stored('draft')).toBe(0);
  services.adventures.clear();
  await act(as('admin'), EAST);
  expect((await loadCurrentRun(as('admin'))).game.outcome).toBe('won');
});
