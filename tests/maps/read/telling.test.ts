import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { exportMap } from '../../../src/maps/export.ts';
import { at, objects, tmj } from '../make-file.ts';
import { drawn, read, suggestions } from '../read-file.ts';

const map = (settings, grid = 'start o castle') => `---\n${settings}\n---\n${grid}`;
const STATS = 'strength: 9, intelligence: 3, armour: 3, health: 14, habits: AAF';

it('reads the tower, and its export', () => {
  const { blueprint, problems } = read(readFileSync(new URL('samples/tower.txt', import.meta.url)));
  expect(problems).toEqual([]);
  expect(blueprint).toMatchObject({
    objective: 'Reach the belfry.',
    places: { 'A1:C1': { name: 'The porch', text: 'Wet coats, and nobody in them.' } },
    things: { grate: { is: 'door', needs: 'winch' } },
  });
  expect(blueprint.cells[1].slice(0, 5)).toEqual(['wall', 'secret', 'wall', 'wall', 'winch']);
  expect(read(exportMap(blueprint)).blueprint).toEqual(blueprint);
});

describe('as people type it', () => {
  it.each([
    ['places:\n  a1:b1: The porch', { 'A1:B1': { name: 'The porch' } }],
    ['Places:\n  A1 - B1: { Name: Hall, Description: Cold. }', { 'A1:B1': { name: 'Hall', text: 'Cold.' } }],
    ['places:\n  - $b$1: Well', { B1: { name: 'Well' } }],
    [
      'places:\n  A1: { name: Hall, text: Wet coats, 1,000 hats, and nobody. }',
      { A1: { name: 'Hall', text: 'Wet coats, 1,000 hats, and nobody.' } },
    ],
    ['places:\n  A1:\n    name: Room #3', { A1: { name: 'Room #3' } }],
  ])('%s', (settings, places) => {
    expect(read(map(settings)).blueprint.places).toEqual(places);
  });

  it('takes things in any case, and a kind alone', () => {
    const settings =
      'things:\n  Winch: Lever\n  GRATE: { Type: Door, requires: Winch, icon: Wooden Door }\n  box:\n    is: chest\n    holds: Healing, tonic';
    const { blueprint, problems } = read(map(settings, 'start WINCH Grate box castle'));
    expect(problems).toEqual([]);
    expect(blueprint.cells).toEqual(drawn('start winch grate box castle'));
    expect(blueprint.things).toEqual({
      winch: { is: 'lever' },
      grate: { is: 'door', needs: 'winch', icon: 'wooden-door' },
      box: { is: 'chest', holds: ['healing', 'tonic'] },
    });
  });

  it.each([
    ['{ Attack: Up, then down., p: Hm. }', { attack: 'Up, then down.', power: 'Hm.' }],
    ['[{ guard: Still. }, { feint: Sly. }]', { guard: 'Still.', feint: 'Sly.' }],
    ['[One, Two, Three, Four]', { attack: 'One', guard: 'Two', feint: 'Three', power: 'Four' }],
  ])('tells: %s', (written, tells) => {
    const icon = 'https://game-icons.net/1x1/delapouite/eel.html';
    const settings = `monsters:\n  eel: { ${STATS}, proper: yes, icon: ${icon}, tells: ${written} }`;
    const { eel } = read(map(settings, 'start eel')).blueprint.monsters;
    expect([eel.tells, eel.icon, eel.proper]).toEqual([tells, 'eel', true]);
  });

  it('lets a legend stand for a thing', () => {
    const { cells } = read(map('legend: N=notice\nthings:\n  notice: { is: sign, text: Hi }', 'start N castle'));
    expect(cells).toEqual(drawn('start notice castle'));
  });
});

