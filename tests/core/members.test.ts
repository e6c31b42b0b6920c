import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toldApart } from '../../src/core/screens/members.ts';
import { createHero } from '../../src/features/adventure/heroes.ts';
import { doorPanel } from '../../src/features/door/panel.ts';
import { findBoard } from '../../src/features/leaderboards/boards.ts';
import { bringResults } from '../../src/features/leaderboards/entries.ts';
import { entriesScreen } from '../../src/features/leaderboards/screens/screen.ts';
import { eraseMember, exportMember } from '../../src/features/privacy/member-data.ts';
import { openPhase } from '../../src/features/tournaments/rules/tournament.ts';
import { callMessage } from '../../src/features/tournaments/screens/call.ts';
import { tournamentMessage } from '../../src/features/tournaments/screens/message.ts';
import { fitText } from '../../src/pictures/drawing/text.ts';
import { fitToChannel } from '../../src/platform/chat/fit.ts';
import { LANGUAGES, NO_FILES, PLAIN, recordingViewer } from '../features/adventure/screens/showing.ts';
import { CHALLENGE, member, openHall } from '../features/duels/hall.ts';
import { rankedGame } from '../features/records/players.ts';
import { signedUp } from '../features/tournaments/lists.ts';
import { field } from '../features/tournaments/rules/field.ts';
import { content } from './services.ts';

const NAME = '*Twin*';
const ESCAPED = '\\*Twin\\*';

/** Two members whose heroes share a name that would format. */
async function openTwins(options = {}) {
  const hall = await openHall({ heroes: {}, ...options });
  for (const id of ['ada', 'bo']) await createHero(hall.as(id), { name: NAME, class: 'queen' });
  return hall;
}

const namesIn = (text) =>
  [...text.matchAll(/(\\\*Twin\\\*(?: \([AB]\))? |newcomer )?<@(\w+)>/g)].map(([, name, id]) => `${name}${id}`);

test('on every screen of every shared game, each mention follows an escaped name, and namesakes differ', async () => {
  const hall = await openTwins();
  const declined = await hall.challenge('ada', 'newcomer');
  await hall.press('newcomer', declined, 'Decline');
  await hall.press('ada', await hall.challenge('ada', 'bo'), 'Withdraw');
  await hall.challenge('bo', 'newcomer');
  await hall.pass(CHALLENGE);
  let duel = await hall.duel('bo', 'ada', { stake: 5 });
  for (let round = 0; round < 10; round++) duel = await hall.round(duel, { ada: 'Guard', bo: 'Guard' });
  await hall.run('ada', 'play');
  await hall.yield('ada', duel);
  await hall.pass();
  await hall.run('ada', 'leaderboard');
  await hall.press('ada', await hall.run('ada', 'spar', { ghost: member('bo') }), 'Yield');
  await hall.run('ada', 'spar', { ghost: member('newcomer') });
  const { board, fight } = await signedUp(['ada', 'bo'], hall);
  await hall.press('manager', board(), 'Start now');
  await hall.pass();
  await fight({ ada: 'Attack', bo: 'Feint' }, /champion/);
  const raid = await hall.run('ada', 'raid');
  for (const id of ['bo', 'newcomer']) await hall.press(id, raid, 'Join');
  for (let turn = 0; turn < 2; turn++) await hall.pass(CHALLENGE);

  const naming = hall.history.filter(({ text }) => text.includes('<@'));
  const screens = [
    'challenges you',
    'declined',
    'withdrew the',
    'did not answer',
    'is thinking',
    'takes the pot',
    'Duel ratings',
    'This ghost',
    'fades away',
    'so no ghost',
    'Entrants: 2',
    'has begun',
    'is the champion',
    'Raid ·',
    'Raid called off',
  ];
  expect(screens.filter((words) => !naming.some(({ text }) => text.includes(words)))).toEqual([]);
  for (const { text } of naming) {
    const names = new Set(namesIn(text));
    expect(`${[...names]}`, text).not.toContain('undefined');
    if (text.includes('<@ada>') && text.includes('<@bo>')) {
      expect([...names], text).toEqual(expect.arrayContaining([`${ESCAPED} (A) ada`, `${ESCAPED} (B) bo`]));
    }
  }
  expect(hall.errors).toEqual([]);
});

