import { describe, expect, test } from 'vitest';
import { loadHero } from '../../../src/features/adventure/heroes.ts';
import { content } from '../../core/services.ts';
import { CHALLENGE, holdNext, member, openHall, PURSE } from './hall.ts';

const privately = (pattern) => ({ isPrivate: true, text: expect.stringMatching(pattern) });

describe('a challenge', () => {
  test.each([
    ['bo', 'Decline', /declined/],
    ['ada', 'Withdraw', /withdrew/],
  ])('is closed when %s presses %s, and cannot then be accepted', async (who, label, outcome) => {
    const hall = await openHall();
    const challenge = await hall.challenge('ada', 'bo', { stake: 10 });
    await hall.press(who, challenge, label);
    expect(await hall.press('bo', challenge, 'Accept')).toMatchObject({
      text: expect.stringMatching(outcome),
      buttons: [],
    });
    expect(await hall.gold('ada', 'bo')).toEqual([PURSE, PURSE]);
    expect((await hall.challenge('ada', 'cy')).isPrivate).toBe(false);
  });

  test('is only for its opponent to accept, and for nobody else to close', async () => {
    const hall = await openHall();
    const challenge = await hall.challenge('ada', 'bo');
    expect(await hall.press('ada', challenge, 'Accept')).toMatchObject(privately(/for your opponent to accept/));
    for (const label of ['Accept', 'Decline', 'Withdraw']) {
      expect(await hall.press('cy', challenge, label)).toMatchObject(privately(/two other members/));
    }
    expect(hall.latest(challenge)).toBe(challenge);
  });

  test('is the only one that its maker has open, even of two made at once', async () => {
    const hall = await openHall();
    const answers = await Promise.all([hall.challenge('ada', 'bo'), hall.challenge('ada', 'cy')]);
    expect(hall.channel()).toHaveLength(1);
    const refusal = answers.find(({ isPrivate }) => isPrivate);
    expect(refusal.text).toMatch(/challenge open already/);
    await hall.press('ada', refusal, 'Withdraw');
    await hall.pass();
    expect(hall.channel()[0].text).toMatch(/withdrew/);
  });

  test("that crosses the opponent's own shows the terms of that one before they are accepted", async () => {
    const hall = await openHall();
    const challenge = await hall.challenge('ada', 'bo', { stake: 40, mode: 'heroic' });
    const crossed = await hall.challenge('bo', 'ada');
    expect(crossed).toMatchObject(privately(/challenged you first.*heroic.*40 gold/));
    await hall.press('bo', crossed, 'Accept');
    await hall.pass();
    expect(hall.latest(challenge).text).toMatch(/Heroic duel · Round 1 · 80 gold/);
  });

  test('is withdrawn when its maker takes up another', async () => {
    const hall = await openHall();
    const own = await hall.challenge('bo', 'cy');
    await hall.duel('ada', 'bo');
    await hall.pass();
    expect(hall.latest(own).text).toMatch(/withdrew/);
  });

  test('starts one duel, when its opponent accepts two at once', async () => {
    const hall = await openHall();
    const challenges = [
      await hall.challenge('ada', 'bo', { stake: 10 }),
      await hall.challenge('cy', 'bo', { stake: 10 }),
    ];
    const answers = await Promise.all(challenges.map((each) => hall.press('bo', each, 'Accept')));
    expect(answers.filter(({ isPrivate }) => isPrivate)).toMatchObject([privately(/in a duel already/)]);
    expect(await hall.gold('bo')).toEqual([PURSE - 10]);
  });

  test('cannot be accepted with gold that has since been lost', async () => {
    const hall = await openHall();
    const waiting = await hall.challenge('cy', 'bo', { stake: PURSE });
    await hall.yield('bo', await hall.duel('ada', 'bo', { stake: 1 }));
    expect(await hall.press('bo', waiting, 'Accept')).toMatchObject(privately(`you hold ${PURSE - 1}`));
    expect(await hall.challenge('ada', 'bo', { stake: PURSE })).toMatchObject(privately(`they hold ${PURSE - 1}`));
  });

  test('from a member with no hero is answered with the offer of one', async () => {
    const hall = await openHall();
    const offer = await hall.challenge('dee', 'ada');
    expect(offer).toMatchObject({
      isPrivate: true,
      buttons: ['Warrior', 'Wizard', 'Queen'].map((label) => ({ label })),
    });
  });

  test('makes no hero for a spectator, and replaces none that the opponent has made meanwhile', async () => {
    const hall = await openHall();
    const challenge = await hall.challenge('ada', 'dee');
    await hall.press('eve', challenge, 'Queen');
    expect(await loadHero(hall.as('eve'))).toBeUndefined();
    await hall.run('dee', 'create', { name: 'Merlin', class: 'wizard' });
    expect((await hall.press('dee', challenge, 'Queen')).text).toMatch(/Merlin/);
  });

  test('that is delivered twice is posted once', async () => {
    const hall = await openHall();
    await hall.run('ada', 'duel', { opponent: member('bo') }, 2);
    await hall.pass(CHALLENGE - 1);
    expect(hall.channel()).toHaveLength(1);
    expect(hall.pings).toEqual(['bo']);
  });
});

