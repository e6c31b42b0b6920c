import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { formatLegend, parseLegend } from '../../../src/cli/map-legend.ts';
import { at, objects, sheetData, tmj, tmx, workbook } from '../make-file.ts';
import { drawn, read, suggestions } from '../read-file.ts';

const reported = (name) => readFileSync(new URL(`reported/${name}`, import.meta.url));
const BODY = 'start o o o o\no wall o o o\no o o o castle';
const PACKED = 'S.......\n.#..#...\n.......C';
const FENCE = '```';

/** The map's cells once every suggestion is taken. */
function settled(file, legend = {}) {
  const answered = { ...legend, ...suggestions(read(file, legend)) };
  const { cells, errors } = read(file, { ...answered, ...suggestions(read(file, answered)) });
  expect(errors.filter((code) => code !== 'nothing-to-do')).toEqual([]);
  return cells;
}

/** `#` is a wall, `S` the start, `C` the castle and anything else plain. */
const sketch = (...rows) =>
  rows.map((row) => [...row].map((mark) => ({ '#': 'wall', S: 'start', C: 'castle' })[mark] ?? 'o'));

it.each(Object.entries(JSON.parse(reported('expected.json'))))(
  '%s',
  (name, { legend, cells, asksAbout, errorOnLine }) => {
    const file = reported(name);
    if (cells) expect(settled(file, parseLegend(legend))).toEqual(drawn(cells.join('\n')));
    if (asksAbout) expect(suggestions(read(file))).toHaveProperty(asksAbout);
    if (errorOnLine) expect(read(file).problems[0]).toMatchObject({ severity: 'error', line: errorOnLine });
  },
);

describe('a first or last row', () => {
  it.each([
    ['goblin crystal chest', BODY],
    ['Goblin crystal chest', BODY],
    ['gobiln cristal', BODY],
    ['crystal', BODY],
    ['tree tree', BODY],
    ['rat rat rat rat rat rat rat rat', BODY],
    ['goblin,crystal', BODY.replaceAll(' ', ',')],
    ['#*#', PACKED],
    ['**', PACKED],
  ])('of the wrong length is an error: %s', (row, body) => {
    for (const [file, line] of [
      [`${row}\n${body}`, 1],
      [`${body}\n${row}`, 4],
    ]) {
      const { problems, blueprint } = read(file, { S: 'start', C: 'castle', '#': 'wall' });
      expect(problems).toContainEqual(
        expect.objectContaining({ code: expect.stringMatching(/^row-(short|long)/), line }),
      );
      expect(blueprint).toBeUndefined();
    }
  });

  it.each([
    'tree tree tree tree tree',
    'Tree Tree Tree Tree Tree',
    'wal wal gobiln cristal chset',
    'oak elm ash yew fir',
    'tree,rock,lake,tree,hut',
    'Gobiln,,,,',
  ])('of unknown words is asked about: %s', (row) => {
    const body = row.includes(',') ? BODY.replaceAll(' ', ',') : BODY;
    for (const file of [`${row}\n${body}`, `${body}\n${row}`]) {
      expect(read(file).cells).toHaveLength(4);
      expect(Object.keys(suggestions(read(file)))).toContain(row.split(/[ ,]/)[0]);
    }
  });

  it('is not lost to double spacing, or for looking like a legend', () => {
    expect(read(`${BODY}\ngoblin crystal`.replaceAll('\n', '\n\n')).errors).toEqual(['row-short']);
    expect(settled('S - goblin\n- - castle')).toEqual(drawn('start o goblin / o o castle'));
  });

  it.each([
    'my first little goblin map',
    'Goblin lair',
    'made by ann',
    'Have fun!',
    'v2',
    '7',
    '=========',
    'Level 3',
    'END',
    'G goblin',
  ])('is not made of %j', (text) => {
    for (const file of [`${text}\n${BODY}`, `${BODY}\n${text}`])
      expect(read(file).blueprint?.cells).toEqual(drawn(BODY));
  });
});