test('a board names a member who has no hero in its server, and that name is exported and erased', async () => {
  const { member, database } = rankedGame();
  const there = member('newcomer', { guild: 'other' });
  await member('newcomer').daily();
  await bringResults(there.session(), 'Own name');
  for (const key of ['daily', 'week']) {
    const screen = entriesScreen(
      recordingViewer(NO_FILES).viewer,
      await findBoard(there.session(), key),
      await there.board(key),
      [],
    );
    expect(screen.embeds[0].description).toContain('Own name <@newcomer>');
  }
  expect(`${await exportMember(there.session())}`).toContain('Own name');
  await eraseMember(there.session());
  expect(JSON.stringify(database.prepare('SELECT * FROM documents').all())).not.toContain('Own name');
});

test('the front door tells namesakes apart', () => {
  const win = (memberId) => ({ memberId, name: NAME, class: 'queen', map: { name: 'road', origin: 'server' }, at: 0 });
  const [{ description }] = doorPanel(recordingViewer(NO_FILES).viewer, ['ada', 'bo'].map(win)).embeds;
  expect(namesIn(description)).toEqual([`${ESCAPED} (A) ada`, `${ESCAPED} (B) bo`]);
});

test("a duel's picture tells namesakes apart, however little room there is", async () => {
  const hall = await openTwins({ pictures: true });
  await hall.yield('ada', await hall.duel('ada', 'bo'));
  await hall.pass();
  expect(hall.channel()[0].message.files[0].alt).toMatch(/^\*Twin\* \(A\) .* \*Twin\* \(B\) wins!$/);
  expect(fitText(`${'W'.repeat(32)} (B)`, { size: 24, maxWidth: 256 }).lines).toEqual([
    expect.stringMatching(/^W+… \(B\)$/),
  ]);
});

test('no two names of a list read the same, and one that is alone is left as it is', () => {
  const name = fc.constantFrom('Ada', 'ada', 'Ａda', 'A\u200bda', 'Ada (A)', 'Ada (B)', 'Bram');
  fc.assert(
    fc.property(fc.array(name), (names) => {
      const looks = toldApart(names).map((each) => each.normalize('NFKC').replace('\u200b', '').toLowerCase());
      expect(new Set(looks).size).toBe(names.length);
    }),
  );
  expect(toldApart(['Ada', 'Bram', 'ADA'])).toEqual(['Ada (A)', 'Bram', 'ADA (B)']);
});

test.each(LANGUAGES)('a full sign-up and its call name all 32 in %s, even in plain text', async (code) => {
  const bracket = field(
    32,
    () => `א${'_'.repeat(31)}`,
    () => 'warrior',
  );
  const entrants = bracket.entrants.map((each, seed) => ({
    ...each,
    who: { ...each.who, memberId: `${10n ** 19n + BigInt(seed)}` },
  }));
  for (const allowed of [NO_FILES, PLAIN]) {
    const viewer = { ...recordingViewer(allowed).viewer, words: content.catalogue.for(code) };
    const phase = { kind: 'sign-up', entrants, openedAt: 0, startsAt: 1_800_000_000_000 };
    const link = `https://discord.com/channels${`/${10n ** 19n}`.repeat(3)}`;
    const call = callMessage(viewer, 'abcdefgh', openPhase({ ...bracket, entrants, kind: 'drawn' }), link);
    for (const message of [await tournamentMessage(viewer, { id: 'abcdefgh', phase }), call]) {
      const fitted = fitToChannel(message, allowed);
      expect(JSON.stringify(fitted).match(/\([A-Z]+\)\u2069 <@\d{20}>/g)).toHaveLength(32);
      expect(fitted.content ?? '').not.toMatch(/…$/);
    }
  }
});
