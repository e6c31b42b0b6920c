import { expect, test } from 'vitest';
import { createHero, loadHero } from '../../../src/features/adventure/heroes.ts';
import { countdownIn, openHall, PURSE, TURN } from '../duels/hall.ts';
import { OPENING, signedUp, underWay } from './lists.ts';

test('three play to a champion on one message, with one call for each round to those who fight in it', async () => {
  const { hall, posted, board, fight } = await underWay(['ada', 'bo', 'cy']);
  expect(hall.pings).toEqual(['bo', 'cy']);
  expect((await hall.press('ada', board(), 'Attack')).text).toMatch(/You have a bye/);
  expect((await hall.press('dee', board(), 'My bout')).text).toMatch(/only watching/);
  await fight({ bo: 'Feint', cy: 'Attack' }, /Final/);
  expect(board().text).toMatch(/Just decided:\n`3` CY beat `2` BO\n> Attack dealt \d+, Feint dealt 0/);
  expect((await hall.press('bo', board(), 'My bout')).text).toMatch(/^Out · Semi-finals/);
  await fight({ ada: 'Feint', cy: 'Attack' }, /champion/);
  expect(board()).toMatchObject({ id: posted.id, text: expect.stringMatching(/\*\*CY <@cy>\*\* is the champion/) });
  expect((await hall.press('cy', board(), 'My bout')).text).toMatch(/^Victory.*You are the champion/s);
  await hall.pass(10 * TURN);
  expect([hall.channel().length, hall.pings, hall.errors]).toEqual([3, ['bo', 'cy', 'ada', 'cy'], []]);
  expect(await hall.gold('ada', 'cy')).toEqual([PURSE, PURSE]);
  expect((await hall.manage('tournament', 'open')).isPrivate).toBe(false);
});

test('/play and /attack lead to a live bout, before a raid, and otherwise to the adventure', async () => {
  const { hall } = await underWay(['ada', 'bo', 'cy']);
  await hall.run('bo', 'raid');
  expect((await hall.run('ada', 'play')).text).toMatch(/^Larkspur/);
  expect(await hall.run('bo', 'play')).toMatchObject({ isPrivate: true, text: expect.stringMatching(/^Semi-finals/) });
  for (const round of [1, 2]) {
    expect((await hall.run('bo', 'attack', { move: 'feint' })).text).toMatch(/locked in/);
    expect((await hall.run('cy', 'attack')).text).toContain(`Semi-finals · Round ${round + 1}`);
  }
  await hall.press('cy', await hall.press('cy', await hall.run('cy', 'play'), 'Withdraw'), 'Withdraw');
  expect((await hall.run('cy', 'play')).text).toMatch(/^Larkspur/);
  expect((await hall.run('ada', 'play')).text).toMatch(/^Final/);
});

test('whatever is chosen, everyone sees the same until the round is played', async () => {
  const seen = [];
  for (const move of ['Attack', 'Guard', 'Feint', 'Power']) {
    const { hall, board } = await underWay(['ada', 'bo']);
    await hall.press('ada', board(), move);
    seen.push(JSON.stringify([board().message, (await hall.press('bo', board(), 'My bout')).message]));
  }
  expect(new Set(seen).size).toBe(1);
  expect(seen[0]).toMatch(/✅ `1` ADA.*⏳ `2` BO/);
});

test('a move on a private bout reaches the public message, with the standard sheets and the real table', async () => {
  const { hall, board } = await underWay(['ada', 'bo']);
  const own = await hall.press('ada', await hall.press('ada', hall.channel()[1], 'My bout'), 'Power');
  expect(own).toMatchObject({ isPrivate: true, text: expect.stringMatching(/locked in/) });
  await hall.pass();
  expect(board().text).toMatch(/✅ `1` ADA/);
  expect((await hall.press('ada', board(), 'Guard')).text).toMatch(/chosen for this round already/);
  await hall.press('bo', board(), 'Attack');
  expect(board().text).toMatch(/ADA ❤️39 ⚡0 v ⏳ `2` BO ❤️30 ⚡1\n> Power dealt 20, Attack dealt 11 · Round 2/);
  expect((await hall.press('ada', board(), 'Power')).text).toMatch(/no charge/);
  expect((await hall.press('ada', own, 'Refresh')).text).toMatch(/Final · Round 2/);
});

