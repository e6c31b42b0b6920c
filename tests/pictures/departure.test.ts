import { beforeAll, describe, expect, it, vi } from 'vitest';
import { HERO_CLASSES } from '../../src/engine/entities/sheet.ts';
import { MOVER_WORDS } from '../../src/engine/run/blueprint.ts';
import { everyDeparture } from '../../src/features/adventure/index.ts';
import { PANEL } from '../../src/pictures/drawing/palette.ts';
import { createPainter } from '../../src/pictures/painter.ts';
import type { Departure } from '../../src/pictures/scene.ts';
import { content } from '../core/services.ts';
import { seemIdle } from './idle.ts';
import { countDistinct, decode, distance } from './pixels.ts';
import { OGRE } from './scenes.ts';

const EVERYONE: Departure[] = [
  ...HERO_CLASSES.map((hero) => ({ hero })),
  ...MOVER_WORDS.map((mover) => ({ mover })),
  ...([undefined, 'elite', 'boss'] as const).map((rank) => ({ monster: { ...OGRE, rank } })),
];

/** Each frame as a GIF of its own: the file's header and palette, and then that frame alone. */
function framesOf(gif: Buffer): Buffer[] {
  const paletteBytes = (flags: number): number => (flags & 0x80 ? 3 << ((flags & 7) + 1) : 0);
  const header = gif.subarray(0, 13 + paletteBytes(gif.readUInt8(10)));
  const frames: Buffer[] = [];
  for (let at = header.length; at < gif.length - 1; ) {
    const start = at;
    const isFrame = gif[at] === 0x2c;
    at += isFrame ? 11 + paletteBytes(gif.readUInt8(at + 9)) : 2;
    while (gif.readUInt8(at) > 0) at += 1 + gif.readUInt8(at);
    at++;
    if (isFrame) frames.push(Buffer.concat([header, gif.subarray(start, at), gif.subarray(-1)]));
  }
  return frames;
}

async function pixelsOffPanel(frame: Buffer): Promise<number> {
  const { data } = await decode(Promise.resolve(frame));
  return data.filter((_, index) => index % 4 === 0 && distance([...data.subarray(index, index + 3)], PANEL) > 40)
    .length;
}

seemIdle();

describe('a prepared departure', () => {
  const painter = createPainter();
  const gifOf = (who: Departure): Buffer => painter.departure(who) ?? expect.unreachable();
  beforeAll(() => painter.prepare(EVERYONE));

  it('is a small GIF of its own, on the panel, that plays once', async () => {
    const gifs = EVERYONE.map(gifOf);
    expect(countDistinct(gifs)).toBe(EVERYONE.length);
    for (const gif of gifs) {
      expect(gif.toString('latin1', 0, 6)).toBe('GIF89a');
      expect(gif.length).toBeLessThan(25_000);
      expect(gif.includes('NETSCAPE')).toBe(false);
      const first = await decode(Promise.resolve(gif));
      expect(first).toMatchObject({ width: 128, height: 128 });
      expect(distance(first.mean({ x: 0, y: 0, width: 4, height: 4 }), PANEL)).toBe(0);
    }
  });

  it.each(EVERYONE)('of %j dwindles, and leaves something behind', async (who) => {
    const areas = await Promise.all(framesOf(gifOf(who)).map(pixelsOffPanel));
    expect(areas).toHaveLength(12);
    const leaving = areas.slice(0, 9);
    expect(leaving).toEqual(leaving.toSorted((first, second) => second - first));
    expect(leaving.at(-1)).toBeLessThan(500);
    expect(areas.at(-1)).toBeGreaterThan(1000);
  });
});

it('prepares every departure that a start asks for', async () => {
  const [painter, all] = [createPainter(), everyDeparture(content)];
  await painter.prepare(all);
  expect(all.filter((who) => !painter.departure(who))).toEqual([]);
});

it('makes a departure in the background, even after one that cannot be drawn', async () => {
  const painter = createPainter();
  const broken = { monster: { ...OGRE, icon: 'no-such-icon' } };
  expect(painter.departure(broken)).toBeUndefined();
  expect(painter.departure({ mover: 'wisp' })).toBeUndefined();
  await vi.waitUntil(() => painter.departure({ mover: 'wisp' }), { timeout: 60_000 });
  expect(painter.departure(broken)).toBeUndefined();
  await expect(painter.prepare([broken])).rejects.toThrow('no-such-icon');
});