describe('a maze', () => {
  const MAZE = ['+--+--+', '|S    |', '+--+  +', '|C    |', '+--+--+'].join('\n');
  const WALLS = sketch('#######', '#S    #', '####  #', '#C    #', '#######');

  it.each([
    MAZE,
    `Maze 1\n\n${MAZE}\n\nS = start`,
    ...[...'o.*:'].map((post) => MAZE.replaceAll('+', post)),
    MAZE.replaceAll('-', '='),
    '┌─────┐\n│S    │\n├───  │\n│C    │\n└─────┘',
    '-------\n|S....|\n|---..|\n|C....|\n-------',
  ])('drawn with lines keeps its walls: %j', (file) => {
    expect(settled(file)).toEqual(WALLS);
  });

  it.each([' _ _ _\n|S _  |\n|_|C _|\n|_ _ _|', ' _____\n|S _  |\n|_|C _|\n|_____|'])(
    'of underscores has its walls below its cells',
    (file) => {
      expect(settled(file)).toEqual(
        sketch('#######', '#S    #', '# ##  #', '# #C  #', '###  ##', '#     #', '#######'),
      );
    },
  );

  it('may have openings in its edge', () => {
    expect(settled('+  +--+\n|S    |\n+--+  +\n|    C\n+--+--+')).toEqual(
      sketch('#  ####', '#S    #', '####  #', '#    C ', '#######'),
    );
    expect(settled('### ###\n#S   C#\n### ###')).toEqual(sketch('### ###', '#S   C#', '### ###'));
  });

  it('is not a table with borders, nor a map whose plain cells are dashes', () => {
    const rule = '+-------+--------+';
    const table = [rule, '| start | o      |', rule, '| o     | castle |', rule].join('\n');
    expect(settled(table)).toEqual(sketch('S ', ' C'));
    expect(settled('S-|-\n--|-\n---C')).toEqual(sketch('S # ', '  # ', '   C'));
  });
});

describe('the empty cells of a sheet', () => {
  const CAVE = 'start,floor,floor\n,,floor\n,,castle';

  it.each([CAVE, workbook({ Map: sheetData(CAVE.split('\n').map((row) => row.split(','))) })])(
    'are a question where another word is the floor',
    (file) => {
      expect(suggestions(read(file))).toEqual({ floor: 'o', 'empty cell': 'wall' });
      expect(read(file, { floor: 'o' }).blueprint).toBeUndefined();
      expect(settled(file)).toEqual(sketch('S  ', '## ', '##C'));
      const legend = parseLegend(formatLegend({ floor: 'o', 'empty cell': 'o' }));
      expect(read(file, legend).blueprint?.cells).toEqual(sketch('S  ', '   ', '  C'));
    },
  );

  it.each(['start,,flower\n,,\nflower,,castle', 'start,floor,floor\no,,floor\n,,castle'])(
    'stay plain in %j',
    (file) => {
      expect(settled(file)).toEqual(sketch('S  ', '   ', '  C'));
    },
  );
});

it.each([
  ':mage::bricks:\n:green_square::european_castle:',
  ':mage: :bricks:\n:green_square: :european_castle:',
  ':mage::skin-tone-2:🧱\n⬜ :european_castle:',
  '<a:hero:123456789012345678><:wall:223456789012345678>\n<:floor:323456789012345678><:castle:423456789012345678>',
])('a named emoji is one cell: %j', (file) => {
  expect(settled(file, { ':mage::skin-tone-2:': 'start' })).toEqual(sketch('S#', ' C'));
});

it('slashes and colons may still be cells', () => {
  expect(settled('S//.C\n.:g:.', { '/': 'wall', ':': 'wall', g: 'o' })).toEqual(sketch('S## C', ' # # '));
});

it.each(['2 3 start o o o wall castle', '2x3 start o o\no wall castle'])(
  'a size may run into the cells: %j',
  (file) => {
    expect(read(file)).toMatchObject({ cells: sketch('S  ', ' #C'), problems: [] });
    expect(read(file.replace('start', 'strat')).problems).toMatchObject([{ line: 1, column: 5 }]);
  },
);