describe('notifications', () => {
  test('repeated challenges notify once, until the challenger has kept quiet for a while', async () => {
    const hall = await openHall();
    await hall.press('ada', await hall.challenge('ada', 'bo'), 'Withdraw');
    await hall.press('bo', await hall.challenge('ada', 'bo'), 'Decline');
    expect((await hall.challenge('ada', 'bo')).text).toMatch(/not notified again/);
    await hall.pass(CHALLENGE);
    await hall.yield('cy', await hall.duel('ada', 'cy'));
    await hall.challenge('ada', 'bo');
    expect(hall.pings).toEqual(['bo', 'cy']);
    await hall.pass(content.rules.tuning.duel.pingQuietSeconds * 1000);
    await hall.challenge('ada', 'bo');
    expect(hall.pings).toEqual(['bo', 'cy', 'bo']);
  });
});

describe('Rematch', () => {
  async function afterDuel() {
    const hall = await openHall();
    const duel = await hall.duel('ada', 'bo', { stake: 10, mode: 'heroic' });
    await hall.yield('bo', duel);
    await hall.pass();
    return { hall, ended: hall.latest(duel) };
  }

  test('challenges the other duellist on the same terms, and is not for spectators', async () => {
    const { hall, ended } = await afterDuel();
    expect(await hall.press('cy', ended, 'Rematch')).toMatchObject(privately(/two other members/));
    expect((await hall.press('ada', ended, 'Rematch')).text).toMatch(/Heroic.*10 gold/s);
    expect(hall.pings).toEqual(['bo', 'bo']);
  });

  test('pressed by both starts one duel on one new message, though that message is still on its way', async () => {
    const { hall, ended } = await afterDuel();
    const gate = holdNext(hall, 'answer');
    const first = hall.press('ada', ended, 'Rematch');
    await gate.reached;
    expect(await hall.press('bo', ended, 'Rematch')).toMatchObject(privately(/it is on/));
    await hall.pass();
    gate.release();
    await first;
    await hall.pass();
    expect(hall.channel().map(({ text }) => text.split('\n')[0])).toEqual([
      'Victory!',
      'Heroic duel · Round 1 · 20 gold',
    ]);
    expect(await hall.gold('ada', 'bo')).toEqual([PURSE, PURSE - 20]);
  });

  test('does not agree to a challenge on other terms', async () => {
    const { hall, ended } = await afterDuel();
    await hall.challenge('ada', 'bo', { stake: 30, mode: 'heroic' });
    expect(await hall.press('bo', ended, 'Rematch')).toMatchObject(privately(/challenged you first.*30 gold/));
    expect(await hall.gold('bo')).toEqual([PURSE - 10]);
  });

  test('on a duel that has been forgotten says so', async () => {
    const { hall, ended } = await afterDuel();
    await hall.pass(31 * 24 * 3_600_000);
    expect(await hall.press('ada', ended, 'Rematch')).toMatchObject(privately(/long over/));
  });
});
