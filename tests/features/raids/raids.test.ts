import { expect, test, vi } from 'vitest';
import { createHero } from '../../../src/features/adventure/heroes.ts';
import { eraseMember, exportMember } from '../../../src/features/privacy/member-data.ts';
import { loadRaid } from '../../../src/features/raids/raids.ts';
import { content } from '../../core/services.ts';
import { countdownIn, PURSE } from '../duels/hall.ts';
import { DAY, idOf, names, openLair, TURN } from './lair.ts';

const [FIRST, SECOND, THIRD] = content.raids.pay;

test('one press joins, with a hero or without, and the roster notifies nobody', async () => {
  const lair = await openLair();
  const view = await lair.raid(['cy', 'new']);
  expect(view.text).toMatch(/👸 CY <@cy> ❤️50 ⚡\n🤺 new <@new> ❤️50 ⚡ · no hero, so plays Warrior/);
  expect((await lair.press('late', view, 'Guard')).message.embeds[0].fields.at(-1)).toMatchObject({
    name: '✅ Chosen (1)',
    value: expect.stringContaining('🧙 late <@late>'),
  });
  expect((await lair.run('late', 'raid')).text).toContain('You have no hero, so you fight as a **Wizard**');
  expect([lair.pings, lair.channel().length, lair.keys('player').length]).toEqual([[], 1, 3]);
});

test('the message and its picture are the same whatever was chosen, and only the chooser is told', async () => {
  const seen = [];
  for (const move of ['Attack', 'Guard', 'Feint', 'Power']) {
    const lair = await openLair({ pictures: true });
    const { message } = await lair.press('ada', await lair.raid(['ada', 'bo']), move);
    expect(message.files).toHaveLength(1);
    seen.push(JSON.stringify([message, (await lair.run('bo', 'raid')).message]));
    expect((await lair.run('ada', 'raid')).text).toContain(`You have chosen **${move}**`);
  }
  expect(new Set(seen).size).toBe(1);
});

test('a refused press gets a private reason, and changes nothing', async () => {
  const lair = await openLair({ health: 500 });
  const first = await lair.raid(names(25));
  const [one] = names(1);
  const refusal = async (id, view, label) => {
    const before = lair.latest(first);
    const answer = await lair.press(id, view, label);
    expect([answer.isPrivate, lair.latest(first)]).toEqual([true, before]);
    return answer.text;
  };
  expect(await refusal('ada', first, 'Attack')).toMatch(/party is full/);
  await lair.press(one, first, 'Power');
  expect(await refusal(one, first, 'Guard')).toMatch(/locked in/);
  await lair.pass(2 * TURN);
  expect(await refusal(one, first, 'Guard')).toMatch(/round is over.*Round 2/s);
  expect(await refusal(one, lair.latest(first), 'Power')).toMatch(/no charge/);
});

test('a win pays those who fought once, however often the last press arrives, and a stand-in keeps it', async () => {
  const lair = await openLair({ health: 5 });
  const view = await lair.raid(['ada', 'new']);
  await lair.press('ada', view, 'Power');
  expect((await lair.press('new', view, 'Power', 3)).text).toMatch(/^Victory/);
  await lair.press('bo', view, 'Power');
  await lair.pass(10 * TURN);
  expect(await lair.gold('ada', 'new', 'bo')).toEqual([PURSE + FIRST, FIRST, PURSE]);
  await createHero(lair.as('new'), { name: 'New', class: 'queen' });
  expect(await lair.gold('new')).toEqual([PURSE + FIRST]);
});

test('joining without fighting pays nothing, and nor does a defeat', async () => {
  const lair = await openLair({ health: 5 });
  await lair.press('ada', await lair.raid(['ada', 'bo']), 'Power');
  await lair.pass(2 * TURN);
  expect(await lair.gold('ada', 'bo')).toEqual([PURSE + FIRST, PURSE]);

  const hard = await openLair({ health: 5000 });
  let view = await hard.raid(['ada']);
  while (/Round \d+ of/.test(view.text)) view = await hard.press('ada', view, 'Feint');
  expect([view.text, hard.payments()]).toEqual([expect.stringMatching(/^Defeat/), []]);
});

test('three rounds earn the pay: neither leaving before that does, nor coming for the last blow', async () => {
  const lair = await openLair({ health: 45 });
  let view = await lair.raid(['ada', 'bo', 'cy']);
  for (const round of [1, 2, 3]) {
    await lair.round(view, { ada: 'Guard', bo: 'Guard', ...(round < 3 && { cy: 'Guard' }) });
    if (round === 3) await lair.pass(TURN);
    view = lair.latest(view);
  }
  await lair.press('late', view, 'Power');
  await lair.press('ada', view, 'Power');
  await lair.pass(TURN);
  expect(lair.latest(view).text).toMatch(/falls in round 4.*<@late>/s);
  expect(await lair.gold('ada', 'bo', 'cy', 'late')).toEqual([PURSE + FIRST, PURSE + FIRST, PURSE, 0]);
});

