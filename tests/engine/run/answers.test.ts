import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decoyAmongAnswers, isBlankAnswer, isRightAnswer } from '../../../src/engine/run/answers.ts';
import { content } from '../../core/services.ts';

const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 12, numRuns: 500 });
const accepts = (typed, answer) => isRightAnswer(String(typed), [String(answer)]);

test.each([
  ['٢٤', '24'],
  ['24', '२४'],
  ['２４', '24'],
  ['ネコ', 'ねこ'],
  ['ｶｷﾞ', 'かぎ'],
  ['and', '&'],
  ['salt and pepper', 'Salt & Pepper'],
  ['Salz & Pfeffer', 'Salz und Pfeffer'],
  ['r y d', 'R&D'],
  ['2,5', '2.5'],
  ['2.5', '2,5'],
  ['٢٫٥', '2.5'],
  ['.5', '0.5'],
  ['3,142', '3.142'],
  ["It's −7!", '-7'],
  ['+7', '7'],
  ['7.', '7'],
  ['1,000', '1000'],
  ['1000', '1.000'],
  ['1 000 000', '1,000,000'],
  ['1.234,5', '1,234.5'],
  ['1 / 2', '½'],
  ['1 1/2', '1½'],
  ['1,2,3', '1, 2, 3'],
  ['catch 22', 'Catch-22'],
  ['c ++', 'C++'],
  ['h2o', 'H₂O'],
  ['it’s a candle 🕯️', 'Candle'],
  ['Baer', 'Bär'],
  ['елка', 'Ёлка'],
  ['كتاب', 'كِتَاب'],
  ['henry viii', 'Henry VIII'],
])('%s is right for %s', (typed, answer) => {
  expect(accepts(typed, answer)).toBe(true);
});

test.each([
  ['7', '-7'],
  ['-7', '7'],
  ['25', '2.5'],
  ['5', '.5'],
  ['3142', '3.142'],
  ['1/2', '12'],
  ['1 2', '12'],
  ['1, 2', '1.2'],
  ['1030', '10:30'],
  ['3+2', '3-2'],
  ['22', '2²'],
  ['11/2', '1½'],
  ['5', '5%'],
  ['1980s', '1980'],
  ['C#', 'C++'],
  ['C', 'C++'],
  ['O', 'O-'],
  ['A +', '+'],
  ['Notepad+', 'Notepad'],
  ['=', '≠'],
  ['y', 'and'],
  ['かき', 'かぎ'],
  ['おばあさん', 'おばさん'],
  ['사자', '사과'],
  ['कम', 'काम'],
  ['мои', 'мой'],
  ['Henry VII', 'Henry VIII'],
  ['Vitamin D', 'Vitamin C'],
])('%s is wrong for %s', (typed, answer) => {
  expect(accepts(typed, answer)).toBe(false);
});

describe('for any answer', () => {
  const whole = fc.integer({ min: -9999, max: 9999 });
  const digits = fc.integer({ min: 1, max: 99 });
  const decimal = fc.oneof(
    whole,
    fc.tuple(whole, digits).map((parts) => parts.join('.')),
  );
  const kana = fc.string({ unit: fc.constantFrom(...'かがきぎはばぱねこつっ'), minLength: 1, maxLength: 6 });

  test('it is itself right, with spaces around it too', () => {
    holds(fc.string({ unit: fc.oneof(fc.string({ unit: 'grapheme', maxLength: 1 }), fc.string()) }), (answer) =>
      accepts(` ${answer} `, answer),
    );
  });

  test('a number is right in any digits, and with a decimal comma', () => {
    holds(
      decimal,
      fc.constantFrom('latn', 'arab', 'arabext', 'deva', 'thai', 'fullwide', 'mathmono'),
      (number, set) => {
        const { format } = new Intl.NumberFormat('en', { numberingSystem: set });
        const typed = String(number).replace(/\d/g, (digit) => format(Number(digit)));
        return accepts(typed, number) && accepts(number, typed) && accepts(typed.replace('.', ','), number);
      },
    );
  });

  test('the same digits with another sign or another mark between them are wrong', () => {
    const form = fc.tuple(fc.constantFrom('', '-'), fc.constantFrom('', '.', '/', ':', '-', '+', '^', ' '));
    holds(digits, digits, form, form, (a, b, ...forms) => {
      const [typed, answer] = forms.map(([sign, mark]) => `${sign}${a}${mark}${b}`);
      return accepts(typed, answer) === (typed === answer);
    });
  });

  test('kana are right in either script, and only with the same marks', () => {
    const katakana = (text) => text.replace(/./g, (each) => String.fromCharCode(each.charCodeAt(0) + 0x60));
    holds(kana, fc.nat(), fc.constantFrom(...'かがきぎはばぱ'), (answer, at, other) => {
      const typed = [...answer].with(at % answer.length, other).join('');
      return accepts(katakana(answer), answer) && accepts(typed, answer) === (typed === answer);
    });
  });
});

test('spaces and invisible characters alone are a blank answer', () => {
  holds(fc.string({ unit: fc.constantFrom(...' \t\n\u00a0\u3000\u200b\u2800\u3164') }), isBlankAnswer);
  expect(['0', '?', ' a '].filter(isBlankAnswer)).toEqual([]);
});

test("no decoy of the game's own riddles is an answer, in any language", () => {
  const riddles = content.rules.riddles.flatMap((riddle) => [riddle, ...Object.values(riddle.translations)]);
  expect(riddles.map(decoyAmongAnswers).filter(Boolean)).toEqual([]);
  expect(decoyAmongAnswers({ answers: ['Piano', 'Grand piano'], decoys: ['Door', 'grand  PIANO'] })).toBe(
    'grand  PIANO',
  );
  expect(decoyAmongAnswers({ answers: ['résumé'], decoys: ['resume'] })).toBeUndefined();
});
