import { describe, expect, it } from 'vitest';
import { inspectMap } from '../../../src/maps/check/inspect.ts';
import { CLASSIC, CLASSIC_TEXT, drawn, read, suggestions } from '../read-file.ts';

const SIZED = `3 4\n${CLASSIC_TEXT}\n`;
const PACKED = '.C.G\nX..G\n.G.G';
const LETTERS = { C: 'castle', G: 'goblin', X: 'crystal' };
const utf16 = (text) => Buffer.from(text, 'utf16le');

describe('the same map, however it was saved', () => {
  it.each([
    ['as it is', SIZED],
    ['with no size', CLASSIC_TEXT],
    ['with a BOM and CRLF', `\ufeff${SIZED.replaceAll('\n', ' \r\n')}`],
    ['with CR', SIZED.replaceAll('\n', '\r')],
    ['in UTF-16 LE', utf16(`\ufeff${SIZED}`)],
    ['in UTF-16 BE', utf16(`\ufeff${SIZED}`).swap16()],
    ['in UTF-16 LE with no BOM', utf16(SIZED)],
    ['in UTF-16 BE with no BOM', utf16(SIZED).swap16()],
    ['with no-break and zero-width spaces', SIZED.replaceAll(' ', '\u00a0\u200b')],
    ['in a code fence', `Here is mine!\n\`\`\`txt\n${SIZED}\`\`\`\nHave fun`],
    ['in a tight code fence', `\`\`\`${SIZED.trim()}\`\`\``],
    ['in capitals', SIZED.toUpperCase()],
    ['lined up with tabs', 'o\t\tcastle\to\tgoblin\ncrystal\to\t\to\tgoblin\no\t\tgoblin\to\tgoblin'],
    ['with doubled tabs', CLASSIC_TEXT.replaceAll(' ', '\t\t')],
    ['double spaced', SIZED.replaceAll('\n', '\n\n')],
    ['with other plain marks', '. castle - goblin\ncrystal 0 O goblin\n- goblin . goblin'],
    [
      'as a Markdown table',
      '| o | castle | o | goblin |\n|---|---|---|---|\n| crystal | o | o | goblin |\n| o | goblin | o | goblin |',
    ],
    ['with rulers', '  A B C D\n1 o castle o goblin\n2 crystal o o goblin\n3 o goblin o goblin'],
    ['under a title as wide as it', `The Great Goblin Vale\n${CLASSIC_TEXT}`],
    ['under a title of map words', `Goblin Castle\n${CLASSIC_TEXT}`],
    ['between ruled lines', `---\nThe Vale\n---\n${CLASSIC_TEXT}\n=======\n=======`],
    ['with a line after the size', `3 4\nmy first try here\n${CLASSIC_TEXT}`],
    ['with a position after the size', `3 4\n0 0\n${CLASSIC_TEXT}`],
    [
      'with comments',
      `# a goblin map\n${CLASSIC_TEXT.replace('\n', ' // top\n// the middle row\n')}\n# four goblins here`,
    ],
    ['under a line of other numbers', `3 4 100 2\n${CLASSIC_TEXT}`],
    ['with other data after it', `${SIZED}2\n1 2\n7 8 9 10\ngoblin 14 8 6`],
    ['with numbers after it and no size', `${CLASSIC_TEXT}\n\n1 2`],
  ])('%s', (_, file) => {
    expect(read(file).blueprint?.cells).toEqual(CLASSIC);
  });

  it.each([
    '3x4',
    '3 × 4',
    '3, 4',
    '3\n4',
    '3 by 4',
    'Size: 3x4',
    'rows: 3\ncolumns: 4',
    'width=4 height=3',
    '3 rows, 4 columns',
    '3 4 # rows first',
  ])('with the size written %j', (size) => {
    expect(read(`${size}\n${CLASSIC_TEXT}`)).toMatchObject({ cells: CLASSIC, problems: [] });
  });

  it.each(['El Niño', '¿Dónde?', 'São João', 'Crème brûlée'])('named %s in Windows-1252', (name) => {
    const file = Buffer.from(`---\nname: ${name}\n---\n${SIZED}`, 'latin1');
    expect(read(file).blueprint).toMatchObject({ name, cells: CLASSIC });
  });

  it('in Windows-1252', () => {
    const { blueprint, notes } = read(Buffer.from(`---\nname: Caf\xe9 \x80\n---\n${SIZED}`, 'latin1'));
    expect(blueprint).toMatchObject({ name: 'Café €', cells: CLASSIC });
    expect(notes).toEqual(['legacy-encoding']);
  });
});