test('/play and /attack lead a raider to the raid, with a hero or without, and /attack does even when they are away', async () => {
  const lair = await openLair();
  const view = await lair.raid(['ada', 'new', 'bo']);
  const copy = await lair.run('ada', 'play');
  expect([copy.isPrivate, idOf(copy)]).toEqual([true, idOf(view)]);
  expect((await lair.press('ada', copy, 'Play')).text).toMatch(/^Larkspur/);
  expect((await lair.run('cy', 'play')).text).toMatch(/^Larkspur/);
  expect((await lair.run('ada', 'attack', { move: 'guard' })).text).toContain('You have chosen **Guard**');
  expect((await lair.run('new', 'attack')).text).toContain('You have chosen **Attack**');
  await lair.pass(2 * TURN);
  expect((await lair.run('new', 'play')).text).toMatch(/Round 2 of/);
  expect((await lair.run('bo', 'play')).text).toMatch(/^Larkspur/);
  expect((await lair.run('bo', 'attack', { move: 'feint' })).text).toMatch(/You have chosen \*\*Feint.*Round 2 of/s);
});

test('round 1 waits for others to join, though all who are there have chosen', async () => {
  const lair = await openLair();
  const view = await lair.press('ada', await lair.run('ada', 'raid'), 'Guard');
  expect(view.text).toMatch(/Round 1 of.*unless ADA presses Start now/s);
  await lair.pass(TURN);
  expect((await lair.press('bo', view, 'Guard')).text).toMatch(/Round 1 of/);
  await lair.pass(TURN);
  expect(lair.latest(view).text).toMatch(/Round 2 of/);
  expect((await lair.round(lair.latest(view), { ada: 'Guard', bo: 'Guard' })).text).toMatch(/Round 3 of/);
});

test('only the member who called the boss can end the wait, and a second press plays nothing', async () => {
  const lair = await openLair();
  const view = await lair.round(await lair.run('ada', 'raid'), { ada: 'Guard', bo: 'Guard' });
  expect(await lair.press('bo', view, 'Start now')).toMatchObject({
    isPrivate: true,
    text: expect.stringMatching(/^Only/),
  });
  for (const _ of [1, 2]) expect((await lair.press('ada', view, 'Start now')).text).toMatch(/Round 2 of/);
});

test("the forecast on the screen is what the round does, and a Queen's own copy caps her heal", async () => {
  const lair = await openLair({ health: 500 });
  const view = await lair.run('cy', 'raid', { boss: 'colossus' });
  expect(view.text).toContain('⚡\u00a011/5\u00a0💚≤5');
  expect((await lair.round(view, { cy: 'Power' })).text).toMatch(/Round 1 of/);
  expect((await lair.press('cy', view, 'Start now')).text).toMatch(/dealt \*\*11\*\* and took \*\*5\*\*.*healed 5/s);

  const soft = await openLair({ health: 500 });
  expect((await soft.run('cy', 'raid', { boss: 'kraken' })).text).toContain('⚡\u00a013/4\u00a0💚≤6');
  expect((await soft.run('cy', 'raid')).text).toContain('⚡\u00a013/4\u00a0💚4');
});

test('pay dwindles to nothing in a day, playing goes on, and nothing is left stored', async () => {
  const lair = await openLair({ health: 5 });
  const win = async () => expect((await lair.press('ada', await lair.raid(['ada']), 'Power')).text).toMatch(/^Victory/);
  for (let raids = 0; raids < 5; raids++) await win();
  lair.clock.now += DAY;
  await win();
  await lair.pass();
  await win();
  expect(lair.payments().map(({ amount }) => amount)).toEqual([FIRST, SECOND, THIRD, FIRST, SECOND]);
  await lair.pass(DAY);
  expect(['raid', 'lair', 'spoils'].flatMap(lair.keys)).toEqual([]);
});

test('a channel has one raid, which /raid shows without lengthening its turn', async () => {
  const lair = await openLair();
  const answers = await Promise.all(['ada', 'bo', 'cy'].map((id) => lair.run(id, 'raid')));
  expect(answers.filter(({ isPrivate }) => !isPrivate)).toHaveLength(1);
  await lair.pass(TURN);
  const copy = await lair.run('bo', 'raid', { boss: 'ifrit' });
  expect([idOf(copy), countdownIn(copy)]).toEqual([idOf(answers[0]), countdownIn(answers[0])]);
  expect(copy.text).toMatch(/one boss at a time/);
  await lair.pass();
  expect(lair.channel()).toHaveLength(1);
});

