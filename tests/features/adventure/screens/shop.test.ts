import { describe, expect, test } from 'vitest';
import { STANDARD_SHEETS } from '../../../../src/engine/entities/heroes.ts';
import { packScreen } from '../../../../src/features/adventure/screens/pack.ts';
import { statusScreen } from '../../../../src/features/adventure/screens/status.ts';
import { begin, blueprintOf, look, recordingViewer } from './showing.ts';

const EAST = { kind: 'step', direction: 'east' };

async function waresAt(text, sheet = {}, options = {}) {
  const { showing, play } = begin(blueprintOf(text), { heroClass: 'wizard', ...options });
  showing.game.run.grow({ ...STANDARD_SHEETS.wizard, ...sheet });
  play(EAST);
  const menu = (await look(showing)).message.rows.find((row) => row.id?.startsWith('buy'));
  return Object.fromEntries(menu.options.map(({ value, description }) => [value, description]));
}

describe('the merchant', () => {
  const LANE = 'start merchant goblin castle';

  test('shows what a piece would really add', async () => {
    expect(await waresAt(LANE, { intelligence: 17, armour: 9 })).toMatchObject({
      circlet: expect.stringMatching(/^\+1 Intelligence/),
      mail: expect.stringMatching(/^\+1 Armour/),
      gauntlets: expect.stringMatching(/^\+2 Strength/),
    });
  });

  test('does not offer a piece that would add nothing', async () => {
    const wares = Object.keys(await waresAt(LANE, { intelligence: 18, armour: 10 }));
    expect(wares).toEqual(['healing', 'tonic', 'lantern', 'boots', 'charm', 'gauntlets']);
  });

  test("offers the Owl's draught only where monsters bluff", async () => {
    expect(await waresAt(LANE)).not.toHaveProperty('insight');
    expect(await waresAt(`---\nlevel: 2\n---\n${LANE}`)).toHaveProperty('insight');
  });

  test('offers a bow with nothing to shoot only to a hero who keeps it', async () => {
    expect(await waresAt(LANE)).not.toHaveProperty('bow');
    expect(await waresAt(LANE, {}, { map: 'classic' })).toHaveProperty('bow');
    expect(await waresAt(`${LANE} wisp`)).toHaveProperty('bow');
  });
});

test('the pack says so when a piece no longer adds anything', () => {
  const pack = { gear: ['circlet'], worn: ['circlet'] };
  const { showing } = begin(blueprintOf('start castle'), { heroClass: 'wizard', pack });
  showing.game.run.grow({ ...STANDARD_SHEETS.wizard, intelligence: 18 });
  expect(packScreen(recordingViewer().viewer, showing).embeds[0].fields[1].value).toContain('Adds nothing');
});

test('/status lists gear and potions', async () => {
  const pack = { gear: ['lantern', 'bow'], worn: ['lantern'], potions: ['healing', 'tonic'] };
  const { showing } = begin(blueprintOf('start castle'), { pack });
  const { fields } = (await statusScreen(recordingViewer().viewer, showing, undefined)).embeds[0];
  expect(fields.find(({ name }) => name === 'Pack').value).toBe(
    '🏮 Lantern (worn) · 🏹 Yew bow\n🧪 Healing draught · ☕ Strong tea',
  );
});
