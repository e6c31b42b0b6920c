import { expect, test } from 'vitest';
import { standingOf } from '../../../src/features/duels/standings.ts';
import { openHall, PURSE, TURN } from './hall.ts';
import { figuresIn } from './rules/table.ts';

test('a bout is private, punishes a habit and names it, and moves no gold or rating', async () => {
  const hall = await openHall();
  let bout = await hall.run('ada', 'spar', { class: 'wizard' });
  while (/Sparring · Round/.test(bout.text)) bout = await hall.press('ada', bout, 'Feint');
  expect(bout.text).toMatch(/The tutor wins.*You lean on \*\*Feint/s);
  expect(hall.channel()).toEqual([]);
  expect(await hall.gold('ada')).toEqual([PURSE]);
  expect(await standingOf(hall.as('ada'))).toBeUndefined();

  const again = await hall.press('ada', bout, 'Spar again');
  expect(figuresIn(again.text).health).toEqual([50, 50]);
  expect((await hall.press('ada', again, 'Feint')).text).toMatch(/Attacks straight through/);
});

test('a bout waits for as long as it takes, and a double press plays one round', async () => {
  const hall = await openHall();
  const first = await hall.run('ada', 'spar');
  await Promise.all([hall.press('ada', first, 'Power'), hall.press('ada', first, 'Power')]);
  hall.restart(TURN);
  await hall.pass(100 * TURN);
  const second = await hall.run('ada', 'spar');
  expect(second.text).toMatch(/Round 2/);
  expect((await hall.press('ada', second, 'Power')).text).toMatch(/Round 2.*needs a charge/s);
  expect((await hall.press('ada', second, 'Yield')).text).toMatch(/The tutor wins/);
});

test('a bout keeps nobody from a duel, and a member with no hero is offered one', async () => {
  const hall = await openHall();
  await hall.run('ada', 'spar');
  expect((await hall.duel('bo', 'ada')).text).toMatch(/Rated duel/);
  expect((await hall.run('dee', 'spar')).buttons.map(({ label }) => label)).toEqual(['Warrior', 'Wizard', 'Queen']);
});

test.each(['warrior', 'wizard', 'queen'])('Spar again keeps a %s as the partner', async (heroClass) => {
  const hall = await openHall();
  let view = await hall.run('ada', 'spar', { class: heroClass });
  for (let bout = 0; bout < 4; bout++) {
    view = await hall.press('ada', await hall.press('ada', view, 'Yield'), 'Spar again');
    expect(view.message.embeds[0].fields[1].name.toLowerCase()).toContain(heroClass);
  }
});

test('Help in a spar is about duels, as there are no tells and no fleeing', async () => {
  const hall = await openHall();
  expect((await hall.press('ada', await hall.run('ada', 'spar'), 'Help')).text).toMatch(/^Duels/);
});
