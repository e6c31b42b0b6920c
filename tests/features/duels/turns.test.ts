import { describe, expect, test } from 'vitest';
import { loadHero } from '../../../src/features/adventure/heroes.ts';
import { standingOf } from '../../../src/features/duels/standings.ts';
import { openHall, PURSE, TURN } from './hall.ts';
import { figuresIn, STANDARD, tableRound } from './rules/table.ts';

const HOUR = 3_600_000;
const reasons = ({ database }) =>
  database.prepare("SELECT reason FROM ledger WHERE reason LIKE 'stake%'").pluck().all();

async function loseAfterARound(hall, winner, loser) {
  const duel = await hall.round(await hall.duel(winner, loser), { [winner]: 'Guard', [loser]: 'Guard' });
  await hall.yield(loser, duel);
  await hall.pass();
  return hall.latest(duel);
}

describe('a turn', () => {
  test('keeps the first choice, refuses Power without a charge, and ignores a button of an earlier round', async () => {
    const hall = await openHall();
    const first = await hall.duel('ada', 'bo');
    await hall.press('ada', first, 'Power');
    expect(await hall.press('ada', first, 'Guard')).toMatchObject({
      isPrivate: true,
      text: expect.stringMatching(/locked in/),
    });
    const second = await hall.press('bo', first, 'Attack');
    expect(figuresIn(second.text).health).toEqual([39, 30]);
    expect((await hall.press('ada', second, 'Power')).text).toMatch(/no charge/);
    const stale = await hall.press('bo', first, 'Feint');
    expect(stale).toMatchObject({ isPrivate: true, text: expect.stringMatching(/nothing was chosen.*Round 2/s) });
    expect(stale.text).not.toMatch(/has chosen/);
  });

  test('can be played from a private copy or with /attack, and the channel still sees it', async () => {
    const hall = await openHall();
    const duel = await hall.duel('ada', 'bo');
    await hall.press('ada', await hall.run('ada', 'play'), 'Guard');
    await hall.run('bo', 'attack', { move: 'feint' });
    await hall.pass();
    const { health } = tableRound([STANDARD.warrior, STANDARD.wizard], [50, 50], ['guard', 'feint']);
    expect(figuresIn(hall.latest(duel).text).health).toEqual(health);
  });

  test('a parked copy changes nothing in a later round or a later duel', async () => {
    const hall = await openHall();
    const duel = await hall.duel('ada', 'bo');
    const [copy, question] = [await hall.run('ada', 'play'), await hall.press('ada', duel, 'Yield')];
    await hall.round(duel, { ada: 'Guard', bo: 'Guard' });
    expect(await hall.press('ada', copy, 'Attack')).toMatchObject({
      id: copy.id,
      text: expect.stringMatching(/nothing was chosen/),
    });
    await hall.yield('bo', duel);
    const next = await hall.duel('ada', 'bo');
    expect((await hall.press('ada', copy, 'Attack')).text).toMatch(/This duel is over/);
    expect((await hall.press('ada', question, 'Yield')).text).toMatch(/This duel is over.*BO\*\* yields/s);
    await hall.pass();
    expect(hall.latest(next)).toBe(next);
  });

  test('in which both fall says why one of them wins', async () => {
    const hall = await openHall();
    let duel = await hall.duel('ada', 'bo');
    for (let round = 0; round < 6; round++) duel = await hall.round(duel, { ada: 'Feint', bo: 'Feint' });
    expect(duel.text).toMatch(/Both fall in round 6, but \*\*ADA\*\* is hurt worse/);
  });
});

describe('stakes', () => {
  test('are held once and paid once, however often Accept and Yield are pressed', async () => {
    const hall = await openHall();
    const challenge = await hall.challenge('ada', 'bo', { stake: 20 });
    await Promise.all([hall.press('bo', challenge, 'Accept', 2), hall.press('bo', challenge, 'Accept')]);
    expect(await hall.gold('ada', 'bo')).toEqual([PURSE - 20, PURSE - 20]);
    const question = await hall.press('bo', hall.latest(challenge), 'Yield');
    await Promise.all([hall.press('bo', question, 'Yield', 2), hall.press('bo', question, 'Yield'), hall.pass(TURN)]);
    await hall.pass(TURN);
    expect(await hall.gold('ada', 'bo')).toEqual([PURSE + 20, PURSE - 20]);
    expect(reasons(hall)).toEqual(['stake', 'stake', 'stake won', 'stake won']);
  });

  test('are returned after a draw, which is rated', async () => {
    const hall = await openHall();
    let duel = await hall.duel('ada', 'bo', { stake: 20 });
    for (let round = 0; round < 15; round++) duel = await hall.round(duel, { ada: 'Guard', bo: 'Guard' });
    expect(duel.text).toMatch(/equal health.*stakes are returned/s);
    expect(await hall.gold('ada', 'bo')).toEqual([PURSE, PURSE]);
    expect((await standingOf(hall.as('ada'))).rating.draws).toBe(1);
  });

  test('are returned when both walk away, which is not', async () => {
    const hall = await openHall();
    const duel = await hall.duel('ada', 'bo', { stake: 20 });
    await hall.pass(TURN);
    await hall.pass(TURN);
    expect(hall.latest(duel).text).toMatch(/^Abandoned/);
    expect(reasons(hall)).toEqual(['stake', 'stake', 'stake returned', 'stake returned']);
    expect(await hall.gold('ada', 'bo')).toEqual([PURSE, PURSE]);
    expect(await standingOf(hall.as('ada'))).toBeUndefined();
  });
});