test('a double press does not choose for the next round', async () => {
  const { hall, board } = await underWay(['ada', 'bo']);
  const first = board();
  await hall.round(first, { ada: 'Guard', bo: 'Guard' });
  expect((await hall.press('bo', first, 'Guard')).text).toMatch(/nothing was chosen/);
  expect(board().text).not.toMatch(/✅/);
});

test('32 who press at once play one round of each bout', async () => {
  const ids = Array.from({ length: 32 }, (_, index) => `m${index}`);
  const { hall, board } = await underWay(ids);
  const first = board();
  await Promise.all(ids.map((id) => hall.press(id, first, 'Guard')));
  await hall.pass(5000);
  expect([board().text.match(/Round 2 ends/g).length, board().text.includes('✅'), hall.errors]).toEqual([
    16,
    false,
    [],
  ]);
});

test('time that the bot was down counts against nobody, and then no-shows are out', async () => {
  const { hall, board } = await underWay(['ada', 'bo']);
  hall.restart(100 * TURN);
  await hall.pass();
  expect([board().text.includes('Round 1'), countdownIn(board())]).toEqual([true, hall.clock.now + OPENING]);
  await hall.pass(OPENING);
  expect(board().text).toMatch(/⏰ Attack dealt 5, ⏰ Attack dealt 11/);
  await hall.pass(TURN);
  expect(board().text).toMatch(/no champion.*ADA and `2` BO timed out/s);
});

test('an ordinary duel and a new hero leave a bout as it is, and an entrant can withdraw', async () => {
  const { hall, posted } = await underWay(['ada', 'bo']);
  await createHero(hall.as('bo'), { name: 'Second', class: 'queen' }, (await loadHero(hall.as('bo'))).heroId);
  const duel = await hall.duel('ada', 'cy');
  expect((await hall.round(hall.latest(posted), { ada: 'Attack', bo: 'Attack' })).text).toMatch(/ADA ❤️39.*BO ❤️45/);
  expect((await hall.round(duel, { ada: 'Guard', cy: 'Guard' })).text).toMatch(/Rated duel · Round 2/);
  const question = await hall.press('ada', await hall.press('ada', hall.latest(posted), 'My bout'), 'Withdraw');
  await hall.press('ada', question, 'Withdraw');
  await hall.pass();
  expect(hall.latest(posted).text).toMatch(/BO <@bo>\*\* is the champion/);
});

test('a deleted message comes back at the next move, and a deleted call does not', async () => {
  const { hall, board } = await underWay(['ada', 'bo']);
  const own = await hall.press('ada', board(), 'My bout');
  for (const message of hall.channel()) hall.remove(message);
  await hall.press('ada', own, 'Guard');
  await hall.pass();
  expect([hall.channel().length, hall.pings]).toEqual([1, ['ada', 'bo']]);
  expect((await hall.press('bo', board(), 'Guard')).text).toMatch(/Round 2/);
});

test('in a channel that refuses everything it still ends', async () => {
  const { hall } = await underWay(['ada', 'bo']);
  hall.intercept = async (kind) => (['post', 'edit'].includes(kind) ? 'forbidden' : undefined);
  for (const wait of [OPENING, TURN, TURN, TURN]) await hall.pass(wait);
  expect((await hall.manage('tournament', 'cancel')).text).toMatch(/No tournament is on/);
});

test('an erased member leaves the roster, yields their bout, or is a nameless champion', async () => {
  const { hall, board, erase } = await signedUp(['ada', 'bo', 'cy']);
  await erase('cy');
  await hall.manage('tournament', 'start');
  await erase('ada');
  await hall.pass();
  expect(board().text).toMatch(/BO.*champion of 2.*as `1` Former member withdrew/s);
  await erase('bo');
  await hall.pass();
  expect(board().text).toMatch(/\*\*Former member \(B\)\*\* is the champion/);
});

