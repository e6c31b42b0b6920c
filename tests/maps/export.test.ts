import fc from 'fast-check';
import { expect, it } from 'vitest';
import { decoyAmongAnswers } from '../../src/engine/run/answers.ts';
import { mapSettingsSchema, PLACE_WORDS, TASK_KINDS, THEMES } from '../../src/engine/run/blueprint.ts';
import { exportMap } from '../../src/maps/export.ts';
import { MONSTERS, read } from './read-file.ts';

const AWKWARD = [
  ...'\n\r\t\0\u0085\u00a0\u200b\u2028\ufeff\ud800"\'\\#*&[{,é🐉 a1',
  '---',
  '\n---\n',
  '```',
  ': ',
  ' // a',
  'null',
  'no',
  '3 4',
];

const text = (maxLength) =>
  fc
    .oneof(fc.string({ unit: 'binary', maxLength }), fc.string({ unit: fc.constantFrom(...AWKWARD) }), fc.lorem())
    .map((written) => written.slice(0, maxLength).trim() || 'a');

const statistic = (max) => fc.integer({ min: 3, max });
const monster = fc.boolean().chain((spells) =>
  fc.record(
    {
      name: text(32),
      strength: statistic(18),
      intelligence: statistic(18),
      armour: statistic(spells ? 10 : 18),
      health: fc.integer({ min: 1, max: 500 }),
      spells: fc.constant(spells),
      habits: fc.stringMatching(/^[AFP][AGFP]{0,15}$/),
      looks: fc.constantFrom(...MONSTERS),
      icon: fc.constant('bat'),
      proper: fc.boolean(),
      intro: text(500),
      defeat: text(500),
      tells: fc.record({ attack: text(150), power: text(150) }, { requiredKeys: ['power'] }),
    },
    { requiredKeys: ['strength', 'intelligence', 'armour', 'health', 'spells', 'habits'] },
  ),
);
const monsterWord = fc
  .oneof(
    fc.stringMatching(/^[a-z][a-z0-9-]{1,23}$/),
    fc.constantFrom('constructor', 'null', 'no', 'rat', 'legend', 'rows3', 'oo'),
  )
  .filter((word) => !PLACE_WORDS.includes(word));

const settings = fc.record(
  {
    name: text(40),
    objective: text(200),
    theme: fc.constantFrom(...THEMES),
    wrap: fc.boolean(),
    level: fc.integer({ min: 1, max: 10 }),
    goal: fc.array(fc.constantFrom(...TASK_KINDS), { maxLength: 4 }),
    story: fc.record({ intro: text(500), victory: text(500) }, { requiredKeys: [] }),
    monsters: fc.dictionary(monsterWord, monster, { maxKeys: 3 }),
    riddles: fc.array(
      fc
        .record({
          question: text(300),
          answers: fc.array(text(40), { minLength: 1, maxLength: 10 }),
          decoys: fc.array(text(40), { maxLength: 3 }),
        })
        .filter((riddle) => decoyAmongAnswers(riddle) === undefined),
      { maxLength: 3 },
    ),
  },
  { requiredKeys: [] },
);

const side = fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 6 }));
const blueprints = fc.tuple(settings, side, side).chain(([written, rows, columns]) => {
  const word = fc.constantFrom(...PLACE_WORDS, ...MONSTERS, ...Object.keys(written.monsters ?? {}));
  const row = fc.array(word, { minLength: columns, maxLength: columns });
  return fc
    .array(row, { minLength: rows, maxLength: rows })
    .map((cells) => ({ ...mapSettingsSchema.parse(written), cells }));
});

it('writes front matter and an aligned grid', () => {
  expect(exportMap(read('---\nname: Vale\ngoal: castle\n---\n. castle\ncrystal .').blueprint)).toBe(
    '---\nname: Vale\ntheme: meadow\nwrap: false\nlevel: 1\ngoal: []\n---\n2 2\no       castle\ncrystal o\n',
  );
});

/** The notes due to a playable map whose settings define what its cells do not use. */
function unplacedIn({ cells, monsters, riddles }) {
  const words = cells.flat();
  return [
    ...Object.keys(monsters).flatMap((word) => (words.includes(word) ? [] : 'monster-unplaced')),
    ...(words.includes('lever') ? ['opens-nothing'] : []),
    ...(words.includes('sign') ? ['sign-blank'] : []),
    ...(riddles.length > 0 && !words.includes('riddle') ? ['riddles-unplaced'] : []),
  ];
}

it('gives the same map when read back', () => {
  const playable = blueprints.map(({ cells, ...rest }) => {
    const others = cells.map((row) => row.map((word) => (word === 'start' || word === 'portal' ? 'o' : word)));
    return { ...rest, cells: [['start', ...others[0].slice(1)], ...others.slice(1)] };
  });
  fc.assert(
    fc.property(playable, (blueprint) => {
      const lastRow = blueprint.cells.at(-1);
      fc.pre(blueprint.cells.flat().length > 1);
      lastRow[lastRow.length - 1] = 'castle';
      const reading = read(exportMap(blueprint));
      expect(reading.errors).toEqual([]);
      expect(reading.notes).toEqual(unplacedIn(blueprint));
      expect(reading.blueprint).toEqual(blueprint);
    }),
    { numRuns: 400 },
  );
});

it('gives the same places and things when read back', () => {
  const described = (fields) =>
    fc.record(
      { name: text(40), text: text(1500), icon: fc.constant('key'), ...fields },
      { requiredKeys: ['text', ...Object.keys(fields)] },
    );
  const telling = fc.record({
    places: fc.dictionary(
      fc.constantFrom('A1', 'A1:B1', 'D1:B1'),
      fc.record({ name: text(60), text: text(1500) }, { requiredKeys: ['name'] }),
      { minKeys: 1 },
    ),
    things: fc.record({
      schlüssel: described({ is: fc.constant('key') }),
      no: described({ is: fc.constant('door'), needs: fc.constantFrom('schlüssel', 'healing') }),
      sign: described({ is: fc.constant('chest'), holds: fc.array(fc.constantFrom('tonic', 'null')) }),
    }),
  });
  fc.assert(
    fc.property(telling, (written) => {
      const blueprint = {
        ...mapSettingsSchema.parse(written),
        cells: [['start', 'schlüssel', 'no', 'sign', 'castle']],
      };
      expect(read(exportMap(blueprint)).blueprint).toEqual(blueprint);
    }),
  );
});

// A map of one cell cannot hold both a start and an aim, so its cells come back with that error and no other.
it('gives the same cells even for a map that cannot be played', () => {
  const structural = ['many-starts', 'many-movers', 'no-start', 'odd-portals', 'nothing-to-do', 'goal-not-on-map'];
  fc.assert(
    fc.property(blueprints, (blueprint) => {
      const { cells, errors, notes } = read(exportMap(blueprint));
      expect(cells).toEqual(blueprint.cells);
      expect(errors.filter((code) => !structural.includes(code))).toEqual([]);
      expect(notes).toEqual(errors.length > 0 ? [] : unplacedIn(blueprint));
    }),
    { numRuns: 200 },
  );
});
