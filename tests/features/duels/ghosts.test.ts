import { expect, test } from 'vitest';
import { member, openHall } from './hall.ts';
import { haunt, rehearse } from './haunting.ts';

test("a ghost has its member's name and class, and imitates them where the tutor would punish", async () => {
  const hall = await openHall();
  await rehearse(hall, 'bo', 'Guard');
  let bout = await haunt(hall, 'ada', 'bo');
  expect(bout).toMatchObject({ isPrivate: true, text: expect.stringMatching(/Ghost bout.*Ghost of BO/s) });
  expect(bout.message.embeds[0].fields[1].name).toMatch(/Wizard/);
  while (/Ghost bout/.test(bout.text)) {
    bout = await hall.press('ada', bout, 'Feint');
    expect(bout.text).toMatch(/Ghost of BO\*\* Guards the wrong side/);
  }
  expect(bout.text).toMatch(/^Victory/);
  expect((await hall.press('ada', bout, 'Spar again')).text).toMatch(/Round 1.*Ghost of BO/s);
  expect([hall.channel(), hall.pings, hall.errors]).toEqual([[], [], []]);
});

test("one's own ghost can be fought, /spar resumes it, and asking for a class brings the tutor back", async () => {
  const hall = await openHall();
  await rehearse(hall, 'ada', 'Guard');
  await hall.press('ada', await haunt(hall, 'ada', 'ada'), 'Attack');
  expect((await hall.run('ada', 'spar')).text).toMatch(/Round 2.*Ghost of ADA/s);
  expect((await hall.run('ada', 'spar', { class: 'warrior' })).text).toMatch(/Round 1.*Old Tutor/s);
});

test('a newcomer makes a hero and meets the ghost in one press', async () => {
  const hall = await openHall();
  await rehearse(hall, 'bo', 'Guard');
  expect((await hall.press('dee', await haunt(hall, 'dee', 'bo'), 'Queen')).text).toMatch(/Ghost of BO/);
});

test('each reason for having no ghost is given, and the open bout is kept', async () => {
  const hall = await openHall();
  await hall.round(await hall.duel('bo', 'cy'), { bo: 'Guard', cy: 'Guard' });
  await hall.press('ada', await hall.run('ada', 'spar'), 'Guard');
  const said = async (options) => (await hall.run('ada', 'spar', options)).text;
  expect(await said({ ghost: member('bo') })).toMatch(/ghost of BO <@bo> is too faint.*needs 10 .*has 1\./);
  expect(await said({ ghost: member('ada') })).toMatch(/^Your ghost is too faint/);
  expect(await said({ ghost: member('dee') })).toMatch(/dee <@dee> has no hero/);
  expect(await said({ ghost: member('bot', true) })).toMatch(/Bots leave no ghost/);
  expect(await said({ ghost: member('bo'), class: 'queen' })).toMatch(/not both/);
  expect((await hall.press('ada', await haunt(hall, 'ada', 'dee'), 'Spar')).text).toMatch(/Sparring · Round 2/);
  expect((await haunt(hall, 'dee', 'dee')).buttons.map(({ label }) => label)).toContain('Wizard');
});