describe('ratings', () => {
  test("a heroic duel is fought on the heroes' own sheets, and moves no rating", async () => {
    const hall = await openHall();
    const duel = await hall.duel('ada', 'bo', { mode: 'heroic' });
    const { text } = await hall.yield('bo', duel);
    const sheets = await Promise.all(['ada', 'bo'].map(async (id) => (await loadHero(hall.as(id))).hero.sheet));
    expect(sheets).not.toEqual([STANDARD.warrior, STANDARD.wizard]);
    for (const { strength, intelligence, armour } of sheets) {
      expect(text).toContain(`Strength ${strength}\nIntelligence ${intelligence}\nArmour ${armour}`);
    }
    expect(await standingOf(hall.as('ada'))).toBeUndefined();
  });

  test('a pair counts for less within a day of their first game, whoever challenges, and then in full again', async () => {
    const hall = await openHall();
    expect((await loseAfterARound(hall, 'ada', 'bo')).text).toMatch(/1500 → \*\*1662\*\* \(\+162\)/);
    await hall.pass(23 * HOUR);
    expect((await loseAfterARound(hall, 'bo', 'ada')).text).toMatch(/ratings move less/);
    await hall.pass(23 * HOUR);
    expect((await loseAfterARound(hall, 'bo', 'ada')).text).not.toMatch(/ratings move less/);
  });

  test('a yield before the first round says why it paid nothing', async () => {
    const hall = await openHall();
    const { text } = await hall.yield('bo', await hall.duel('ada', 'bo'));
    expect(text).toMatch(/never fought a round.*\(unchanged\).*\(−162\)/s);
  });

  test('replacing a hero mints no gold, escapes no duel and sheds no rating', async () => {
    const hall = await openHall();
    const question = await hall.run('bo', 'create', { name: 'Anew', class: 'queen' });
    const duel = await hall.duel('ada', 'bo', { stake: PURSE });
    await hall.press('bo', question, 'Replace');
    expect((await loadHero(hall.as('bo'))).hero.name).toBe('BO');
    await hall.yield('bo', duel);
    await hall.press('bo', question, 'Replace');
    expect((await hall.run('bo', 'status')).text).toMatch(/Anew.*Rating \*\*1338/s);
    expect(await hall.gold('bo')).toEqual([0]);
  });

  test('the leaderboard pages through everyone, best first, and is kept for each server', async () => {
    const ids = Array.from({ length: 22 }, (_, index) => `m${index}`);
    const hall = await openHall({ heroes: Object.fromEntries(ids.map((id) => [id, 'warrior'])) });
    expect((await hall.run('m0', 'leaderboard')).text).toMatch(/Nobody here has fought/);
    for (let index = 1; index < ids.length; index++) await loseAfterARound(hall, ids[index], ids[index - 1]);
    const pages = [await hall.run('m0', 'leaderboard')];
    for (const _ of [1, 2]) pages.push(await hall.press('m0', pages.at(-1), 'Next'));
    const rows = pages.map(({ text }) => [...text.matchAll(/\*\*(\d+)\?\*\* .*<@(\w+)>/g)]);
    expect(rows.map(({ length }) => length)).toEqual([10, 10, 2]);
    expect(
      rows
        .flat()
        .map(([, , id]) => id)
        .sort(),
    ).toEqual(ids.toSorted());
    const ratings = rows.flat().map(([, rating]) => Number(rating));
    expect(ratings).toEqual(ratings.toSorted((a, b) => b - a));
    const open = pages.map(({ buttons }) =>
      buttons.filter(({ label, disabled }) => label && !disabled).map(({ label }) => label),
    );
    expect(open).toEqual([['Next'], ['Previous', 'Next'], ['Previous']]);
    expect(pages[0].text).toMatch(/Rank 22/);
    expect((await hall.press('m0', pages[2], 'Previous')).text).toBe(pages[1].text);
    expect(await standingOf(hall.as('m0', 'elsewhere'))).toBeUndefined();
  });
});
