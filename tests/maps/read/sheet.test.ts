import { describe, expect, it } from 'vitest';
import { inspectMap } from '../../../src/maps/check/inspect.ts';
import { sheetData, workbook } from '../make-file.ts';
import { CLASSIC, CLASSIC_TEXT, drawn, read } from '../read-file.ts';

const SPARSE = ',castle,,goblin\ncrystal,,,goblin\n,goblin,,goblin';
const FULL = CLASSIC_TEXT.replaceAll(' ', ',');
const SPARSE_ROWS = SPARSE.split('\n').map((row) => row.split(','));

describe('delimited text', () => {
  it.each([
    ['commas', SPARSE],
    ['semicolons', SPARSE.replaceAll(',', ';')],
    ['tabs', SPARSE.replaceAll(',', '\t')],
    ['spaces after the commas', FULL.replaceAll(',', ', ')],
    ['quotes', FULL.replace(/\w+/g, '"$&"')],
    ['quotes and spaces', FULL.replace(/\w+/g, ' "$&"')],
    ['a line break in a cell', FULL.replace('crystal', '"crystal\n"')],
    ['a padded size line', `3,4,,\n${SPARSE}`],
    ['a separator hint', `sep=;\n${SPARSE.replaceAll(',', ';')}`],
    ['a title and a note', `"The Vale, part 2",,,\n${SPARSE}\nMade by Ann,,,`],
    ['a title and a note set apart', `The Vale,,,\n,,,\n${SPARSE}\n,,,\nMade by Ann,,,`],
    ['a stray quote in a title', `"The Vale" by Ann\n${FULL}`],
    ['headings', `first,second,third,fourth\n${FULL}`],
    ['rulers', ',A,B,C,D\n1,,castle,,goblin\n2,crystal,,,goblin\n3,,goblin,,goblin'],
    ['a margin around written cells', `,,,,,\n${FULL.replace(/^|$/gm, ',')}\n,,,,,`],
    ['a margin beyond the size', `3,4,,,,\n${SPARSE.replace(/$/gm, ',,')}\n,,,,,`],
    ['a legend to the side', `3,4,,,,\n${SPARSE.replace(/$/gm, ',,see above')}`],
  ])('reads %s', (_, file) => {
    expect(read(file).blueprint?.cells).toEqual(CLASSIC);
  });

  it('keeps empty rows where empty cells are plain, and says so', () => {
    expect(read(',,\n,castle,\n,,\nrat,,key\n,,')).toMatchObject({
      cells: drawn('o o o / o castle o / o o o / rat o key / o o o'),
      notes: ['margin-kept'],
    });
  });

  it('puts back the empty cells that a program left out, and says so', () => {
    expect(read('3,3\n,castle\nrat')).toMatchObject({
      cells: drawn('o castle o / rat o o / o o o'),
      notes: ['cells-added'],
    });
  });

  it('does not fill a short row of a map that writes its plain cells', () => {
    expect(read('o,castle,o\no,rat\no,o,o').problems).toMatchObject([{ code: 'row-short', line: 2 }]);
  });

  it('notices a swapped size', () => {
    expect(read(`4,3,,\n${SPARSE}`).errors).toEqual(['size-swapped']);
  });

  it('names the column of an unknown word', () => {
    expect(read(SPARSE.replace('castle', 'castel')).problems).toMatchObject([
      { line: 1, column: 2, cell: { x: 1, y: 0 } },
    ]);
  });

  it('reads settings typed in the first column', () => {
    const { blueprint } = read(`---,,,\n"name: Up, up",,,\ntheme:,crypt,,\n---,,,\n${SPARSE}`);
    expect(blueprint).toMatchObject({ name: 'Up, up', theme: 'crypt', cells: CLASSIC });
  });
});

describe('a workbook', () => {
  it.each([0, 6])('reads at compression level %i', (level) => {
    const file = workbook({ Map: sheetData(SPARSE_ROWS) }, { level });
    expect(read(file)).toMatchObject({ cells: CLASSIC, problems: [] });
    expect(inspectMap(file).inspection).toMatchObject({ format: 'xlsx', rows: 3, columns: 4, tokens: { '': 6 } });
  });

  it('reads shared and rich text, formulas, numbers and cells with no address', () => {
    const strings = '<si><r><t>cas</t></r><r><t>tle</t></r><rPh><t>x</t></rPh></si>';
    const row =
      '<x:row><x:c><x:v>0</x:v></x:c><c t="s"><v>0</v></c><c s="1"/><c t="str"><f>A9</f><v>rat</v></c></x:row>';
    expect(read(workbook({ Map: row }, { strings })).cells).toEqual([['o', 'castle', 'o', 'rat']]);
  });

  it('takes the first visible sheet with a grid in it, and says which', () => {
    const sheets = {
      Old: sheetData([['rat']]),
      Blank: '',
      Cover: sheetData([['Our map, by Ann']]),
      Map: sheetData(SPARSE_ROWS),
    };
    expect(read(workbook(sheets, { hidden: ['Old'] }))).toMatchObject({
      cells: CLASSIC,
      problems: [{ code: 'sheet-chosen', values: { name: 'Map' } }],
    });
  });

  it('takes settings, a size, and rows that are not stored', () => {
    const rows = [['---'], ['wrap: yes'], ['---'], ['4', '2'], ['start'], [], ['', 'castle']];
    expect(read(workbook({ Map: sheetData(rows) })).blueprint).toMatchObject({
      wrap: true,
      cells: drawn('start o / o o / o castle / o o'),
    });
  });
});

it.each(['Hero,gem,Exit', 'Hero,,gem', 'Player,,'])("keeps a first row of another game's words, such as %s", (row) => {
  expect(read(`${row}\n,tree,\n,,orc`).cells?.[0]).toEqual(row.split(',').map((word) => word || 'o'));
});
