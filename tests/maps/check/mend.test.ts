import { expect, it } from 'vitest';
import { check } from '../check-file.ts';
import { drawn } from '../read-file.ts';

const mended = (text) => check(text.replaceAll(' / ', '\n'), {}, true);
const count = ({ cells }, word) => cells.flat().filter((each) => each === word).length;
const LONG = 'o '.repeat(200);

it('pitches camps along a way that is too long, and says how many', () => {
  const file = `start ${LONG}castle`;
  expect(check(file)).toMatchObject({ verdict: 'unwinnable', isMendable: true });
  const result = mended(file);
  expect(result.verdict).toBe('winnable');
  expect(result.messages[0]).toContain(`Added ${count(result, 'camp')} camps`);
});

it('leaves out a task that cannot be reached, and names its cell', () => {
  const result = mended('start castle wall crystal');
  expect(result).toMatchObject({ verdict: 'winnable', cells: drawn('start castle wall o') });
  expect(result.problems).toMatchObject([{ code: 'mended-aim', cell: { x: 3, y: 0 } }]);
});

it('moves the castle when nothing else is left to do', () => {
  expect(mended('start o o water castle').cells).toEqual(drawn('start o castle water o'));
});

it('keeps the start where it was when an earlier cell becomes plain', () => {
  expect(mended('crystal wall o o castle').cells).toEqual(drawn('o wall start o castle'));
});

it('takes out doors only when the keys run out', () => {
  expect(mended('start door key castle').cells).toEqual(drawn('start o key castle'));
  const chained = mended(`start key door key door ${LONG}castle`);
  expect(chained.verdict).toBe('winnable');
  expect(count(chained, 'door')).toBe(2);
});

it('provides for the way to a far key', () => {
  expect(mended(`castle door start ${LONG}key`).verdict).toBe('winnable');
});

it('follows portals and wrapping edges', () => {
  for (const file of ['start portal wall portal castle', '--- / wrap: yes / --- / start wall castle']) {
    expect(mended(file).problems).toEqual([]);
  }
});

it('is offered only where the map is not winnable and something would change', () => {
  expect(check('start o castle').isMendable).toBeUndefined();
  expect(check('start wall castle')).toMatchObject({ verdict: 'unwinnable', isMendable: false });
});
