import { describe, expect, it } from 'vitest';
import { inspectMap } from '../../../src/maps/check/inspect.ts';
import { sheetData, workbook } from '../make-file.ts';
import { CLASSIC, CLASSIC_TEXT, drawn, read, suggestions } from '../read-file.ts';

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

describe('a workbook with coloured cells', () => {
  const COLOURS = { '#': 'theme="1"', g: 'rgb="FF00B050"', w: 'rgb="FFFFFFFF"', '%': 'theme="0" tint="-0.5"', b: '' };
  const fills = Object.values(COLOURS).map(
    (colour) => `<fill><patternFill patternType="solid">${colour && `<fgColor ${colour}/>`}</patternFill></fill>`,
  );
  const formats = ['<xf fillId="0"/>', ...fills.map((_, n) => `<xf fillId="${n + 1}"/>`)].join('');
  const styles = `<fills><fill><patternFill patternType="none"/></fill>${fills.join('')}</fills>
    <cellStyleXfs><xf fillId="1"/></cellStyleXfs><cellXfs>${formats}</cellXfs>`;

  /** Each cell is drawn as its colour, or `_` for none, and then its text. */
  function coloured(drawing) {
    const cell = ([colour, ...text]) =>
      `<c s="${Object.keys(COLOURS).indexOf(colour) + 1}" t="inlineStr"><is><t>${text.join('')}</t></is></c>`;
    const rows = drawn(drawing).map((row) => `<row>${row.map(cell).join('')}</row>`);
    return workbook({ Map: rows.join('') }, { styles });
  }

  it.each([
    ['black walls', '_start # _castle / _ # _ / _ _ _ / # # #'],
    ['walls of the default colour', '_start b _castle / _ b _ / _ _ _ / b b b'],
    ['grey walls on white', 'wstart % wcastle / w % w / w w w / % % %'],
    ['black walls on a green floor', 'gstart # gcastle / g # g / g g g / # # #'],
    ['black walls beside written plain cells', '_start # _castle / _o # _o / _o _o _o / # # #'],
    ['a green floor in empty rock', 'gstart _ gcastle / g _ g / g g g / _wall _ _'],
  ])('asks about %s, and suggests what was drawn', (_, drawing) => {
    const file = coloured(drawing);
    expect(read(file).blueprint).toBeUndefined();
    expect(read(file, suggestions(read(file))).blueprint?.cells).toEqual(
      drawn('start wall castle / o wall o / o o o / wall wall wall'),
    );
  });

  it.each([
    ['one colour for all plain cells', 'gstart #wall gcastle / g g go'],
    ['coloured words', 'gstart #wall %castle / _ w _o'],
    ['a coloured title', '#Meadowlands # # / _start _wall _castle / _o _o _o'],
  ])('asks nothing about %s', (_, drawing) => {
    expect(read(coloured(drawing)).blueprint?.cells).toEqual(drawn('start wall castle / o o o'));
  });
});
