import { describe, expect, it } from 'vitest';
import { inspectMap } from '../../../src/maps/check/inspect.ts';
import { at, base64, objects, tiles, tmj, tmx, tmxLayer } from '../make-file.ts';
import { drawn, read, suggestions } from '../read-file.ts';

const FLIPPED = 0xf0000007;
const WALLS = [0, 7, 0, 0, FLIPPED, 0x80000000];
const WALLED = drawn('o wall o / o wall o');
const FULL = [1, 1, 1, 1, 1, 1];
const CASTLE = objects('Things', [at(2, 1, { type: 'castle' })]);

describe('tile encodings', () => {
  it.each(['', 'zlib', 'gzip', 'zstd'])('reads base64 %s', (compression) => {
    const data = base64(WALLS, compression);
    const layer = `<layer name="Walls"><data encoding="base64" compression="${compression}">\n ${data}\n</data></layer>`;
    expect(read(tmx(layer)).cells).toEqual(WALLED);
    expect(read(tmj([tiles('Walls', data, { encoding: 'base64', compression })])).cells).toEqual(WALLED);
  });

  it('reads zstd as the reference encoder packs it', () => {
    const layer = tiles('Walls', 'KLUv/WBgCH0AADAAAAAABwACAE158QAGRQ==', { encoding: 'base64', compression: 'zstd' });
    expect(read(tmj([layer], { height: 200 })).cells).toEqual(Array(200).fill(WALLED[0]));
  });

  it('reads CSV, elements and arrays, with a DOCTYPE or in UTF-16', () => {
    const elements = WALLS.map((id) => (id ? `<tile gid="${id}"/>` : '<tile/>')).join('\n');
    const csv = tmx(tmxLayer('Walls', WALLS));
    for (const file of [
      csv.replace('<map', '<!DOCTYPE map SYSTEM "map.dtd">\n<map'),
      Buffer.from(`\ufeff${csv}`, 'utf16le'),
      tmx(`<layer name="Walls"><data>${elements}</data></layer>`),
      tmj([tiles('Walls', WALLS)]),
    ]) {
      expect(read(file).cells).toEqual(WALLED);
    }
  });

  it('cuts an infinite map down to its tiles', () => {
    const chunks =
      '<chunk x="-2" y="-2" width="2" height="2">0,0,0,5</chunk><chunk x="0" y="0" width="2" height="2">0,5,0,0</chunk>';
    const body = `<layer name="Walls"><data encoding="csv">${chunks}</data></layer><objectgroup><object type="castle" x="-8" y="8"/></objectgroup>`;
    expect(read(tmx(body, { infinite: 1, width: 900 })).cells).toEqual(drawn('wall o o / castle o wall'));
  });

  it.each([
    ['layer-size', tiles('Walls', [1, 2])],
    ['layer-damaged', tiles('Walls', 'AAAA', { encoding: 'base64', compression: 'zlib' })],
    ['layer-damaged', tiles('Walls', [1, 2, 'x', 4, 5, 6])],
    ['layer-encoding', tiles('Walls', 'AAAA', { encoding: 'base64', compression: 'lzma' })],
  ])('reports %s', (code, layer) => {
    expect(read(tmj([layer])).errors).toEqual([code]);
  });

  it.each(['hexagonal', 'staggered'])('inspects a %s map, and refuses it by name', (orientation) => {
    const group = { type: 'group', name: 'All', layers: [tiles('A', WALLS, { visible: false }), CASTLE] };
    const file = tmj([group], { orientation });
    expect(read(file).messages).toEqual([expect.stringContaining(orientation)]);
    expect(inspectMap(Buffer.from(file))).toEqual({
      inspection: {
        format: 'tmj',
        rows: 2,
        columns: 3,
        orientation,
        layers: [{ name: 'A', visible: false, tiles: 2 }],
        objects: 1,
      },
      problems: [],
    });
  });
});

