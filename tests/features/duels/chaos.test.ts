import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DeliveryError } from '../../../src/platform/chat/frontend.ts';
import { CHALLENGE, member, openHall, PURSE, TURN } from './hall.ts';

const IDS = ['ada', 'bo', 'cy', 'dee'];
const anyone = fc.constantFrom(...IDS);
const copies = fc.constantFrom(1, 1, 2);
const weighted = (weight, kind, fields) => ({ weight, arbitrary: fc.record({ kind: fc.constant(kind), ...fields }) });

const anyStep = fc.oneof(
  weighted(4, 'challenge', {
    id: anyone,
    opponent: anyone,
    stake: fc.constantFrom(-1, 0, 5, 20, PURSE, PURSE + 1),
    mode: fc.constantFrom('rated', 'heroic'),
    copies,
  }),
  weighted(14, 'play', { id: anyone, pick: fc.nat(), copies }),
  weighted(5, 'stray', { id: anyone, message: fc.nat(), pick: fc.nat(), copies }),
  weighted(1, 'yield', { id: anyone }),
  weighted(1, 'replace', { id: anyone }),
  weighted(1, 'delete', { message: fc.nat() }),
  weighted(2, 'wait', { time: fc.constantFrom(0, 5000, TURN, CHALLENGE) }),
);
const anyMoment = fc.record({
  steps: fc.array(anyStep, { minLength: 1, maxLength: 4 }),
  trouble: fc.constantFrom(...Array(8).fill('none'), 'restart', 'answers lost'),
});

const pickFrom = (items, index) => items[index % items.length];
const hasButton = (view, label) => view?.buttons.some((button) => button.label === label);
const DUEL_BUTTON = /^duel/;

const STEPS = {
  challenge: (hall, { id, opponent, stake, mode, copies }) =>
    hall.run(id, 'duel', { opponent: member(opponent), stake, mode }, copies),
  /** Presses what a member who wants to get on would. */
  async play(hall, { id, pick, copies }) {
    const view = hall.channel().findLast(({ text, buttons }) => text.includes(`<@${id}>`) && buttons.length > 0);
    const eager = view?.buttons.filter(({ label }) => /Accept|Queen|Attack|Guard|Feint|Power|Rematch/.test(label));
    if (eager) await hall.press(id, view, pickFrom(eager, pick).label, copies);
  },
  /** Presses any button of a duel that was ever shown. */
  async stray(hall, { id, message, pick, copies }) {
    const view = pickFrom(hall.history, message);
    const button = pickFrom(view?.buttons.filter((each) => DUEL_BUTTON.test(each.id)) ?? [], pick);
    if (button) await hall.press(id, view, button.label, copies);
  },
  async yield(hall, { id }) {
    let view = await hall.run(id, 'play');
    for (const _ of ['ask', 'confirm']) if (hasButton(view, 'Yield')) view = await hall.press(id, view, 'Yield');
  },
  async replace(hall, { id }) {
    const question = await hall.run(id, 'create', { name: 'Anew', class: 'wizard' });
    if (hasButton(question, 'Replace')) await hall.press(id, question, 'Replace');
  },
  delete: (hall, { message }) => hall.remove(pickFrom(hall.channel(), message) ?? {}),
  wait: (hall, { time }) => hall.pass(time),
};

function checkBooks({ database, errors }) {
  const rows = (sql) => database.prepare(sql).raw().all();
  const bodies = (kind) =>
    rows(`SELECT body FROM documents WHERE key LIKE '${kind}/%'`).map(([body]) => JSON.parse(body));
  const matches = bodies('match');
  const at = (kind) => matches.filter(({ stage }) => stage.kind === kind);
  const accounts = rows("SELECT account, balance FROM accounts WHERE account != 'mint'");
  expect(errors).toEqual([]);

  expect(accounts.reduce((sum, [, balance]) => sum + balance, 0)).toBe(bodies('player').length * PURSE);
  const owed = Object.fromEntries(bodies('player').map(({ memberId }) => [`member/${memberId}/guild`, PURSE]));
  for (const { id, members, stake, stage } of [...at('live'), ...at('ended')]) {
    const payees = members.map((_, seat) => `member/${members[stage.duel.result?.winner ?? seat]}/guild`);
    for (const [seat, payer] of members.entries()) {
      const payee = stage.kind === 'live' ? `escrow/guild/${id}` : payees[seat];
      owed[`member/${payer}/guild`] -= stake;
      owed[payee] = (owed[payee] ?? 0) + stake;
    }
  }
  expect(Object.fromEntries(accounts)).toEqual(
    Object.fromEntries(Object.entries(owed).filter(([, gold]) => gold !== 0)),
  );

  const links = (field) =>
    bodies('duellist').flatMap((each) => (each[field] ? [`${each.memberId} ${each[field]}`] : []));
  expect(links('duel').sort()).toEqual(
    at('live')
      .flatMap(({ id, members }) => members.map((each) => `${each} ${id}`))
      .sort(),
  );
  expect(links('challenge').sort()).toEqual(
    at('challenge')
      .map(({ id, members }) => `${members[0]} ${id}`)
      .sort(),
  );
  const deadlines = rows("SELECT key, revision FROM tasks WHERE queue = 'deadlines' AND key LIKE 'match/%'");
  expect(Object.fromEntries(deadlines)).toEqual(
    Object.fromEntries(matches.map(({ id, revision }) => [`match/guild/${id}`, revision])),
  );
  const games = bodies('duellist').reduce((sum, { rating }) => sum + rating.wins + rating.draws + rating.losses, 0);
  expect(games).toBe(2 * at('ended').filter(({ stage }) => stage.rated).length);
  return matches;
}

test('whatever happens, the gold adds up, escrow matches the live duels, and nobody is stuck', async () => {
  const endings = new Set();
  await fc.assert(
    fc.asyncProperty(fc.array(anyMoment, { minLength: 20, maxLength: 60 }), async (moments) => {
      const hall = await openHall();
      for (const { steps, trouble } of moments) {
        if (trouble === 'restart') hall.restart(TURN);
        hall.intercept = async (kind) => {
          if (trouble === 'answers lost' && kind === 'answer') throw new DeliveryError('unreachable', 'Lost');
        };
        await Promise.all(steps.map((step) => STEPS[step.kind](hall, step)));
        checkBooks(hall);
      }

      hall.intercept = async () => undefined;
      // Left alone, a wait is renewed at most once for downtime, and two more end any duel.
      for (let wait = 0; wait < 3; wait++) await hall.pass(CHALLENGE);
      for (const { stage } of checkBooks(hall)) endings.add(stage.why ?? stage.duel?.result?.by ?? 'stuck');
      expect(endings).not.toContain('stuck');
      for (const [id, opponent] of [
        ['ada', 'bo'],
        ['cy', 'dee'],
      ]) {
        const challenge = await hall.challenge(id, opponent);
        const duel = await hall.press(opponent, challenge, hasButton(challenge, 'Queen') ? 'Queen' : 'Accept');
        expect(duel.text).toMatch(/Round 1/);
      }
    }),
    { numRuns: 40 },
  );
  expect([...endings]).toEqual(
    expect.arrayContaining(['declined', 'withdrawn', 'expired', 'fall', 'yield', 'forfeit']),
  );
});
