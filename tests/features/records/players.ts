import { expect } from 'vitest';
import { dayOf } from '../../../src/core/calendar.ts';
import { Transaction } from '../../../src/core/transaction.ts';
import { loadCurrentRun } from '../../../src/features/adventure/load.ts';
import { act } from '../../../src/features/adventure/play.ts';
import { readStoredRun } from '../../../src/features/adventure/slots.ts';
import { loadReport, openDaily } from '../../../src/features/daily/attempts.ts';
import { ensureDaily } from '../../../src/features/daily/days.ts';
import { findBoard } from '../../../src/features/leaderboards/boards.ts';
import { loadEntries } from '../../../src/features/leaderboards/entries.ts';
import { loadRoute } from '../../../src/features/leaderboards/routes.ts';
import { recordReportOf } from '../../../src/features/records/records.ts';
import { proveMap } from '../../../src/maps/check/proof/prove.ts';
import { dailyDungeon } from '../../../src/maps/generate/daily.ts';
import { hashOf } from '../../../src/maps/hash.ts';
import { content, GUILD } from '../../core/services.ts';
import { blueprintOf } from '../adventure/screens/showing.ts';
import { mapServices } from '../uploads/map-services.ts';

export const DAY = 86_400_000;
export const MONDAY = '2027-01-11';

const steps = (letters: string) =>
  [...letters].map((letter) => ({ kind: 'step', direction: { n: 'north', s: 'south', e: 'east', w: 'west' }[letter] }));

/** The actions with which the map check wins a map, for each class. */
export const solutionsOf = (blueprint) => proveMap(blueprint, content.rules).replays;

const corridor = blueprintOf('o start crystal crystal castle');
/** In place of a generated dungeon, where a test is about days and not maps: `eee` wins it. */
export const corridorDaily = async () => ({ blueprint: corridor, hash: hashOf(corridor), par: 3, difficulty: 'easy' });
export const generatedDaily = async (day, seed = day) => dailyDungeon(day, seed, content.rules);

/** The test services at noon on a Monday, and members who play in them. */
export function rankedGame(makeDaily = corridorDaily) {
  const game = mapServices();
  const { services, counters, as } = game;
  services.makeDaily = makeDaily;
  counters.now = Date.parse(`${MONDAY}T12:00:00Z`);

  function member(id: string, { guild = GUILD, heroClass = 'warrior' } = {}) {
    const session = () => as(id, guild);
    const hero = { name: `${id} of ${guild}`, class: heroClass };
    const self = {
      session,
      hero,
      look: () => loadCurrentRun(session()),
      async record() {
        const tx = new Transaction(session());
        return recordReportOf(tx, (await readStoredRun(tx, id)).saved);
      },
      report: (day = dayOf(counters.now)) => loadReport(session(), day),
      board: async (key, page = 0) => loadEntries(session(), await findBoard(session(), key), page),
      route: async (key, whose = id) => loadRoute(session(), await findBoard(session(), key), whose),
      async open(wish = {}) {
        await ensureDaily(services, dayOf(counters.now));
        return openDaily(session(), dayOf(counters.now), { hero, ...wish });
      },
      async play(actions) {
        for (const action of actions) expect((await act(session(), action)).refusal).toBeUndefined();
      },
      walk: (letters) => self.play(steps(letters)),
      async daily(letters = 'eee') {
        expect(await self.open()).toEqual({ kind: 'playing' });
        await self.walk(letters);
      },
    };
    return self;
  }
  return { ...game, member };
}

export const placesOf = ({ rows }) => rows.map(({ place, memberId }) => `${place} ${memberId}`);