describe('layers', () => {
  it.each(
    Object.entries({
      Blocking: 'wall',
      Solid: 'wall',
      walls_blocking: 'wall',
      CollisionLayer: 'wall',
      'Walls 2': 'wall',
      'not walkable': 'wall',
      water_nonblocking: 'o',
      NoCollision: 'o',
      'Wall decorations': 'o',
      Ground: 'o',
      Water: 'water',
      water_blocking: 'water',
      Gems: 'crystal',
    }),
  )('reads %s as %s, hidden or not, and says so', (name, word) => {
    const { cells, questions, notes } = read(
      tmj([tiles('Floor', FULL), tiles(name, WALLS, { visible: false }), CASTLE]),
    );
    expect([cells[0][1], questions]).toEqual([word, []]);
    expect(notes.filter((code) => code === 'layer-read')).toHaveLength(2);
  });

  it('takes a meaning from a group or a property, and the legend over both', () => {
    const grouped = tmj([{ type: 'group', name: 'Collisions', layers: [tiles('A', WALLS)] }]);
    const solid = tmj([tiles('A', WALLS, { properties: { solid: true } })]);
    for (const file of [grouped, solid]) {
      expect(read(file).cells).toEqual(WALLED);
      expect(read(file, { A: 'water' }).cells[0][1]).toBe('water');
    }
  });

  it('takes meanings from an embedded tileset', () => {
    const collides = (id, value) =>
      `<tile id="${id}"><properties><property name="collides" value="${value}"/></properties></tile>`;
    const tileset = `<tileset firstgid="10">${collides(0, true)}${collides(1, false)}<tile id="2" type="Castle"/></tileset>`;
    expect(read(tmx(tileset + tmxLayer('World', [11, 10, 13, 11, 11, 12]))).blueprint?.cells).toEqual(
      drawn('o wall o / o o castle'),
    );
    const old = tmj([tiles('World', WALLS)], {
      tilesets: [{ firstgid: 1, tileproperties: { 6: { collides: 'true' } } }],
    });
    expect(read(old).cells).toEqual(WALLED);
  });

  it('asks about the rest, but not about an empty layer', () => {
    const file = tmj([tiles('Layer 1', FULL), tiles('Trees', WALLS), tiles('Spare', [0, 0, 0, 0, 0, 0]), CASTLE]);
    expect(suggestions(read(file))).toEqual({ 'Layer 1': 'o', Trees: 'wall' });
    expect(read(file, { 'Layer 1': 'o', trees: 'water' }).blueprint?.cells).toEqual(
      drawn('o water start / o water castle'),
    );
  });

  it('asks tile by tile when one layer is the whole map', () => {
    const file = tmj([tiles('World', [2, 2, 2, 2, 2, 1, 1, 2, 2, 2, 2, 2]), CASTLE], { width: 4, height: 3 });
    expect(suggestions(read(file))).toEqual({ 'tile 1': 'o', 'tile 2': 'wall' });
    expect(read(file, suggestions(read(file))).blueprint?.cells[1]).toEqual(['wall', 'o', 'castle', 'wall']);
  });

  it('lays ground over water, and closes what has no tile', () => {
    const file = tmj([tiles('Sea', [1, 1, 0, 1, 1, 1]), tiles('Ground', [0, 0, 0, 1, 1, 1])]);
    expect(read(file).cells).toEqual(drawn('water water wall / o o o'));
    expect(read(file, { 'no tile': 'o' }).cells[0][2]).toBe('o');
  });
});

