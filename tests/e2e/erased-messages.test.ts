import { expect, test } from 'vitest';
import { enter, press, publishMap } from './map-actions.ts';
import { MINUTE, shareGame } from './settings/server.ts';

const openServer = shareGame();

test('no front door, shared win or public board names an erased member', async () => {
  const { admin, ada, pass, press: set, publicMessages, discord } = openServer();
  const naming = () => publicMessages().filter(({ text }) => text.includes(ada.id) || text.includes(ada.name));
  await publishMap(admin, 'start crystal castle', 'trail');
  const first = await set('Post the front door');
  await pass();
  const shared = await press(ada, await enter(ada, 'trail'), 'East', 'East', 'Share');
  await pass(MINUTE);
  await set('Post the front door');
  await set('Make adventures public');
  const board = await ada.command('play');
  expect(naming().map(({ id }) => id)).toEqual(expect.arrayContaining([first.id, shared.id]));

  await pass();
  await ada.click(await ada.command('privacy erase'), 'Confirm');
  await pass(MINUTE);
  expect(naming()).toEqual([]);
  for (const { id } of [shared, board]) {
    expect(discord.message(id)).toMatchObject({
      text: expect.stringContaining('erased their data'),
      files: [],
      components: [],
    });
  }
  expect((await admin.click(discord.message(first.id), 'Play')).text).toContain('Choose your hero');
});
