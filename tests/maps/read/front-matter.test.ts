import { describe, expect, it } from 'vitest';
import { read } from '../read-file.ts';

const withSettings = (yaml, grid = 'start crystal castle') => `---\n${yaml}\n---\n${grid}`;
const troll = (more = '', word = 'troll') =>
  `monsters:\n  ${word}:\n    strength: 12\n    intelligence: 4\n    armor: 11\n    hp: 30\n    habits: a g f\n${more}`;

describe('front matter', () => {
  it.each([
    ['name: 1984', { name: '1984' }],
    ['Title: Vale\nTheme: Crypt\nlevel: "3"', { name: 'Vale', theme: 'crypt', level: 3 }],
    ['wrap: yes', { wrap: true }],
    ['wrap: Off\nname:', { wrap: false }],
    ['story: Go home.', { story: { intro: 'Go home.' } }],
    ['story:\n\tvictory: Well done', { story: { victory: 'Well done' } }],
    ['story:\n  intro: |\n    One\n    ---\n    Two', { story: { intro: 'One\n---\nTwo' } }],
    ['goal: castle', { goal: [] }],
    ['goal: crystals', { goal: ['crystal'] }],
    ['goal: riddles and monsters', { goal: ['riddle', 'monster'] }],
    ['goal: [Crystal, castle]', { goal: ['crystal'] }],
    ['goal: all', { goal: ['crystal', 'riddle', 'monster'] }],
    [
      'riddles:\n  - question: Bond?\n    answer: 007',
      { riddles: [{ question: 'Bond?', answers: ['007'], decoys: [] }] },
    ],
  ])('reads %j', (yaml, settings) => {
    expect(read(withSettings(yaml)).blueprint).toMatchObject(settings);
  });

  it('may follow a title or a code fence', () => {
    expect(read(`My map\n\`\`\`yaml\n${withSettings('wrap: true')}\n\`\`\``).blueprint?.wrap).toBe(true);
  });

  it('makes a map’s own monster a map word', () => {
    const { blueprint } = read(withSettings(troll('    looks: Ogre'), 'o Troll'));
    expect(blueprint.cells).toEqual([['o', 'troll']]);
    expect(blueprint.monsters.troll).toMatchObject({ armour: 11, health: 30, habits: 'AGF', looks: 'ogre' });
  });

  it.each([
    'legend:\n  #: wall\n  *: crystal\n  1: castle',
    'legend: { #: wall, *: crystal, 1: Castle }',
    'legend: "#=wall, *=crystal, 1=castle"',
  ])('takes symbols in %j', (yaml) => {
    expect(read(withSettings(yaml, '.#*1')).blueprint?.cells).toEqual([['o', 'wall', 'crystal', 'castle']]);
  });

  it('gives way to the caller’s legend', () => {
    expect(read(withSettings('legend: {X: nonsense}', 'o X'), { X: 'castle' }).blueprint?.cells).toEqual([
      ['o', 'castle'],
    ]);
  });

  it.each([
    ['name: a\nthem: crypt', 'setting-misspelt', 3, 'theme'],
    ['legnd: {}', 'setting-misspelt', 2, 'legend'],
    ['__proto__: a', 'setting-unknown', 2, 'riddles'],
    ['name: a\nname: b', 'setting-twice', 3, 'name'],
    ['theme: frots', 'setting-choice', 2, 'mean frost'],
    ['goal: cristal', 'setting-choice', 2, 'mean crystal'],
    ['theme: cave', 'setting-not-a-choice', 2, '“cave”. The choices are: meadow, crypt'],
    [troll('    looks: butterfly'), 'monster-no-portrait', 9, '“butterfly”. The choices are: rat'],
    ['wrap: maybe', 'setting-type', 2, 'yes or no'],
    ['level: 2.5', 'setting-type', 2, 'whole number'],
    ['level: 11', 'setting-too-big', 2, '10 or less'],
    ['level: 0', 'setting-too-small', 2, '1 or more'],
    [`name: ${'a'.repeat(41)}`, 'setting-too-big', 2, '40 characters'],
    ['riddles:\n  - question: Why?', 'setting-missing', 3, 'riddles > 1 > answers'],
    ['riddles:\n  - question: Why?\n    answer: So\n    decoys: [No, so]', 'decoy-is-answer', 5, '“so”'],
    [troll('    spells: yes'), 'setting-invalid', 6, 'at most 10'],
    [troll('    looks: orge'), 'monster-looks', 9, 'mean ogre'],
    [troll('', 'wall'), 'monster-is-place', 3, 'wall'],
    [troll('', 'big troll'), 'monster-word', 3, 'big troll'],
    [troll('', '__proto__'), 'monster-word', 3, '__proto__'],
    ['legend:\n  X: castel', 'legend-word', 3, 'castle'],
    ['legend: castle', 'legend-form', 2, 'C=castle'],
    ['wrap: no\nname: Vale: part 2', 'yaml-syntax', 3, 'quotes'],
    ['wrap=true', 'settings-not-pairs', 2, 'name: value'],
  ])('reports %j as %s', (yaml, code, line, words) => {
    const { problems, messages, cells, blueprint } = read(withSettings(yaml));
    expect(problems).toMatchObject([{ code, line }]);
    expect(messages[0]).toContain(words);
    expect([cells?.length, blueprint]).toEqual([1, undefined]);
  });

  it('shows how to write each setting that is missing, in a form that is then read', () => {
    const { messages } = read(withSettings('monsters:\n  kobold: { name: K }\nriddles:\n  - decoys: [a]'));
    const examples = messages.map((message) => /such as: ([^(]*)/.exec(message)[1].trim());
    const keys = ['strength', 'intelligence', 'armour', 'health', 'habits', 'question', 'answer'];
    expect(examples.map((example) => example.split(':')[0])).toEqual(keys);
    const [monster, riddle] = [examples.slice(0, 5), examples.slice(5)].map((each) => each.join('\n    '));
    expect(read(withSettings(`monsters:\n  kobold:\n    ${monster}\nriddles:\n  - ${riddle}`)).errors).toEqual([]);
  });

  it('notes a monster and riddles that are on no cell, unless an answer may yet place them', () => {
    const yaml = troll('riddles:\n  - { question: Why?, answer: So }');
    expect(read(withSettings(yaml))).toMatchObject({ errors: [], notes: ['monster-unplaced', 'riddles-unplaced'] });
    expect(read(withSettings(yaml, 'start troll riddle')).problems).toEqual([]);
    expect(read(withSettings(yaml, 'start trol ridle')).notes).toEqual([]);
  });

  it('must be closed', () => {
    expect(read('---\nwrap: yes\no castle').problems).toMatchObject([{ code: 'front-matter-unclosed', line: 1 }]);
  });
});