describe('objects', () => {
  it('take their meaning from class, name or layer', () => {
    const things = [
      at(0, 0, { type: 'StartPoint' }),
      at(1, 0, { class: 'Enemy', name: 'Rat 2' }),
      at(2, 0, { name: 'enemy_spawn' }),
      at(0, 1, { type: 'Treasure' }),
    ];
    const regions = objects('Regions', [at(1, 1, { name: 'Castle' })]);
    const { blueprint } = read(tmj([objects('Things', things), regions, objects('Crystals', [at(2, 1, {})])]));
    expect(blueprint?.cells).toEqual(drawn('start rat goblin / chest o crystal'));
  });

  it.each([
    ['a tile by its bottom edge', { gid: FLIPPED, x: 16, y: 16, width: 16, height: 16 }, 'o wall o / o o o'],
    ['a rectangle', { x: 15, y: 1, width: 33, height: 30 }, 'o wall wall / o wall wall'],
    ['a thin rectangle', { x: 0, y: 16, width: 32, height: 2 }, 'o o o / wall wall o'],
    ['a rotated rectangle', { x: 32, y: 0, width: 32, height: 16, rotation: 90 }, 'o wall o / o wall o'],
    [
      'a polygon',
      {
        x: 0,
        y: 0,
        polygon: [
          { x: 0, y: 0 },
          { x: 40, y: 0 },
          { x: 0, y: 40 },
        ],
      },
      'wall wall o / wall o o',
    ],
    [
      'a line',
      {
        x: 8,
        y: 8,
        polyline: [
          { x: 0, y: 0 },
          { x: 32, y: 0 },
          { x: 32, y: 16 },
        ],
      },
      'wall wall wall / o o wall',
    ],
    ['an ellipse', { x: 16, y: 0, width: 16, height: 32, ellipse: true }, 'o wall o / o wall o'],
  ])('in a collision layer cover %s', (_, shape, cells) => {
    expect(read(tmj([objects('Collisions', [shape])])).cells).toEqual(drawn(cells));
  });

  it('follow their layer’s offset, and an isometric map’s measure', () => {
    expect(read(tmj([objects('A', [at(0, 0, { type: 'rat' })], { offsetx: 32 })])).cells[0][2]).toBe('rat');
    expect(read(tmj([CASTLE], { orientation: 'isometric', tilewidth: 32 })).cells[1][2]).toBe('castle');
  });

  it('are asked about once for each kind', () => {
    const people = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'].map((name) => at(1, 1, { name }));
    const warps = [at(0, 0, { name: 'Warp 1' }), at(2, 0, { name: 'Warp 2' })];
    const file = tmj([objects('People', people), objects('A', warps), objects('Doors', [at(0, 1, {})]), CASTLE]);
    expect(suggestions(read(file))).toEqual({ People: 'o', Warp: 'portal', Doors: 'o' });
    expect(read(file, suggestions(read(file))).blueprint?.cells).toEqual(drawn('portal o portal / o o castle'));
  });

  it('are never dropped in silence', () => {
    const things = [
      at(0, 0, { type: 'spawn' }),
      at(1, 0, { type: 'spawn' }),
      at(0, 0, { type: 'rat' }),
      at(9, 9, { type: 'rat' }),
    ];
    expect(read(tmj([objects('A', things), CASTLE])).notes).toEqual(
      expect.arrayContaining(['spare-start', 'object-covered', 'object-outside']),
    );
  });
});

describe('a map from another game', () => {
  it('gets a start inside its walls, and the offer of a castle', () => {
    const file = tmj([tiles('Walls', [0, 1, 0, 0, 0, 1, 0, 0])], { width: 4 });
    expect(read(file)).toMatchObject({ errors: ['no-aim'], questions: [{ key: 'D2', suggestion: 'castle' }] });
    expect(read(file, { D2: 'castle' }).blueprint?.cells).toEqual(drawn('o wall start o / o wall o castle'));
    expect(read(file, { D2: 'o' })).toMatchObject({ errors: ['nothing-to-do'], questions: [] });
  });

  it('does not mistake a layer for the cell of the same name', () => {
    expect(read(tmj([tiles('A1', WALLS)]), { A1: 'wall' }).cells).toEqual(WALLED);
  });

  it('gives its properties as settings, where they fit', () => {
    const properties = {
      Name: 'Vale',
      wrap: true,
      theme: 'desert',
      music: 'a.ogg',
      victory: 'Done',
      riddles: '- question: Why?\n  answer: So',
    };
    const { blueprint, notes } = read(
      tmj([CASTLE], { properties: Object.entries(properties).map(([name, value]) => ({ name, value })) }),
    );
    expect(blueprint).toMatchObject({
      name: 'Vale',
      wrap: true,
      theme: 'meadow',
      story: { victory: 'Done' },
      riddles: [{ answers: ['So'] }],
    });
    expect(notes).toContain('property-ignored');
  });
});
