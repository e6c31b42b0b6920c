import { expect, test } from 'vitest';
import { MAX_NAME_LENGTH } from '../../../src/engine/entities/heroes.ts';
import { MAX_MAP_NAME } from '../../../src/engine/run/map-name.ts';
import { World } from '../../../src/engine/run/world.ts';
import { MAX_MAPS, MAX_VERSIONS } from '../../../src/features/adventure/library.ts';
import { runScreen } from '../../../src/features/adventure/screens/screen.ts';
import { shownRunOf } from '../../../src/features/adventure/showing.ts';
import { resultScreen, sharedResult } from '../../../src/features/daily/screens.ts';
import { mapBoardKey } from '../../../src/features/leaderboards/controls.ts';
import { routeScreen } from '../../../src/features/leaderboards/screens/route.ts';
import { entriesScreen } from '../../../src/features/leaderboards/screens/screen.ts';
import { recordEnding } from '../../../src/features/records/mode.ts';
import { playBack } from '../../../src/features/records/replays.ts';
import { routeOf } from '../../../src/features/records/route.ts';
import { layOut } from '../../../src/pictures/overview/layout.ts';
import { createPainter } from '../../../src/pictures/painter.ts';
import { fitToChannel } from '../../../src/platform/chat/fit.ts';
import { ownedBy } from '../../../src/platform/chat/ownership.ts';
import { content } from '../../core/services.ts';
import { changedPixels, decode } from '../../pictures/pixels.ts';
import { overview } from '../../pictures/scenes.ts';
import { begin, blueprintOf, NO_FILES, PICTURES, PLAIN, recordingViewer } from '../adventure/screens/showing.ts';

const HERO = '*'.repeat(MAX_NAME_LENGTH);
const MEMBER = '9'.repeat(20);
const DAY = '2027-09-27';
const maps = Array.from({ length: MAX_MAPS }, (_, index) => ({
  name: `${index}`.padEnd(MAX_MAP_NAME, 'w'),
  origin: 'server',
}));
const map = { ...maps[0], hash: 'hash' };
const versions = Array.from({ length: MAX_VERSIONS }, (_, index) => 1000 + index);
const mapBoard = { key: mapBoardKey(map.name, 1000), kind: 'map', map, version: 1000, versions };
const resultOf = (outcome) => ({
  ...{ day: DAY, class: 'queen', outcome },
  ...{ turns: 8000, par: 84, tasks: { done: 4, all: 6 }, points: 200 },
});
const OUTCOMES = ['won', 'fallen', 'abandoned'];
const BOARDS = [
  [mapBoard, { kind: 'map', class: 'queen', turns: 8000 }],
  [
    { key: `week/${DAY}`, kind: 'week', day: DAY },
    { kind: 'week', points: 1400, days: 7 },
  ],
  ...OUTCOMES.map((each) => [
    { key: `daily/${DAY}`, kind: 'daily', day: DAY },
    { kind: 'daily', result: resultOf(each) },
  ]),
];

function fullPage(feat) {
  const entry = (index) => ({ memberId: `${index}`.padEnd(20, '8'), place: 99_990 + index, name: HERO, feat });
  const rows = Array.from({ length: 10 }, (_, index) => entry(index));
  return { page: 9998, pages: 10_000, size: 100_000, rows, own: entry(10) };
}

test.each(content.catalogue.languages)(
  "the fullest boards, results and routes keep within Discord's limits in $name",
  async ({ code }) => {
    const world = new World(blueprintOf('start camp castle crystal'), content.rules);
    const retraced = {
      route: routeOf(await playBack(world, 'hash', 'queen', 'ew'.repeat(40))),
      ...{ world, class: 'queen', outcome: 'abandoned', turns: 80 },
      map,
      memberId: MEMBER,
      name: HERO,
    };
    const { showing, play } = begin(blueprintOf('start crystal castle'), { name: HERO, map: map.name });
    play({ kind: 'step', direction: 'east' }, { kind: 'step', direction: 'east' });
    const record = { turns: 8000, place: 99_999, entrants: 100_000, isNew: false };

    for (const allowed of [PICTURES, NO_FILES, PLAIN]) {
      const viewer = { ...recordingViewer(allowed).viewer, words: content.catalogue.for(code) };
      const messages = [
        await routeScreen(viewer, mapBoard, 9999, retraced),
        ownedBy(
          MEMBER,
          await runScreen(
            viewer,
            shownRunOf(viewer, { ...showing, ending: () => recordEnding(viewer, map.name, false, record) }),
          ),
        ),
      ];
      for (const isCurrent of [true, false]) {
        for (const [board, feat] of BOARDS)
          messages.push(entriesScreen(viewer, { ...board, isCurrent }, fullPage(feat), maps));
        for (const outcome of OUTCOMES) {
          const report = { ...record, result: resultOf(outcome), streak: 365, isShared: false, isToday: isCurrent };
          messages.push(
            resultScreen(viewer, report),
            sharedResult(viewer, { memberId: MEMBER, name: '*'.repeat(32) }, report),
          );
        }
      }
      for (const message of messages) expect(() => fitToChannel(message, allowed)).not.toThrow();
    }
  },
);

test('a route is drawn through the cells that were walked, and not across a jump', async () => {
  const scene = overview(7, 3, { tileAt: () => ({ terrain: 'ground' }), start: undefined });
  const cells = [0, 1, 2, 5, 6].map((x) => ({ x, y: 1 }));
  const painter = createPainter();
  const plain = await decode(painter.overview(scene));
  const drawn = await decode(painter.overview({ ...scene, route: { cells, stops: [] } }));
  const { map: box, cell } = layOut(scene);
  const isMarked = (x) =>
    changedPixels(plain, drawn, { x: box.x + x * cell, y: box.y + cell, width: cell, height: cell }).length > 0;
  expect([0, 1, 2, 3, 4, 5, 6].filter(isMarked)).toEqual([0, 1, 2, 5, 6]);
});
