import { expect, test } from 'vitest';
import { moveName } from '../../../src/core/screens/sheets.ts';
import { Studio } from '../../../src/core/screens/studio.ts';
import { MOVES } from '../../../src/engine/combat/move.ts';
import { HERO_CLASSES } from '../../../src/engine/entities/sheet.ts';
import { openRaidView } from '../../../src/features/raids/rules/raid.ts';
import { raidCopy, raidMessage } from '../../../src/features/raids/screens/message.ts';
import { fitText } from '../../../src/pictures/drawing/text.ts';
import { labelStyle } from '../../../src/pictures/fight/bubble.ts';
import { createPainter } from '../../../src/pictures/painter.ts';
import { fitToChannel } from '../../../src/platform/chat/fit.ts';
import { content } from '../../core/services.ts';
import { partyOf, rules } from './rules/players.ts';

const log = { error: ({ err }) => expect.unreachable(err.stack) };
const studio = new Studio(content, createPainter(), log);
const LAST = {
  move: 'attack',
  wasBluff: true,
  dealt: 600,
  taken: 400,
  covered: 99,
  breached: 99,
  healed: 99,
  fell: 9,
  rose: 9,
};

/** The wordiest that a raid can be, with ids of twenty digits. */
function fullest(size, boss, more) {
  const raid = partyOf(
    Array.from({ length: size }, (_, index) => HERO_CLASSES[index % 3]),
    boss,
  );
  const figures = { charges: 2, dealt: 199, paid: 20, last: 'guard', name: '*'.repeat(32), isStandIn: true };
  const raiders = raid.raiders.map((raider, index) => ({
    ...raider,
    ...figures,
    memberId: `${10n ** 19n + BigInt(index)}`,
  }));
  return {
    id: 'abcdefgh',
    turnEnds: 1_800_000_000_000,
    ownChoice: 'guard',
    raid: openRaidView(rules, { ...raid, raiders, ...more }),
  };
}

test.each([
  ['its first round', { isGathering: true }],
  ['its last round', { round: rules.rounds, last: LAST, silences: 1 }],
  ['a victory', { last: LAST, result: 'won' }],
])("a party in %s fits Discord's limits, and is listed whole even in plain text", async (_, more) => {
  for (const { code } of content.catalogue.languages) {
    for (const [size, embeds, mentions] of [
      [25, true, 25],
      [25, false, 0],
      [6, false, 6],
    ]) {
      const allowed = { embeds, files: false };
      const [viewer, view] = [studio.viewer(code, allowed), fullest(size, 'colossus', more)];
      const copy = await raidCopy(viewer, view, view.raid.raiders[0].memberId, 'raid-refusal-stale');
      for (const message of [copy, await raidMessage(viewer, view)]) {
        const text = JSON.stringify(fitToChannel(message, allowed));
        expect(text.match(/… \([A-Z]\) (<@\d{20}> )?(❤️|💥)/g), code).toHaveLength(size);
        expect(text.match(/<@\d{20}>/g) ?? []).toHaveLength(mentions);
      }
    }
  }
});

test('every boss is painted, with words for a screen reader, and each size of party looks different', async () => {
  const viewer = studio.viewer('en', { embeds: true, files: true });
  const views = Object.keys(rules.bosses).flatMap((boss) =>
    [1, 2, 6, 12, 24, 25].map((size) => fullest(size, boss, { last: LAST, health: 9, maxHealth: 99 })),
  );
  const files = await Promise.all(views.map(async (view) => (await raidMessage(viewer, view)).files[0]));
  expect(new Set(files.map(({ bytes }) => bytes.toString('base64'))).size).toBe(views.length);
  expect(files[5].alt).toMatch(/^Rime Colossus \(Health 9\/99\) faces a party of 25, with 25 standing\. \w+/);
});

test.each(content.catalogue.languages)("a tell's moves are drawn whole in $code", ({ code }) => {
  const viewer = studio.viewer(code, { embeds: true, files: true });
  for (const move of MOVES.map((each) => moveName(viewer, each))) {
    const asked = viewer.words.say('raid-picture-likely', { move });
    expect([fitText(move, labelStyle(2)).lines, fitText(asked, labelStyle(1)).lines]).toEqual([[move], [asked]]);
  }
});
