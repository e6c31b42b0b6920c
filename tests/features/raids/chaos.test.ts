import fc from 'fast-check';
import { expect, test } from 'vitest';
import { memberKey } from '../../../src/core/documents.ts';
import { Transaction, transact } from '../../../src/core/transaction.ts';
import { forgetRaider } from '../../../src/features/raids/party.ts';
import { RAID } from '../../../src/features/raids/raids.ts';
import { content, GUILD } from '../../core/services.ts';
import { DAY, names, openLair, TURN } from './lair.ts';

const MEMBERS = names(4);
const member = fc.constantFrom(...MEMBERS);
const label = fc.constantFrom('Join', 'Start now', 'Attack', 'Guard', 'Feint', 'Power');
const action = fc.oneof(
  { weight: 3, arbitrary: fc.record({ kind: fc.constant('call'), member }) },
  {
    weight: 12,
    arbitrary: fc.record({
      kind: fc.constant('press'),
      member,
      label,
      age: fc.constantFrom(0, 0, 0, 3),
      copies: fc.constantFrom(1, 2),
    }),
  },
  { weight: 3, arbitrary: fc.record({ kind: fc.constant('wait') }) },
  { weight: 1, arbitrary: fc.record({ kind: fc.constantFrom('erase', 'restart'), member }) },
);

const idsIn = (lair) => lair.keys('raid').map((key) => key.split('/')[2]);

async function perform(lair, { kind, member, label, age, copies }) {
  if (kind === 'call') return lair.run(member, 'raid');
  if (kind === 'wait') return lair.pass(TURN);
  if (kind === 'restart') return lair.restart(TURN);
  if (kind === 'erase')
    return Promise.all(idsIn(lair).map((id) => transact(lair.as(member), (tx) => forgetRaider(tx, id, member))));
  const view = lair.history.filter(({ buttons }) => buttons.some((each) => each.label === label)).at(-1 - age);
  return view && lair.press(member, view, label, copies);
}

/** Notes, from the commits themselves, who had fought enough in each raid when it was first stored as won. */
function watchWins(lair) {
  const wins = new Map();
  const { store } = lair.services;
  const { commit } = store;
  store.commit = async (change) => {
    const outcome = await commit(change);
    for (const { key, body } of outcome === 'committed' ? change.writes : []) {
      if (body.raid?.result === 'won' && !wins.has(key))
        wins.set(
          key,
          body.raid.raiders.filter(({ fought }) => fought >= Math.min(content.raids.roundsForPay, body.raid.round)),
        );
    }
    return outcome;
  };
  return wins;
}

test('random joins, presses, time-outs, restarts and erasures, some at once, keep the gold right and end every raid', async () => {
  const endings = new Set();
  const batches = fc.array(fc.array(action, { minLength: 1, maxLength: 3 }), { minLength: 25, maxLength: 50 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(8, 30, 900), batches, async (health, all) => {
      const lair = await openLair({ health, heroes: {} });
      const wins = watchWins(lair);
      const stored = () => Promise.all(idsIn(lair).map((id) => new Transaction(lair.as('')).read(RAID, id)));
      for (const batch of all) {
        await Promise.all(batch.map((each) => perform(lair, each)));
        const live = (await stored()).filter(({ raid }) => !raid.result);
        expect(live.length).toBe(lair.keys('lair').length);
      }
      for (let turn = 0; turn < 5; turn++) await lair.pass(2 * TURN);
      for (const { raid } of await stored()) endings.add(raid.result);

      for (const id of MEMBERS) {
        const won = [...wins.values()].filter((party) => party.some(({ memberId }) => memberId === id)).length;
        const paid = lair.payments().filter(({ target }) => target === memberKey(GUILD, id));
        expect(paid.map(({ amount }) => amount)).toEqual(content.raids.pay.slice(0, won));
      }
      await lair.pass(2 * DAY);
      const left = lair.keys('%').filter((key) => key !== 'secret//game');
      expect([left, lair.database.prepare('SELECT * FROM tasks').all(), lair.errors]).toEqual([[], [], []]);
    }),
    { numRuns: 30 },
  );
  expect(endings).not.toContain(undefined);
  expect([...endings]).toEqual(expect.arrayContaining(['won', 'abandoned']));
});
