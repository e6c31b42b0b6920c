import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { MOVES } from '../../src/engine/combat/move.ts';
import { createPainter } from '../../src/pictures/painter.ts';
import type { FightScene, Portrait } from '../../src/pictures/scene.ts';
import { dataPath } from '../../src/platform/runtime/data-path.ts';
import { countDistinct, decode, differsOnlyIn, distance, type Pixels } from './pixels.ts';
import { caption, contender, fight, OGRE } from './scenes.ts';

const painter = createPainter();
const paint = (changes: Partial<FightScene> = {}): Promise<Pixels> => decode(painter.fight(fight(changes)));

describe('a fight', () => {
  it('has a portrait for every shipped monster, in every state', async () => {
    const monsters: Record<string, { portrait: Portrait }> = parse(readFileSync(dataPath('monsters.yaml'), 'utf8'));
    const scenes = Object.values(monsters).flatMap(({ portrait }) =>
      (['well', 'low', 'fallen'] as const).map((state) =>
        fight({ right: contender({ looks: { monster: portrait }, state }) }),
      ),
    );
    expect(countDistinct(await Promise.all(scenes.map(painter.fight)))).toBe(scenes.length);
  });

  it('shapes the shield by rank', async () => {
    const ranked = (rank: Portrait['rank']): Promise<Pixels> =>
      paint({ right: contender({ looks: { monster: { ...OGRE, rank } } }) });
    const [common, elite, boss] = [await ranked(undefined), await ranked('elite'), await ranked('boss')];
    const horn = { x: 556, y: 112, width: 4, height: 6 };
    const wing = { x: 556, y: 170, width: 4, height: 6 };
    expect(distance(elite.mean(horn), common.mean(horn))).toBeGreaterThan(80);
    expect(distance(elite.mean(horn), boss.mean(horn))).toBeGreaterThan(80);
    expect(distance(boss.mean(wing), common.mean(wing))).toBeGreaterThan(80);
  });

  it('has a card for every move', async () => {
    const scenes = MOVES.map((move) =>
      fight({ left: contender({ last: { move, label: 'Move', lost: 0, healed: 0 } }) }),
    );
    expect(countDistinct(await Promise.all(scenes.map(painter.fight)))).toBe(MOVES.length);
  });

  it('mirrors the hero on the right', async () => {
    const pixels = await paint({ right: contender() });
    const orb = { x: 126, y: 158, width: 8, height: 8 };
    expect(distance(pixels.mean(orb), '#8ff0ff')).toBeLessThan(40);
    expect(distance(pixels.mean({ ...orb, x: 576 - orb.x - orb.width }), '#8ff0ff')).toBeLessThan(40);
  });

  it('shows what was kept, healed and lost along the health bar', async () => {
    const last = { move: 'power', label: 'Power', lost: 10, healed: 10 } as const;
    const pixels = await paint({ left: contender({ health: { value: 20, max: 50 }, last }) });
    const at = (health: number): number[] =>
      pixels.mean({ x: Math.round(4 + health * 4.72), y: 44, width: 20, height: 10 });
    expect(distance(at(5), '#f2484b')).toBeLessThan(25);
    expect(distance(at(15), '#6fdc7a')).toBeLessThan(25);
    expect(distance(at(25), '#e8a29c')).toBeLessThan(30);
    expect(distance(at(40), '#0c0912')).toBeLessThan(25);
  });

  it('keeps a long name on its own side', async () => {
    const long = await paint({ left: contender({ name: caption('W'.repeat(32)) }) });
    expect(differsOnlyIn(await paint(), long, { x: 0, y: 0, width: 276, height: 38 })).toBe(true);
  });

  it('shows a long tell to its last letter, clear of two likely moves', async () => {
    const likely = [{ move: 'attack', label: 'Attack' } as const, { move: 'power', label: 'Power' } as const];
    const tell = (text: string): Promise<Pixels> => paint({ bubble: { kind: 'tell', text, likely } });
    const [wand, wane] = [
      await tell('She mutters and waves a crooked wand'),
      await tell('She mutters and waves a crooked wanX'),
    ];
    expect(differsOnlyIn(wand, wane, { x: 56, y: 261, width: 272, height: 54 })).toBe(true);
  });

  it('tells a ready badge from a waiting one', async () => {
    const badged = (ready: boolean): Promise<Pixels> =>
      paint({ right: contender({ badge: { text: 'Ready', ready } }) });
    expect(differsOnlyIn(await badged(true), await badged(false), { x: 420, y: 216, width: 150, height: 46 })).toBe(
      true,
    );
  });
});
