import { describe, expect, it } from 'vitest';
import { drawable, READABLE, STATELY } from '../../src/pictures/drawing/fonts.ts';
import { fitText, SMALLEST_TEXT } from '../../src/pictures/drawing/text.ts';
import { createPainter } from '../../src/pictures/painter.ts';
import { countDistinct } from './pixels.ts';
import { board, caption } from './scenes.ts';

describe('a caption', () => {
  it.each(['Zoë', 'Łódź', 'Дракон', 'Ωμέγα', 'Nguyễn', '−5… “ok”'])('keeps %s', (text) => {
    expect(drawable(caption(text), STATELY)).toBe(text);
    expect(drawable(caption(text), READABLE)).toBe(text);
  });

  // The triangular bullet lies within the range that the Latin fonts declare, yet they have no glyph for it.
  it.each(['勇者', 'Ann 🐉', 'a\u2023', 'a\u202eb', 'x\u0301\u0301', '\ud83d', ' '])('falls back from %j', (text) => {
    expect(drawable(caption(text), STATELY)).toBe('Stranger');
  });

  it('is painted as its fallback', async () => {
    const scenes = ['勇者', 'Stranger'].map((text) => board({ title: caption(text) }));
    expect(countDistinct(await Promise.all(scenes.map(createPainter().board)))).toBe(1);
  });
});

describe('text', () => {
  it('loses the characters that cannot be drawn', () => {
    expect(drawable('+5 🪙\ngold', READABLE)).toBe('+5 gold');
  });

  it('shrinks before it is cut', () => {
    const { lines, size } = fitText('Larkspur Meadow', { size: 32, maxWidth: 230 });
    expect(lines).toEqual(['Larkspur Meadow']);
    expect(size).toBeLessThan(32);
  });

  it.each([1, 2, 3])('fits %i lines of any width without getting too small', (maxLines) => {
    for (const text of ['W'.repeat(200), 'the quick brown fox '.repeat(10)]) {
      for (let maxWidth = 40; maxWidth < 560; maxWidth += 37) {
        const { lines, size, width } = fitText(text, { size: 32, maxWidth, maxLines });
        expect(size).toBe(SMALLEST_TEXT);
        expect(width).toBeLessThanOrEqual(maxWidth);
        expect(lines.length).toBeLessThanOrEqual(maxLines);
        expect(lines.at(-1)).toMatch(/…$/);
      }
    }
  });
});
