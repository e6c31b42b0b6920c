import { expect, test } from 'vitest';
import { largestRuns } from '../../bench/run-size.ts';

test('a stored run stays under 4 KB on every level of the campaign', async () => {
  const sizes = Object.values(await largestRuns(1, ['queen']));
  expect(sizes.map((bytes) => bytes > 0 && bytes < 4000)).toEqual(Array(5).fill(true));
});
