import { expect, test, vi } from 'vitest';
import { hasWon } from '../player.ts';
import { beginClassic, clickUntil, positionOf, UPDATE } from '../table.ts';
import { labelsOf, shareGame } from './server.ts';

const openServer = shareGame();

async function openPublic() {
  const server = openServer();
  await server.press('Make adventures public');
  return { ...server, board: await beginClassic(server.ada) };
}

test("the board is public, and its owner's presses keep to that one message up to the victory", async () => {
  const { ada, board } = await openPublic();
  expect(board.ephemeral).toBe(false);
  await ada.click(await ada.command('settings'), 'Use text boards');
  let screen = board;
  for (const label of ['Status', 'Pack', 'Play', 'Map', 'Restart', 'Keep playing']) {
    screen = await ada.click(screen, label);
    expect(screen.id, label).toBe(board.id);
  }
  const won = await clickUntil(hasWon, ada, screen);
  expect(await ada.click(won, 'Play again')).toMatchObject({ id: board.id, ackType: UPDATE });
});

test('a newcomer goes from /play to a public board in one press', async () => {
  const { bo } = await openPublic();
  const board = await bo.click(await bo.command('play'), 'Queen');
  expect(board).toMatchObject({ ephemeral: false, ackType: UPDATE });
  expect(labelsOf(board)).toContain('North');
});

test("a stranger's press on any control of any screen is refused privately, and changes nothing", async () => {
  const { ada, bo, board, discord, database } = await openPublic();
  const last = await beginClassic(bo);
  const saved = () => database.prepare('SELECT key, version FROM documents ORDER BY key').all();
  // A board is noted as its member's own only after it has been posted.
  await vi.waitFor(() => expect(saved().map(({ key }) => key)).toContainEqual(expect.stringContaining(last.id)));
  let screen = board;
  const tried = new Set();
  for (const next of ['Status', 'Pack', 'Play', 'Map', 'Restart', 'Keep playing']) {
    const [before, shown] = [saved(), discord.message(board.id)];
    for (const { custom_id, options, label } of screen.components) {
      const answer = await (options ? bo.select(screen, /./, options[0].value) : bo.click(screen, custom_id));
      expect(answer).toMatchObject({ ephemeral: true, text: expect.stringContaining("someone else's adventure") });
      tried.add(label);
    }
    expect([saved(), discord.message(board.id)]).toEqual([before, shown]);
    screen = await ada.click(screen, next);
  }
  expect([...tried]).toEqual(expect.arrayContaining(['East', 'Status', 'Pack', 'Map', 'Play', 'Help', 'Restart']));
});

test('refusals and help are private, and leave the board as it is', async () => {
  const { ada, board, discord } = await openPublic();
  const answers = [
    await ada.click(board, 'North'),
    await ada.command('move', { direction: 'west' }),
    await ada.command('play', { map: 'nowhere' }),
    await ada.click(board, 'Help'),
  ];
  expect(answers.map(({ ephemeral }) => ephemeral)).toEqual([true, true, true, true]);
  expect(discord.message(board.id).text).toBe(board.text);
});

test('a double click moves once, and the board says nothing of it', async () => {
  const { ada, board } = await openPublic();
  const moved = await ada.click(board, 'South');
  expect(await ada.click(board, 'South')).toMatchObject({ id: board.id, text: moved.text });
  expect(await positionOf(ada)).toBe('A2');
});

test("a public board is in the server's language, whatever its owner's", async () => {
  const { join } = await openPublic();
  const uta = join('Uta', { locale: 'de' });
  const status = await uta.click(await uta.click(await beginClassic(uta), 'South'), 'Status');
  expect(status.text).toContain('Position A2');
});

test('old messages of either visibility keep working after the setting changes', async () => {
  const { ada, bo, press } = openServer();
  const hidden = await beginClassic(ada);
  await press('Make adventures public');
  const shown = await beginClassic(bo);
  expect(await ada.click(hidden, 'South')).toMatchObject({ id: hidden.id, ephemeral: true });
  await press('Make adventures private');
  const moved = await bo.click(shown, 'South');
  expect(moved).toMatchObject({ id: shown.id, ephemeral: false });
  expect((await ada.click(moved, 'Status')).text).toContain("someone else's");
  expect([await positionOf(ada), await positionOf(bo)]).toEqual(['A2', 'A2']);
  expect((await bo.command('play')).ephemeral).toBe(true);
});

test('a public board is not played on in a channel that is no longer allowed', async () => {
  const { ada, board, addChannel, pickChannels } = await openPublic();
  const games = addChannel();
  await pickChannels(/Allow play/, [games]);
  expect(await ada.click(board, 'South')).toMatchObject({ ephemeral: true, text: expect.stringContaining(games) });
});

test("a play-test stays private, even from the author's public board", async () => {
  const { admin } = await openPublic();
  const board = await beginClassic(admin);
  const preview = await admin.command('map load', { file: { name: 'secret.txt', bytes: '1 3\nstart crystal castle' } });
  await admin.click(preview, 'Play-test');
  for (const answer of [await admin.command('play'), await admin.click(board, 'South')]) {
    expect(answer).toMatchObject({ ephemeral: true, text: expect.stringContaining('secret') });
  }
});
