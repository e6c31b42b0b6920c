import { draw } from './drawing.ts';

const THINGS = {
  silverkey: { is: 'key' },
  silverdoor: { is: 'door', needs: 'silverkey' },
  winch: { is: 'lever' },
  grate: { is: 'door', needs: 'winch' },
  hoard: { is: 'chest', holds: ['idol'] },
  shrine: { is: 'door', needs: 'idol' },
  sickroom: { is: 'door', needs: 'healing' },
  gem: { is: 'crystal' },
  belfry: { is: 'castle' },
  well: { is: 'portal' },
  notice: { is: 'sign', text: 'Knock.' },
};

const MARKS = {
  1: 'silverkey',
  A: 'silverdoor',
  2: 'winch',
  B: 'grate',
  3: 'hoard',
  E: 'shrine',
  H: 'sickroom',
  '+': 'gem',
  '!': 'belfry',
  0: 'well',
  n: 'notice',
  '%': 'secret',
};

/** Like `draw`, with the marks above as well. */
export function drawThings(drawing, { things, ...settings } = {}) {
  const rows = drawing.trim().split(/\s+/);
  const map = draw(drawing, { ...settings, things: { ...THINGS, ...things } });
  return { ...map, cells: map.cells.map((row, y) => row.map((word, x) => MARKS[rows[y][x]] ?? word)) };
}
