/** A family of floor plans. */
export interface Layout {
  /** Each letter is a room, a repeated letter a larger one, and ~ a lake. */
  plans: string[][];
  /** The least and most cells for one letter. */
  width: [number, number];
  height: [number, number];
  /** What separates the rooms. */
  between: 'wall' | 'water';
  pools?: number;
  river?: boolean;
  wrap?: boolean;
  portals?: boolean;
}

export const LAYOUTS: Record<string, Layout> = {
  halls: {
    plans: [
      ['abc', 'def', 'ghi'],
      ['aab', 'cde', 'fgh'],
      ['abc', 'dde', 'fgh'],
    ],
    width: [3, 4],
    height: [3, 3],
    pools: 2,
    between: 'wall',
  },
  isles: {
    plans: [
      ['abc', 'def', 'ghi'],
      ['abc', 'dde', 'fgh'],
      ['abc~', 'defg', '~hij'],
    ],
    width: [3, 3],
    height: [2, 3],
    between: 'water',
  },
  court: {
    plans: [
      ['abcd', 'effg', 'hij~'],
      ['~ab~', 'cdde', 'fghi'],
      ['abc', 'def', 'geh'],
    ],
    width: [2, 3],
    height: [2, 3],
    pools: 1,
    between: 'wall',
  },
  ring: {
    plans: [
      ['abc', 'def', 'ghi'],
      ['aab', 'cde', 'fgh'],
      ['abc', 'd~e', 'fgh'],
    ],
    width: [3, 3],
    height: [2, 3],
    pools: 1,
    wrap: true,
    between: 'wall',
  },
  river: {
    plans: [
      ['abcd', 'efgh'],
      ['abc', 'def', 'ghi'],
    ],
    width: [3, 3],
    height: [3, 4],
    river: true,
    between: 'wall',
  },
  lake: {
    plans: [
      ['abcd', 'e~fg', 'hij~'],
      ['abc~', 'd~ef', 'ghij'],
      ['abbc', 'd~ef', 'ghhi'],
    ],
    width: [2, 3],
    height: [2, 3],
    portals: true,
    between: 'wall',
  },
};