test('/raid brings back a deleted message, and where nothing can be posted the copy plays on', async () => {
  const lair = await openLair({ health: 5 });
  lair.remove(await lair.raid(['ada']));
  const copy = await lair.run('ada', 'raid');
  await lair.pass();
  expect(lair.channel().map(idOf)).toEqual([idOf(copy)]);
  lair.intercept = async (kind) => (kind === 'post' || kind === 'edit' ? 'forbidden' : undefined);
  expect((await lair.press('ada', copy, 'Power')).text).toMatch(/^Victory/);
});

test('an abandoned raid ends and frees the channel, but not while the bot is down', async () => {
  const lair = await openLair();
  const view = await lair.raid(['ada']);
  lair.restart(DAY);
  await lair.pass();
  expect(countdownIn(lair.latest(view))).toBe(lair.clock.now + 2 * TURN);
  await lair.pass(2 * TURN);
  expect(lair.latest(view).text).toMatch(/Nobody chose/);
  await lair.pass(TURN);
  expect(lair.latest(view).text).toMatch(/called off/);
  expect((await lair.press('bo', lair.latest(view), 'New raid')).isPrivate).toBe(false);
  await lair.pass(DAY);
  expect((await lair.press('ada', view, 'Attack')).text).toMatch(/long over/);
});

test('a member who is forgotten leaves no trace in the raid or its message', async () => {
  const lair = await openLair({ health: 5 });
  const view = await lair.raid(['ada', 'vanisher']);
  await lair.press('ada', view, 'Power');
  await eraseMember(lair.as('vanisher'));
  await lair.pass();
  const stored = ['documents', 'tags', 'receipts', 'tasks'].map((table) =>
    lair.database.prepare(`SELECT * FROM ${table}`).all(),
  );
  expect(JSON.stringify([stored, lair.latest(view)])).not.toContain('vanisher');
  expect(await lair.gold('ada')).toEqual([PURSE + FIRST]);
});

test('25 who race on a slow store play the round once, and each meets at most one conflict for each rival', async () => {
  const lair = await openLair({ health: 5 });
  const view = await lair.raid(names(25));
  const { store } = lair.services;
  const { commit } = store;
  const tries = new Map();
  vi.spyOn(store, 'commit').mockImplementation(async (change) => {
    tries.set(change.receipt.id, (tries.get(change.receipt.id) ?? 0) + 1);
    await new Promise((resolve) => setTimeout(resolve, 2));
    return commit(change);
  });
  await Promise.all(names(25).map((id) => lair.press(id, view, 'Power')));
  expect(Math.max(...tries.values())).toSatisfy((most) => most > 1 && most <= 25);
  expect([lair.latest(view).text, lair.errors]).toEqual([expect.stringMatching(/falls in round 1/), []]);
  expect(await lair.gold(...names(25))).toEqual(Array(25).fill(FIRST));
});

test('an erasure does not bring back the deleted message of a raid that is long over', async () => {
  const lair = await openLair({ health: 5 });
  const view = await lair.raid(['ada']);
  await lair.press('ada', view, 'Power');
  const isNews = async () => (await loadRaid(lair.as('ada'), idOf(view))).isNews;
  expect([lair.latest(view).text, await isNews()]).toEqual([expect.stringMatching(/Victory/), true]);
  await lair.pass(DAY / 2);
  await eraseMember(lair.as('ada'));
  expect(await isNews()).toBe(false);
});

test("a challenge counts a heroless member's raid pay on top of their first purse", async () => {
  const lair = await openLair({ health: 5 });
  for (const id of ['ada', 'new']) await lair.press(id, await lair.raid([id]), 'Power');
  const stake = PURSE + FIRST;
  await lair.press('new', await lair.challenge('ada', 'new', { stake }), 'Queen');
  expect(await lair.gold('ada', 'new')).toEqual([0, 0]);
});

test("a stand-in's own name is exported, and erased", async () => {
  const lair = await openLair();
  await lair.raid(['ada', 'vanisher']);
  await lair.challenge('ada', 'vanisher');
  const exported = JSON.stringify(JSON.parse(await exportMember(lair.as('vanisher'))));
  expect(exported).toContain('"name":"vanisher"');
  expect(exported).toContain('"yourName":"vanisher"');
  await eraseMember(lair.as('vanisher'));
  await lair.pass();
  const documents = lair.database.prepare('SELECT * FROM documents').all();
  expect(JSON.stringify([documents, lair.channel()])).not.toContain('vanisher');
});