it.each([
  ['places:\n  A1:D1: Hall', 'place-off-map', 3, 'C1'],
  ['places:\n  Hall: A1', 'place-range', 3, 'HALL'],
  ['places:\n  A1: One\n  a1: Two', 'setting-twice', 4, 'A1'],
  ['things:\n  x1: { is: door, needs: gem }', 'needs-nothing', 3, 'gem'],
  ['things:\n  x1: { is: door, needs: lever }', 'needs-nothing', 3, 'lever'],
  ['things:\n  iron: key\n  x1: { is: door, needs: iron }', 'needs-nothing', 4, 'iron'],
  ['things:\n  x1:\n    is: door\n    needs: heeling', 'needs-misspelt', 5, 'healing'],
  ['things:\n  x1: { is: door, needs: a silver key }', 'own-word', 3, 'a silver key'],
  ['things:\n  x1: { is: chest, needs: healing }', 'needs-not-door', 3, 'chest'],
  ['things:\n  x1: { is: door, holds: healing }', 'holds-not-chest', 3, 'door'],
  ['things:\n  x1: { is: door, name: Gate, needs:winch }', 'setting-unknown', 3, 'needs:winch'],
  ['things:\n  x1: { is: door, name: Gate, needs winch }', 'setting-unknown', 3, 'needs winch'],
  ['things:\n  x1: { is: dor }', 'setting-choice', 3, 'Did you mean door'],
  ['things:\n  x1: { name: X }', 'setting-missing', 3, 'is: key'],
  ['things:\n  x1: { is: door, neds: x }', 'setting-misspelt', 3, 'needs'],
  ['things:\n  x1:\n    is: camp\n    icon: campfir', 'icon-unknown', 5, 'campfire'],
  ['things:\n  x1: camp\n  wall: camp', 'word-reserved', 4, 'wall'],
  ['things:\n  x1: camp\n  old well: camp', 'own-word', 4, 'old well'],
  [`things:\n  x1: camp\nmonsters:\n  x1: { ${STATS} }`, 'word-twice', 3, 'x1'],
  [`monsters:\n  x1: { ${STATS}, tells: [One, Two] }`, 'tells-form', 3, 'attack'],
  [`monsters:\n  x1: { ${STATS}, tells: { atack: One } }`, 'setting-misspelt', 3, 'attack'],
  ['scenes:\n  x1: Oda', 'scenes-no-story', 2, '.ink'],
  ['things:\n  x1: portal', 'odd-portals', 5, 'partner'],
])('refuses %j as %s', (settings, code, line, words) => {
  const { errors, problems, messages } = read(map(settings, `start ${settings.includes('x1') ? 'x1' : 'o'} castle`));
  expect([errors, problems[0].line]).toEqual([[code], line]);
  expect(messages[0]).toContain(words);
});

it.each([
  ['things:\n  gate: { is: door, needs: lever }', 'start lever gate castle'],
  ['things:\n  gate: { is: door, needs: gem }\n  box: { is: chest, holds: gem }', 'start box gate castle'],
  ['things:\n  gate: { is: door, needs: tonic }', 'start merchant gate castle'],
  ['things:\n  bell: castle', 'start bell'],
  ['things:\n  pearl: crystal', 'start pearl'],
  ['things:\n  well: portal', 'start well wall portal castle'],
  ['things:\n  castle: { is: castle, name: Home }', 'start castle'],
])('has nothing to say of %j', (settings, grid) => {
  expect(read(map(settings, grid)).problems).toEqual([]);
});

it('notes what is of no use', () => {
  const settings = 'things:\n  iron: key\n  spare: camp\n  box: { is: chest, holds: heeling }';
  const { blueprint, problems } = read(map(settings, 'start iron box sign castle'));
  expect(blueprint).toBeDefined();
  expect(problems.map(({ code, line }) => [code, line]).sort()).toEqual([
    ['holds-keepsake', 5],
    ['opens-nothing', 3],
    ['sign-blank', undefined],
    ['thing-unplaced', 4],
  ]);
});

it('suggests the new words, and the map’s own', () => {
  const grid = 'start switch winch note\nplaque hidden hidden_door notcie\no o o castle';
  expect(suggestions(read(map('things:\n  notice: { is: sign, text: Hi }', grid)))).toEqual({
    switch: 'lever',
    winch: 'lever',
    note: 'sign',
    plaque: 'sign',
    hidden: 'secret',
    hidden_door: 'secret',
    notcie: 'notice',
  });
});

describe('a map from before lever, sign and secret', () => {
  it('keeps a monster of that name, as its task', () => {
    expect(read(map(`monsters:\n  lever: { ${STATS} }`, 'start lever')).problems).toEqual([]);
  });

  it('keeps its legend', () => {
    expect(read(map('legend: secret=chest', 'start secret castle')).cells).toEqual(drawn('start chest castle'));
  });

  it('keeps its title', () => {
    expect(read('Secret\n\nstart o o\no o castle').blueprint.cells).toEqual(drawn('start o o / o o castle'));
  });

  it('keeps a Tiled sign as decoration, and another game’s objective out', () => {
    const things = objects('Things', [at(2, 0, { name: 'castle' })]);
    const decor = objects('Decor', [at(1, 0, { name: 'Sign' })]);
    const properties = [{ name: 'objective', value: 'Win' }];
    expect(read(tmj([things, decor], { properties })).blueprint).toEqual(read(tmj([things])).blueprint);
  });
});

it('reads things and the new words in a Tiled map', () => {
  const names = ['lever', 'gate', 'castle'].map((name, x) => at(x, 1, { name }));
  const properties = [
    { name: 'things', value: 'gate: { is: door, needs: lever }' },
    { name: 'objective', value: 'Win' },
  ];
  expect(read(tmj([objects('Things', names)], { properties })).blueprint).toMatchObject({
    objective: 'Win',
    cells: drawn('o o o / lever gate castle'),
  });
});
