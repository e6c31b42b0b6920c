import { expect, test, vi } from 'vitest';
import { Studio } from '../../../src/core/screens/studio.ts';
import { helpScreen, TOPICS } from '../../../src/features/help/help.ts';
import { createPainter } from '../../../src/pictures/painter.ts';
import { fitToChannel } from '../../../src/platform/chat/fit.ts';
import { MAX_CONTENT } from '../../../src/platform/chat/limits.ts';
import { content } from '../../core/services.ts';
import { decode } from '../../pictures/pixels.ts';
import { LANGUAGES, NO_FILES, PICTURES, PLAIN, recordingViewer } from '../adventure/screens/showing.ts';

async function sceneOf(topic) {
  const { viewer, scenes } = recordingViewer();
  await helpScreen(viewer, topic, true);
  return scenes[0];
}

const figuresIn = ({ cells }) => cells.flat().flatMap(({ figure }) => (figure ? (figure.place ?? 'monster') : []));

test('every page has a real picture, with alt text and a caption', async () => {
  const viewer = new Studio(content, createPainter(), { error: vi.fn() }).viewer('en', PICTURES);
  for (const topic of TOPICS) {
    const { embeds, files } = fitToChannel(await helpScreen(viewer, topic, false), PICTURES);
    expect((await decode(files[0].bytes)).width, topic).toBeGreaterThan(300);
    expect([embeds[0].image, files[0].alt]).toEqual([files[0].name, viewer.words.say(`help-${topic}.alt`)]);
    expect(embeds[0].footer).toContain(viewer.words.say(`help-${topic}.caption`));
  }
});

test.each(LANGUAGES)('without pictures every page in %s is whole, and has no caption', async (locale) => {
  for (const allowed of [NO_FILES, PLAIN]) {
    const { viewer } = recordingViewer(allowed, { locale });
    for (const topic of TOPICS) {
      const message = fitToChannel(await helpScreen(viewer, topic, true), allowed);
      expect(message.files).toBeUndefined();
      expect(message.content?.length ?? 0).toBeLessThan(MAX_CONTENT);
      expect(JSON.stringify(message)).not.toContain(viewer.words.say(`help-${topic}.caption`));
    }
  }
});

test('a picture is painted once for each language, again after a fault, and not given to who wants text', async () => {
  const fight = vi.fn(async ({ heading }) => Buffer.from(heading)).mockRejectedValueOnce(new Error('No canvas'));
  const studio = new Studio(content, { fight }, { error: vi.fn() });
  const shown = async (locale, boards) =>
    (await helpScreen(studio.viewer(locale, PICTURES, boards), 'duel', true)).files?.[0].bytes.toString();
  expect(await shown('de')).toBeUndefined();
  for (const locale of ['de', 'de']) expect(await shown(locale)).toBe('In Runde 1');
  for (const locale of ['es-ES', 'es-419']) expect(await shown(locale)).toMatch(/ronda 1/i);
  expect(await shown('de', 'text')).toBeUndefined();
  expect(fight).toHaveBeenCalledTimes(3);
});

test('the samples show what their captions say, whatever the tuning', async () => {
  const start = await sceneOf('start');
  expect([start.tasks, figuresIn(start)]).toEqual([{ value: 0, max: 2 }, ['monster', 'castle', 'crystal']]);
  expect(figuresIn(await sceneOf('explore'))).toEqual(['merchant', 'key', 'trap', 'door', 'camp', 'portal', 'riddle']);
  const { movers } = await sceneOf('movers');
  expect(movers.filter(({ next }) => next).map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(['wisp', 'prowler']),
  );
  expect(await sceneOf('fight')).toMatchObject({
    left: { last: { move: 'attack', lost: 0 } },
    right: { last: { move: 'feint' } },
    bubble: { likely: [{ move: 'attack' }] },
  });
  expect(await sceneOf('duel')).toMatchObject({
    left: { last: { move: 'guard' }, badge: { ready: true } },
    right: { last: { move: 'attack' }, badge: { ready: false } },
  });
  const { route, tileAt } = await sceneOf('daily');
  const stops = route.stops.map((stop) => tileAt(stop).figure.place ?? 'monster');
  expect(stops).toEqual(['crystal', 'key', 'door', 'monster', 'castle']);
  const { heading, party } = await sceneOf('raid');
  expect([heading, party.length, party.filter(({ hasChosen }) => hasChosen).length]).toEqual(['Round 2/10', 5, 2]);
  expect((await sceneOf('tournament')).heading).toBe('Semi-finals');
});
