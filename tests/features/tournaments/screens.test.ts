import { loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { Studio } from '../../../src/core/screens/studio.ts';
import { layOutBracket } from '../../../src/features/tournaments/picture/bracket.ts';
import { liveBouts } from '../../../src/features/tournaments/rules/standing.ts';
import { openPhase } from '../../../src/features/tournaments/rules/tournament.ts';
import { tournamentMessage } from '../../../src/features/tournaments/screens/message.ts';
import { createPainter } from '../../../src/pictures/painter.ts';
import { fitToChannel } from '../../../src/platform/chat/fit.ts';
import { content } from '../../core/services.ts';
import { LANGUAGES } from '../adventure/screens/showing.ts';
import { field, playedOut } from './rules/field.ts';

const rethrow = ({ err }) => {
  throw err;
};
const studio = new Studio(content, createPainter(), { error: rethrow });
const draw = (bracket, allowed = { embeds: true, files: true }, locale = 'en') =>
  tournamentMessage(studio.viewer(locale, allowed), {
    id: 'abcdefgh',
    phase: openPhase({ ...bracket, kind: 'drawn' }),
  });
const pictureOf = async (bracket) => (await draw(bracket)).files[0].bytes;

test.each(LANGUAGES)('with the longest names, the text form in %s fits and lists every live bout', async (locale) => {
  for (const name of ['*'.repeat(32), `א${'_'.repeat(31)}`, '𝕎'.repeat(32)]) {
    const first = field(
      32,
      () => name,
      () => 'warrior',
    );
    for (const bracket of playedOut(first, () => 'attack')) {
      for (const embeds of [true, false]) {
        const allowed = { embeds, files: false };
        const text = JSON.stringify(fitToChannel(await draw(bracket, allowed, locale), allowed));
        expect(text.match(/⏳ `/g) ?? []).toHaveLength(2 * liveBouts(bracket).length);
      }
    }
  }
});

test('without a picture, every result is written out, and a name formats nothing', async () => {
  const first = field(8, (seed) => `@everyone **${seed}`);
  const end = [...playedOut(first, (seed) => (seed % 2 ? 'attack' : 'feint'))].at(-1);
  const [{ description }] = (await draw(end, { embeds: true, files: false })).embeds;
  expect(description.match(/ beat | drew with /g)).toHaveLength(7);
  expect(description).not.toMatch(/@everyone| \*\*\d/);
});

test.each([2, 4, 8, 16, 32])('the plates of %i seats are inside the picture and clear of each other', async (seats) => {
  const layout = layOutBracket(seats);
  const { width, height } = await loadImage(await pictureOf(field(seats)));
  expect([width, height <= 660]).toEqual([576, true]);
  const plates = Array.from({ length: seats }, (_, seat) => layout.plate(seat));
  for (const a of plates) {
    expect(a.x + a.width <= width && a.y + a.height <= height).toBe(true);
    expect(plates.filter((b) => Math.abs(a.x - b.x) < a.width && Math.abs(a.y - b.y) < a.height)).toEqual([a]);
  }
});

test('a name that the fonts lack is drawn as the class, and stands in the alt text', async () => {
  const named = (name, other = name) =>
    field(
      2,
      (seed) => (seed === 0 ? name : other),
      () => 'queen',
    );
  const [kanji, plain, cyrillic] = await Promise.all(
    ['勇者', 'Queen', 'Ольга'].map((name) => pictureOf(named(name, 'Ada'))),
  );
  expect([kanji.equals(plain), cyrillic.equals(plain)]).toEqual([true, false]);
  expect((await draw(named('勇者'))).files[0].alt).toMatch(/2 entrants\. Final\. Unbeaten: 勇者 \(A\) and 勇者 \(B\)/);
});
