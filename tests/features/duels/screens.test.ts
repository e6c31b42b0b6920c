import { expect, test } from 'vitest';
import { transact } from '../../../src/core/transaction.ts';
import { updateDuellist } from '../../../src/features/duels/duellists.ts';
import { createPainter } from '../../../src/pictures/painter.ts';
import { contender, fight } from '../../pictures/scenes.ts';
import { openHall, TURN } from './hall.ts';

const embedOf = ({ message }) => message.embeds[0];

test('the leaderboard shows draws, and marks and explains provisional ratings only', async () => {
  const hall = await openHall();
  await hall.yield('bo', await hall.duel('ada', 'bo'));
  const settle = (id) =>
    transact(hall.as(id), (tx) =>
      updateDuellist(tx, id, ({ rating }) => ({ rating: { ...rating, deviation: 200, draws: 2 } })),
    );
  await settle('ada');
  const { description, footer } = embedOf(await hall.run('ada', 'leaderboard'));
  expect(description).toMatch(/\*\*1500\*\* .*1 won, 0 lost, 2 drawn\n.*\*\*1338\?\*\* .*0 won, 1 lost, 0 drawn$/);
  expect(footer).toMatch(/^\? marks a provisional rating/);
  await settle('bo');
  expect(embedOf(await hall.run('ada', 'leaderboard')).footer).toBeUndefined();
});

test('a bout says in every round how to move and how to come back', async () => {
  const hall = await openHall();
  const first = await hall.run('ada', 'spar');
  for (const { text } of [first, await hall.press('ada', first, 'Guard')])
    expect(text).toMatch(/with the buttons.*Only `\/spar` resumes/);
});

test('a line cannot break between a symbol and its number', async () => {
  const hall = await openHall();
  expect((await hall.duel('ada', 'bo')).text).toMatch(/^Deals( \S+\u00a0\d+){4}$/m);
});

test('the rules are under the first round only', async () => {
  const hall = await openHall();
  const duel = await hall.duel('ada', 'bo');
  expect(embedOf(duel).footer).toMatch(/Attack beats Feint/);
  expect(embedOf(await hall.round(duel, { ada: 'Guard', bo: 'Guard' })).footer).toBeUndefined();
});

test("the loser's own copy is no victory, and a rating that did not move is unchanged", async () => {
  const hall = await openHall();
  const duel = await hall.duel('ada', 'bo');
  const winners = await hall.run('ada', 'play');
  const losers = await hall.yield('bo', duel);
  await hall.pass();
  const screens = [losers, await hall.press('ada', winners, 'Refresh'), hall.latest(duel)];
  expect(screens.map((screen) => embedOf(screen).title)).toEqual(['Defeat', 'Victory!', 'Victory!']);
  expect(hall.latest(duel).text).toMatch(/Rating \*\*1500\*\* \(unchanged\).*1500 → \*\*1338\*\* \(−162\)/s);
});

test('a time-out names the move that was played', async () => {
  const hall = await openHall();
  const duel = await hall.duel('ada', 'bo');
  await hall.press('ada', duel, 'Guard');
  await hall.pass(TURN);
  expect(hall.latest(duel).text).toContain('**BO** timed out, so Attack was played for them.');
});

test('the fallen are called fallen, and no health below 0 is written or drawn', async () => {
  const hall = await openHall({ pictures: true });
  let view = await hall.duel('ada', 'bo');
  while (!/Victory/.test(view.text)) view = await hall.round(view, { ada: 'Feint', bo: 'Attack' });
  expect(view.text).toMatch(/ADA <@ada>\n.*\n💀 Fallen\n/);
  expect(view.message.files[0].alt).toMatch(/^ADA \(Fallen\) faces BO \(Health 50\/50\)/);

  const painter = createPainter();
  const fallenAt = (value) =>
    fight({ left: contender({ health: { value, max: 50 }, state: 'fallen', last: undefined }) });
  const [hurt, worse] = await Promise.all([-1, -14].map((value) => painter.fight(fallenAt(value))));
  expect(hurt.equals(worse)).toBe(true);
});

test('a Queen at full health is said to heal only what there was room for', async () => {
  const hall = await openHall();
  const view = await hall.round(await hall.duel('cy', 'ada'), { cy: 'Power', ada: 'Attack' });
  expect(view.text).toMatch(/\*\*CY\*\* takes 5 and heals 5\./);
  const other = await openHall({ heroes: { cy: 'queen', di: 'queen' } });
  const capped = await other.round(await other.duel('cy', 'di'), { cy: 'Power', di: 'Attack' });
  expect(capped.text).toMatch(/\*\*CY\*\* takes 3 and heals 3\./);
});
