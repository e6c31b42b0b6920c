import type {
  BoardCell,
  BoardScene,
  Caption,
  Contender,
  FightScene,
  OverviewScene,
  Portrait,
  Tile,
} from '../../src/pictures/scene.ts';

export const OGRE: Portrait = { icon: 'ogre', light: '#f5d596', dark: '#cf9250' };

const GROUND: Tile = { terrain: 'ground' };
export const TILES: Record<string, Tile> = {
  '.': GROUND,
  '#': { terrain: 'wall' },
  '~': { terrain: 'water' },
  C: { ...GROUND, figure: { place: 'castle' } },
  X: { ...GROUND, figure: { place: 'crystal' }, mark: 'task' },
  x: { ...GROUND, figure: { place: 'crystal' }, mark: 'done' },
  R: { ...GROUND, figure: { place: 'riddle' }, mark: 'task' },
  K: { ...GROUND, figure: { place: 'key' } },
  D: { ...GROUND, figure: { place: 'door' } },
  d: { ...GROUND, figure: { place: 'door' }, mark: 'done' },
  P: { ...GROUND, figure: { place: 'portal' } },
  F: { ...GROUND, figure: { place: 'camp' } },
  H: { ...GROUND, figure: { place: 'chest' } },
  T: { ...GROUND, figure: { place: 'trap' } },
  S: { ...GROUND, figure: { place: 'merchant' } },
  A: { ...GROUND, figure: { place: 'ammo' } },
  w: { ...GROUND, figure: { place: 'wisp' } },
  p: { ...GROUND, figure: { place: 'prowler' } },
  s: { ...GROUND, figure: { place: 'spitter' } },
  E: { ...GROUND, figure: { monster: { ...OGRE, rank: 'elite' } }, mark: 'task' },
  B: { ...GROUND, figure: { monster: { ...OGRE, rank: 'boss' } }, mark: 'task' },
  M: { ...GROUND, figure: { monster: OGRE }, mark: 'task' },
  m: { ...GROUND, figure: { monster: OGRE }, mark: 'done' },
};

export function caption(text: string): Caption {
  return { text, fallback: 'Stranger' };
}

/** Cells from a drawing, in which a space is outside and `?` is fog. Columns before `sightFrom` are remembered. */
export function cellsOf(rows: string[], sightFrom = 0): BoardCell[][] {
  return rows.map((row, y) =>
    [...row].map((symbol, x): BoardCell => {
      const tile = TILES[symbol];
      if (!tile) return symbol === '?' ? 'fog' : 'outside';
      return { ...tile, at: { x, y }, sight: x < sightFrom ? 'remembered' : 'visible' };
    }),
  );
}

const BUSY_MAP = ['.####..??', 'F#.K#.C??', '..R.#d##?', '.m....D.?', '.P.#T.X.?', '.~~x.M.??', '.~~~..H??'];
export const SMALL_MAP = ['         ', '         ', '  ..X?   ', '  .M.?   ', '  R#.C   ', '         ', '         '];

export function board(changes: Partial<BoardScene> = {}): BoardScene {
  return {
    theme: 'meadow',
    title: caption('Larkspur Meadow'),
    tasks: { value: 2, max: 4 },
    cells: cellsOf(BUSY_MAP, 2),
    wraps: {},
    hero: { class: 'warrior', at: { x: 4, y: 3 }, state: 'well' },
    health: { value: 38, max: 50 },
    stamina: { value: 72, max: 100 },
    score: 125,
    movers: [],
    impacts: [],
    lowLabel: 'LOW',
    ...changes,
  };
}

export function contender(changes: Partial<Contender> = {}): Contender {
  return {
    name: caption('Wizard'),
    looks: { hero: 'wizard' },
    health: { value: 34, max: 50 },
    state: 'well',
    charges: 1,
    ...changes,
  };
}

export function fight(changes: Partial<FightScene> = {}): FightScene {
  return {
    theme: 'marsh',
    left: contender(),
    right: contender({ name: caption('Ogre'), looks: { monster: OGRE } }),
    heading: 'Round 1',
    bubble: { kind: 'tell', text: 'He braces and waits…', likely: [{ move: 'guard', label: 'Guard' }] },
    ...changes,
  };
}

/** A map of any size, tiled with the busy one. Its fog becomes unknown words. */
export function overview(columns: number, rows: number, changes: Partial<OverviewScene> = {}): OverviewScene {
  return {
    theme: 'meadow',
    title: caption('Larkspur Meadow'),
    columns,
    rows,
    tileAt: ({ x, y }) => TILES[BUSY_MAP[y % 7]?.[x % 9] ?? '?'] ?? 'unknown',
    wrap: false,
    flagged: [],
    ...changes,
  };
}
