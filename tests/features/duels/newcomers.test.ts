import { expect, test } from 'vitest';
import { loadHero } from '../../../src/features/adventure/heroes.ts';
import { openHall, PURSE } from './hall.ts';

test('one press makes a hero and begins the bout that was asked for, and a second keeps both', async () => {
  const hall = await openHall();
  const offer = await hall.run('dee', 'spar', { class: 'wizard' });
  const bout = await hall.press('dee', offer, 'Queen', 2);
  expect(bout).toMatchObject({ id: offer.id, text: expect.stringMatching(/Sparring · Round 1/) });
  expect(bout.message.embeds[0].fields.map(({ name }) => name).join()).toMatch(/Queen.*Wizard/);
  expect((await hall.press('dee', offer, 'Warrior')).buttons).toEqual(bout.buttons);
  expect((await loadHero(hall.as('dee'))).hero.sheet.class).toBe('queen');
  expect([await hall.gold('dee'), hall.errors]).toEqual([[PURSE], []]);
});

test('one press makes a hero and posts the challenge on its terms, once', async () => {
  const hall = await openHall();
  const offer = await hall.challenge('dee', 'bo', { stake: 20, mode: 'heroic' });
  const challenge = await hall.press('dee', offer, 'Queen', 2);
  expect((await hall.press('dee', offer, 'Warrior')).text).toMatch(/challenge open already/);
  expect([hall.channel(), hall.pings]).toEqual([[challenge], ['bo']]);
  expect((await hall.press('bo', challenge, 'Accept')).text).toMatch(/Heroic duel · Round 1 · 40 gold/);
  expect((await loadHero(hall.as('dee'))).hero.sheet.class).toBe('queen');
  expect([await hall.gold('dee'), hall.errors]).toEqual([[PURSE - 20], []]);
});

test('a challenge that cannot be made is refused before the offer, or at the press, and makes no hero', async () => {
  const hall = await openHall();
  expect((await hall.challenge('dee', 'bo', { stake: Number.MAX_SAFE_INTEGER })).text).toContain(`you hold ${PURSE}`);
  const offer = await hall.challenge('dee', 'bo');
  await hall.duel('ada', 'bo');
  expect((await hall.press('dee', offer, 'Queen')).text).toMatch(/They are in a duel/);
  expect(await loadHero(hall.as('dee'))).toBeUndefined();
});