test("an erased member leaves their round's call while the other bouts go on, which notifies nobody again", async () => {
  const { hall, erase } = await underWay(['ada', 'bo', 'cy', 'di']);
  await hall.pass(5000);
  expect(hall.channel()[1].text).toContain('<@ada>');
  const pings = [...hall.pings];
  await erase('ada');
  await hall.pass(5000);
  expect(hall.channel().filter(({ text }) => /ada/i.test(text))).toEqual([]);
  expect([hall.channel()[1].text, hall.pings]).toEqual([expect.stringContaining('your bout has begun'), pings]);
});

test('an erasure long after the final does not bring back a deleted message', async () => {
  const { hall, erase } = await underWay(['ada', 'bo']);
  for (const wait of [OPENING, TURN, 60 * TURN]) await hall.pass(wait);
  for (const message of hall.channel()) hall.remove(message);
  await erase('ada');
  await hall.pass();
  expect(hall.channel()).toEqual([]);
});

test.each([false, true])('a drawn final has one winner on every screen (pictures: %s)', async (pictures) => {
  const hall = await openHall({ heroes: {}, pictures });
  const { board, fight } = await underWay(['ada', 'bo'], hall);
  await fight({ ada: 'Feint', bo: 'Feint' }, /champion/);
  expect(board().text).toMatch(/ada <@ada>\*\* is the champion.*wins on seeding/s);
  for (const [id, ending] of [
    ['ada', /You are the champion/],
    ['bo', /You are out/],
  ]) {
    const { text, message } = await hall.press(id, board(), 'My bout');
    expect(text).toMatch(/\*\*ada\*\* wins as the better seed/);
    expect(text).toMatch(ending);
    expect(JSON.stringify([text, message.files?.[0].alt])).not.toMatch(/Nobody wins/);
    if (pictures) expect(message.files[0].alt).toMatch(/ada wins!$/);
  }
});

test.each([false, true])('a withdrawal between bouts is told to all (pictures: %s)', async (pictures) => {
  const { hall, board, fight } = await underWay(['ada', 'bo', 'cy'], await openHall({ pictures }));
  const question = await hall.press('ada', await hall.press('ada', board(), 'My bout'), 'Withdraw');
  expect((await hall.press('ada', question, 'Withdraw')).text).toBe('You have withdrawn from the tournament.');
  await hall.pass();
  expect(board().text).toContain('`1` ADA withdrew');
  await fight({ bo: 'Feint', cy: 'Attack' }, /champion/);
  expect(board().text).toContain('`3` CY beat `2` BO');
  expect(board().text).toContain('`3` CY wins, as `1` ADA withdrew');
  expect((await hall.press('cy', board(), 'My bout')).text).toMatch(/as `1` ADA withdrew\n.*You are the champion/);
});

test('a withdrawal in mid-bout is called that on both own screens', async () => {
  const { hall, board } = await underWay(['ada', 'bo']);
  const question = await hall.press('ada', await hall.press('ada', board(), 'My bout'), 'Withdraw');
  expect((await hall.press('ada', question, 'Withdraw')).text).toMatch(/withdraws from.*You have withdrawn/s);
  expect((await hall.press('bo', board(), 'My bout')).text).toMatch(/ADA\*\* withdraws from.*champion/s);
});

test('"your bout has begun" stands only while that is so', async () => {
  const { hall, fight } = await underWay(['ada', 'bo', 'cy']);
  const calls = () => hall.channel().slice(1);
  await fight({ bo: 'Feint', cy: 'Attack' }, /Final/);
  await hall.pass(5000);
  expect(calls().map(({ text }) => text)).toEqual([
    expect.stringMatching(/^\*\*Semi-finals\*\*: over\./),
    expect.stringMatching(/^ADA <@ada> · CY <@cy>\n.*your bout has begun/),
  ]);
  await fight({ ada: 'Feint', cy: 'Attack' }, /champion/);
  await hall.pass(5000);
  expect(calls()[1]).toMatchObject({ text: expect.stringMatching(/^\*\*Final\*\*: over\./), buttons: [] });

  const off = await underWay(['ada', 'bo']);
  await off.hall.manage('tournament', 'cancel');
  await off.hall.pass(5000);
  expect(off.hall.channel()[1].text).toBe('A manager called this tournament off.');
});
