import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { clip, countdown, escapeText, isVisible, oneLine } from '../../../src/platform/chat/escape.ts';

const PIECES = [
  ...'\\*_~`|[]()<>#:-+.@/ \n\r1aé\u202e\u2066\u2069\u200b\u0301\ud83d',
  ...['@everyone', '<@1>', '<@&1>', 'https://', 'discord.gg/', '1. ', 'שלום', '🧙'],
];
const anyText = fc.oneof(fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 20 }), fc.string({ unit: 'binary' }));
const forAnyText = (check) => fc.assert(fc.property(anyText, check), { numRuns: 2000 });

/** What a reader sees, once the client has taken the backslashes as escapes. */
const asSeen = (text) => text.replace(/\\([^\p{L}\p{N}\s])/gu, '$1').replace(/[\u200b\u2068\u2069]/g, '');

describe('escaped text', () => {
  test.each([
    ['@everyone **x**', '@\u200beveryone \\*\\*x\\*\\*'],
    ['<@123>', '\\<@\u200b123\\>'],
    ['[a](https://b.example)', '\\[a\\](https\\://b.example)'],
    ['discord.gg/abc', 'discord.\u200bgg/abc'],
    ['||a|| `b` ~~c~~ _d_', '\\|\\|a\\|\\| \\`b\\` \\~\\~c\\~\\~ \\_d\\_'],
    ['-# small', '\\-\\# small'],
    ['1. first', '1\\. first'],
    ['a\n> b\\', 'a \\> b\\\\'],
    ['\u202eadA', 'adA'],
    ['שלום', '\u2068שלום\u2069'],
    ['محمد', '\u2068محمد\u2069'],
  ])('%j is %j', (text, escaped) => {
    expect(escapeText(text)).toBe(escaped);
  });

  test.each(["Anne-Marie O'Neil", 'Note: run!', 'Ёжик', '勇者', 'Nguyễn', 'क्षत्रिय', 'ผู้กล้า', 'မျှော်လင့်', 'བསྒྲུབས', '👩‍❤️‍👩'])(
    'leaves %s as it is',
    (name) => {
      expect(escapeText(name)).toBe(name);
    },
  );

  test('formats, links and pings nothing', () => {
    forAnyText((text) => {
      const live = escapeText(text).replace(/\\[^\p{L}\p{N}\s]/gu, '•');
      expect(live).not.toMatch(/[\\*_~`|[\]<>#]|@(?!\u200b)|:\S|\.gg\/|^[-+]|^\d+\./);
    });
  });

  test('is one well-formed line that closes the one direction that it may open', () => {
    forAnyText((text) => {
      const escaped = escapeText(text);
      expect(escaped.replace(/^\u2068(.*)\u2069$/su, '$1')).not.toMatch(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u);
    });
  });

  test('reads as it was written, at no more than twice the length', () => {
    forAnyText((text) => {
      expect(asSeen(escapeText(text))).toBe(oneLine(text).replaceAll('\u200b', ''));
      expect(escapeText(text).length).toBeLessThanOrEqual(2 * text.length + 2);
    });
  });
});

test.each(['', '\u200d', '\u200e'])('a tower of accents joined by %j is cut down', (joint) => {
  expect(oneLine(`Z${`\u0301${joint}`.repeat(15)}a`).match(/\p{M}/gu)).toHaveLength(4);
});

test('blanks of every kind are not visible, and any letter or symbol is', () => {
  expect(['', ' \t', '\u200b\u200d', '\u3164', '\u2800', '\u0301', '\ufe0f'].filter(isVisible)).toEqual([]);
  expect(['a', '.', '勇', '🧙', '\u200bx'].every(isVisible)).toBe(true);
});

test('clipped text fits, and is cut neither inside a character nor inside an escape', () => {
  fc.assert(
    fc.property(anyText.map(escapeText), fc.integer({ min: 1, max: 30 }), (text, max) => {
      const clipped = clip(text, max);
      expect(clipped.length).toBeLessThanOrEqual(max);
      expect(clipped).not.toMatch(/\p{Cs}/u);
      if (text.length <= max) return void expect(clipped).toBe(text);
      expect(text.startsWith(clipped.slice(0, -1))).toBe(true);
      expect(clipped.replaceAll('\\\\', '')).toMatch(/(?<!\\)…$/);
    }),
    { numRuns: 2000 },
  );
});

test('a countdown never ends before its moment', () => {
  expect([countdown(5000), countdown(5001)]).toEqual(['<t:5:R>', '<t:6:R>']);
});