describe('a Tiled map', () => {
  const JSON_MAP = tmj([objects('Things', [at(2, 1, { type: 'castle' })])]);
  const XML_MAP = tmx('<objectgroup>\n<object type="castle" x="40" y="24"/>\n</objectgroup>');

  it.each([
    `${FENCE}xml\n${XML_MAP}\n${FENCE}`,
    `Here is mine!\r\n${FENCE}json\r\n${JSON_MAP}\r\n${FENCE}\r\nHave fun`,
    `${FENCE}${JSON_MAP}${FENCE}`,
    `~~~\n${XML_MAP}`,
    `${FENCE} xml\n${XML_MAP}\n${FENCE}`,
    `${FENCE}json5\n${JSON_MAP}\n${FENCE}`,
  ])('is read inside a code fence', (file) => {
    expect(read(file).blueprint?.cells).toEqual(sketch('   ', '  C'));
  });

  it.each([XML_MAP, JSON_MAP])('is read below a message with no fence, which is listed as skipped', (map) => {
    const { blueprint, problems } = read(`Here is mine:\n${map}\nHave fun`);
    expect(blueprint?.cells).toEqual(sketch('   ', '  C'));
    expect(problems).toContainEqual(expect.objectContaining({ code: 'skipped', line: 1 }));
  });

  it('is not what a grid becomes for having JSON in a fence beside it', () => {
    expect(read(`${BODY}\n\n${FENCE}json\n{"author": "Ann"}\n${FENCE}`).blueprint?.cells).toEqual(drawn(BODY));
  });

  it('in a fence has its problems on the lines of the file', () => {
    expect(read(`Mine:\n${FENCE}\n${XML_MAP.replace('castle', 'zzz')}\n${FENCE}`).problems).toContainEqual(
      expect.objectContaining({ code: 'unknown-object', line: 6 }),
    );
  });

  it('may be oblique, where only what is shifted on the screen has to be slanted back', () => {
    const oblique = { orientation: 'oblique', skewx: 16, skewy: 0 };
    const layers = [
      objects('A', [at(2, 1, { type: 'castle' })]),
      objects('B', [at(1, 0, { type: 'start' })], { offsety: 16 }),
    ];
    expect(read(tmj(layers, oblique)).blueprint?.cells).toEqual(sketch('   ', 'S C'));
  });

  it('rounds the ends of a capsule, and not its sides', () => {
    const size = { width: 12, height: 4 };
    const files = [
      tmj([objects('Walls', [{ x: 0, y: 0, width: 192, height: 64, capsule: true }])], size),
      tmx(
        '<objectgroup name="Walls"><object x="0" y="0" width="192" height="64"><capsule/></object></objectgroup>',
        size,
      ),
    ];
    for (const file of files) {
      expect(read(file).cells).toEqual(sketch(' ########## ', '############', '############', ' ########## '));
    }
  });
});

describe('the text of a setting', () => {
  const withSettings = (yaml) => read(`---\n${yaml}\n---\nstart riddle castle`);

  it.each([
    ['story: Room #3 is locked', { story: { intro: 'Room #3 is locked' } }],
    ['story:  # the ends\n  victory: You are #1', { story: { victory: 'You are #1' } }],
    ['name: #1 Dungeon', { name: '#1 Dungeon' }],
    ['name: !Danger zone', { name: '!Danger zone' }],
    ['story: Find <map id=7> here', { story: { intro: 'Find <map id=7> here' } }],
    ['name: !!Danger zone', { name: '!!Danger zone' }],
    ['name: Vale\n#2 of my maps', { name: 'Vale' }],
    ['name: Vale  # my first\ntheme: crypt # dark', { name: 'Vale', theme: 'crypt' }],
    ['name: "Vale" #first', { name: 'Vale' }],
    [
      'riddles:\n  - question: Is #2 next?\n    answer: &c\n    decoys:\n      - Door #1\n      - #2',
      { riddles: [{ question: 'Is #2 next?', answers: ['&c'], decoys: ['Door #1', '#2'] }] },
    ],
  ])('is kept whole in %j', (yaml, settings) => {
    expect(withSettings(yaml).blueprint).toMatchObject(settings);
  });

  it('is an error where it may end in a comment', () => {
    expect(withSettings('wrap: no\nstory: Press # twice').problems).toMatchObject([
      { code: 'text-or-comment', line: 3 },
    ]);
  });

  it.each(['story: Room\n  #3 is locked', 'story:\n  #3 is locked'])('is an error where %j may go on', (yaml) => {
    expect(withSettings(yaml).problems).toMatchObject([{ code: 'text-or-comment', line: 3 }]);
  });

  it('may be a legend with a # in it', () => {
    expect(read('---\nlegend: C=castle, #=wall\n---\n.#C').blueprint?.cells).toEqual(sketch(' #C'));
  });
});