describe('packed characters', () => {
  it.each([
    PACKED,
    `3 4\n${PACKED}`,
    `Vale\n${PACKED}\nG = goblin`,
    PACKED.replace(/^/gm, '    '),
    PACKED.replaceAll('.', 'o'),
  ])('reads %j', (file) => {
    expect(read(file, LETTERS).blueprint?.cells).toEqual(CLASSIC);
  });

  it('takes an emoji as one cell, with or without its variation selector', () => {
    const legend = { '🧙‍♀️': 'start', '⬜': 'o', '🗝': 'key', '🇫🇷': 'castle', '👍🏽': 'camp' };
    expect(read('🧙‍♀️⬜️🗝️\n⬜👍🏽🇫🇷', legend).blueprint?.cells).toEqual(drawn('start o key / o camp castle'));
  });

  it('takes spaces between walls as plain', () => {
    const { cells } = read('#####\n#@ C#\n#####', { '#': 'wall', '@': 'start', C: 'castle' });
    expect(cells[1]).toEqual(['wall', 'start', 'o', 'castle', 'wall']);
  });

  it('mistakes neither dashes for front matter nor digits for a size', () => {
    expect(read('---\n-C-\n---', LETTERS).cells).toEqual(drawn('o o o / o castle o / o o o'));
    expect(read('111\n102\n111', { 1: 'wall', 2: 'castle' }).cells[1]).toEqual(['wall', 'o', 'castle']);
  });

  it('leaves a column of words whole', () => {
    expect(read('start\nwater\ncastle').cells).toEqual([['start'], ['water'], ['castle']]);
  });
});

describe('what is wrong with a grid', () => {
  it('is all reported at once, each in its place', () => {
    const { problems, messages } = read('3 4\no castel o goblin\ncrystal o goblin\no  gobiln o Gobiln o');
    expect(problems).toMatchObject([
      { code: 'unknown-word', line: 2, column: 3, cell: { x: 1, y: 0 }, values: { suggestion: 'castle' } },
      { code: 'row-short', line: 3, values: { found: 3, expected: 4 } },
      { code: 'row-long', line: 4 },
      { code: 'unknown-word', line: 4, column: 4, values: { count: 2, suggestion: 'goblin' } },
    ]);
    expect(messages[3]).toContain('“gobiln” is not a map word (2 cells have it). Did you mean goblin?');
  });

  it.each([
    ['size-swapped', 1, `4 3\n${CLASSIC_TEXT}`],
    ['size-mismatch', 1, `2 4\n${CLASSIC_TEXT}`],
    ['size-mismatch', 1, `4 4\n${CLASSIC_TEXT}`],
    ['size-mismatch', 1, `3 5\n${CLASSIC_TEXT}`],
    ['row-short', 1, `o castle\n${CLASSIC_TEXT}`],
    ['row-short', 4, `${CLASSIC_TEXT}\nrat rat rat`],
    ['row-short', 2, `3 4\no castle o\no o o o\no o o o`],
    ['row-short', 2, '.-..\n...\n....'],
    ['many-starts', 2, 'start o\nstart castle'],
    ['odd-portals', 2, 'o portal portal\no portal castle'],
    ['many-movers', 2, `start ${'wisp '.repeat(21)}\ncastle ${'prowler '.repeat(21)}`],
    ['no-start', undefined, 'castle goblin'],
    ['nothing-to-do', undefined, 'start o chest'],
    ['goal-not-on-map', undefined, '---\ngoal: crystals\n---\nstart goblin'],
  ])('%s on line %s', (code, line, file) => {
    const { errors, problems, blueprint } = read(file);
    expect([errors, problems[0].line, blueprint]).toEqual([[code], line, undefined]);
  });

  it('says what it skipped', () => {
    const { problems } = read(`wrap: yes\n\nThe Vale\n${CLASSIC_TEXT}\n\nGo home.\nThen rest.`);
    expect(problems).toMatchObject([
      { code: 'setting-outside', line: 1 },
      { code: 'skipped', line: 3, values: { text: 'The Vale' } },
      { code: 'skipped', line: 8, values: { more: 1 } },
    ]);
    expect(read(`${CLASSIC_TEXT}\n\n${CLASSIC_TEXT}`).notes).toEqual(['rows-joined']);
  });

  it('caps its findings and clips their words', () => {
    const words = Array.from({ length: 40 }, (_, n) => `o o ${'z'.repeat(500)}${n}`);
    const { questions, messages, notes } = read([...words, ...Array(30).fill('o o')].join('\n'));
    expect(questions).toHaveLength(25);
    expect(notes).toEqual(['more-questions', 'more-problems']);
    expect(Math.max(...messages.map((message) => message.length))).toBeLessThan(250);
  });
});

