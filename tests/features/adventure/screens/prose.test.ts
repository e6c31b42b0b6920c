import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PAGE_LENGTH, paginate, proseOf } from '../../../../src/features/adventure/screens/prose.ts';

test.each([
  ['<i>Slowly</i>, and <B>then</B> not.', '*Slowly*, and **then** not.'],
  ['<em>a <strong>b</strong></em>', '*a* ***b***'],
  ['<i>a</i><b>b</b>', '*a*\u200b**b**'],
  ['<i> padded </i>out', '*padded* out'],
  ['<span class="x">plain</span><script>1</script>', 'plain1'],
  ['<She whispers> a<b and c>d', '\\<She whispers\\> a\\<b and c\\>d'],
  ['1 < 2 and 3 > 2', '1 \\< 2 and 3 \\> 2'],
  ['*not* _this_ <@1> @everyone', '\\*not\\* \\_this\\_ \\<@\u200b1\\> @\u200beveryone'],
])('%s', (html, markdown) => {
  expect(proseOf(html)).toEqual([markdown]);
});

test('a break begins a paragraph, and emphasis runs on into the next line', () => {
  const emphasis = {};
  expect([proseOf('a<br/><i>b', emphasis), proseOf('c</i> d', emphasis)]).toEqual([['a', '*b*'], ['*c* d']]);
});

test('however long and awkward a text is, every page fits and no character is lost', () => {
  const word = fc.oneof(
    fc.stringMatching(/^[a-z*_#\\@é語]{1,12}$/),
    fc.constantFrom('<i>', '</i>', '<b>', '</b>', ' ', ' ', '*'.repeat(700), '😀'.repeat(400), '語'.repeat(1500)),
  );
  fc.assert(
    fc.property(fc.array(word, { maxLength: 400, size: 'max' }), (words) => {
      const pages = paginate(proseOf(words.join('')));
      expect(Math.max(...pages.map(({ length }) => length))).toBeLessThanOrEqual(PAGE_LENGTH);
      const read = pages.join('').replace(/\\(.)|[*\s\u200b]/g, '$1');
      expect(read).toBe(words.join('').replace(/<\/?[ib]>| /g, ''));
    }),
    { numRuns: 40 },
  );
});
