/** A family of floor plans. */
export interface Layout {
  /** Each letter is a room, a repeated letter a larger one, and ~ a lake. A slash ends a row. */
  plans: string[];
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

const layout = (plans: string[], changes: Partial<Layout>): Layout => ({
  plans,
  width: [3, 3],
  height: [2, 3],
  between: 'wall',
  ...changes,
});

export const LAYOUTS: Record<string, Layout> = {
  halls: layout(['abc/def/ghi', 'aab/cde/fgh', 'abc/dde/fgh'], { width: [3, 4], height: [3, 3], pools: 2 }),
  isles: layout(['abc/def/ghi', 'abc/dde/fgh', 'abc~/defg/~hij'], { between: 'water' }),
  court: layout(['abcd/effg/hij~', '~ab~/cdde/fghi', 'abc/def/geh'], { width: [2, 3], pools: 1 }),
  ring: layout(['abc/def/ghi', 'aab/cde/fgh', 'abc/d~e/fgh'], { pools: 1, wrap: true }),
  river: layout(['abcd/efgh', 'abc/def/ghi'], { height: [3, 4], river: true }),
  lake: layout(['abcd/e~fg/hij~', 'abc~/d~ef/ghij', 'abbc/d~ef/ghhi'], { width: [2, 3], portals: true }),
};