describe('unknown words', () => {
  it('are questions until the legend answers them', () => {
    const reading = read(PACKED);
    expect(reading.questions[0]).toEqual({ about: 'word', key: 'G', count: 4, suggestion: 'goblin' });
    expect(reading.cells[0]).toEqual(['o', 'C', 'o', 'G']);
    expect(read(PACKED, { G: 'Goblin' }).questions).toHaveLength(2);
  });

  it('get suggestions from spelling, synonyms, initials and symbols', () => {
    const asked = suggestions(read('o cristal Trees enemy\no K # P\no 💎 ~ zzz\no o dark_gem o'));
    expect(asked).toEqual({
      cristal: 'crystal',
      Trees: 'wall',
      enemy: 'goblin',
      K: 'key',
      '#': 'wall',
      P: 'start',
      '💎': 'crystal',
      '~': 'water',
      zzz: 'o',
      dark_gem: 'crystal',
    });
  });

  it('get suggestions from a legend written under the grid', () => {
    const reading = read('- # -\nP - E\n\n# = treasure\nP - potion\nE: enemy');
    expect(suggestions(reading)).toEqual({ '#': 'chest', P: 'camp', E: 'goblin' });
    expect(reading.cells).toHaveLength(2);
  });

  it('may be all that a map has', () => {
    expect(read('tree rock\nlake cave').cells).toEqual(drawn('tree rock / lake cave'));
    expect(read('2 1\ntree\nlake').cells).toEqual([['tree'], ['lake']]);
  });

  it('keep the case of single letters apart', () => {
    expect(read('o g G', { G: 'castle' }).questions).toMatchObject([{ key: 'g' }]);
  });

  it('include the names of an object’s own machinery', () => {
    const file = 'o __proto__ o\nconstructor o toString';
    expect(read(file, {}).questions.map(({ key }) => key)).toEqual(['__proto__', 'constructor', 'toString']);
    const legend = JSON.parse('{"__proto__": "castle", "constructor": "rat", "toString": "wall"}');
    expect(read(file, legend).blueprint?.cells).toEqual(drawn('o castle o / rat o wall'));
    expect(Object.keys(inspectMap(Buffer.from(file)).inspection.tokens)).toContain('__proto__');
  });

  it('cannot be answered with another unknown word', () => {
    expect(read('o C', { C: 'castel' }).problems).toContainEqual(
      expect.objectContaining({ code: 'legend-word', values: { key: 'C', word: 'castel', suggestion: 'castle' } }),
    );
  });
});

describe('inspecting a grid', () => {
  it('counts tokens as written, with no meaning applied', () => {
    expect(inspectMap(Buffer.from('---\nlegend: {X: castle}\n---\nO o .\nX Elf o'))).toEqual({
      inspection: { format: 'grid', rows: 2, columns: 3, tokens: { O: 1, o: 2, '.': 1, X: 1, Elf: 1 } },
      problems: [],
    });
  });

  it('gives figures and the error for a short row', () => {
    expect(inspectMap(Buffer.from('2 3\no o o\no o'))).toMatchObject({
      inspection: { rows: 2, columns: 3, tokens: { o: 5 } },
      problems: [{ code: 'row-short' }],
    });
  });
});
