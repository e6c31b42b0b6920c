import { deflateSync, gzipSync } from 'node:zlib';
import { MAX_FILE_BYTES, MEBIBYTE } from '../../src/maps/limits.ts';
import { base64, objects, tiles, tmj, tmx, workbook, zstdFrame } from './make-file.ts';

const filled = (unit, room = MAX_FILE_BYTES - 400) => unit.repeat(Math.floor(room / Buffer.byteLength(unit)));
const zeros = () => Buffer.alloc(100 * MEBIBYTE);
const packed = (bytes, compression, size = {}) =>
  tmj([tiles('Walls', bytes.toString('base64'), { encoding: 'base64', compression })], size);
const LARGEST = { width: 512, height: 512 };

function lyingWorkbook() {
  const bytes = workbook({ Map: ' '.repeat(100 * MEBIBYTE) });
  bytes.writeUInt32LE(1000, bytes.lastIndexOf('PK\x01\x02') + 24);
  return bytes;
}

function laughs(define) {
  return Array.from({ length: 12 }, (_, n) => define(n + 1, n)).join('\n');
}

/** Files that would cost much time or memory to read: a name, the refusal's code, and a maker. */
export const COSTLY_FILES = [
  ['a file over the limit', 'file-too-large', () => Buffer.alloc(MAX_FILE_BYTES + 1, 'o')],
  ['a huge size line', 'size-too-large', () => '999999999 999999999\no castle'],
  ['a huge size line alone', 'size-too-large', () => '999999999 999999999'],
  ['one row too many', 'grid-too-large', () => 'o castle\n'.repeat(513)],
  ['one column too many', 'grid-too-large', () => `${'o '.repeat(512)}castle`],
  ['a cell far to the right', 'grid-too-large', () => `o,castle${','.repeat(2000)}rat`],
  ['one line of tiny tokens', 'line-too-long', () => filled('o ')],
  ['tiny lines', 'too-many-lines', () => filled('o\n')],
  ['blank lines', 'too-many-lines', () => `o${filled('\n')}`],
  ['long rows of tiny tokens', 'grid-too-large', () => filled(`${'o '.repeat(500)}\n`)],
  ['long packed rows', 'grid-too-large', () => filled(`${'.#'.repeat(500)}\n`)],
  ['long rows of commas', 'grid-too-large', () => filled(`${'o,'.repeat(500)}\n`)],
  ['long rows of quotes', 'grid-too-large', () => filled(`${'"a,""b",'.repeat(4000)}\n`)],
  ['a zlib bomb', 'unpacks-past-its-size', () => packed(deflateSync(zeros()), 'zlib')],
  ['a gzip bomb', 'unpacks-past-its-size', () => packed(gzipSync(zeros()), 'gzip')],
  [
    'a zstd bomb with a gigabyte window',
    'unpacks-past-its-size',
    () => packed(zstdFrame(Array(20_000).fill({ type: 1, size: 131_072, bytes: [0] }), 20 << 3), 'zstd'),
  ],
  [
    'a zstd block that copies without end',
    'layer-damaged',
    () => packed(zstdFrame([{ type: 2, size: 9, bytes: [0, 255, 255, 255, 0x54, 0, 2, 52, 1] }]), 'zstd'),
  ],
  [
    'too many full layers',
    'unpacks-too-large',
    () =>
      tmj(
        Array(65).fill(
          tiles('a', base64(Array(512 * 512).fill(1), 'zlib'), { encoding: 'base64', compression: 'zlib' }),
        ),
        LARGEST,
      ),
  ],
  ['a workbook bomb', 'unpacks-too-large', () => workbook({ Map: ' '.repeat(100 * MEBIBYTE) })],
  ['a workbook bomb that lies about its size', 'unpacks-past-its-size', lyingWorkbook],
  ['a sheet over the limit', 'unpacks-too-large', () => workbook({ Map: ' '.repeat(63 * MEBIBYTE) })],
  ['a workbook of blanks', 'workbook-empty', () => workbook({ Map: ' '.repeat(31 * MEBIBYTE) })],
  ['a workbook of tiny tags', 'workbook-damaged', () => workbook({ Map: filled('<c/>', 31 * MEBIBYTE) })],
  ['a tag of many attributes', 'too-many-parts', () => workbook({ Map: `<c ${filled('a="" ')}/>` })],
  [
    'a cell in the far corner',
    'grid-too-large',
    () => workbook({ Map: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' }),
  ],
  [
    'XML entities',
    'xml-entities',
    () =>
      `<!DOCTYPE map [<!ENTITY e0 "o">${laughs((n, m) => `<!ENTITY e${n} "${`&e${m};`.repeat(9)}">`)}]><map>&e12;</map>`,
  ],
  ['nested XML', 'nested-too-deep', () => tmx(filled('<group>'))],
  ['tiny XML tags', 'too-many-parts', () => tmx(filled('<a/>'))],
  ['XML tiles without end', 'too-many-parts', () => tmx(`<layer><data>${filled('<tile/>')}</data></layer>`)],
  ['CSV tiles without end', 'layer-size', () => tmx(`<layer><data encoding="csv">${filled('1,')}1</data></layer>`)],
  ['a huge Tiled map', 'size-too-large', () => tmx('', { width: 999_999_999, height: 999_999_999 })],
  [
    'chunks far apart',
    'size-too-large',
    () =>
      tmj([tiles('a', undefined, { chunks: [0, 1e9].map((x) => ({ x, y: 0, width: 1, height: 1, data: [1] })) })], {
        infinite: true,
      }),
  ],
  [
    'walls over walls',
    'too-many-shapes',
    () => tmj([objects('Walls', Array(1000).fill({ x: 0, y: 0, width: 9000, height: 9000 }))], LARGEST),
  ],
  ['a long legend property', 'front-matter-too-long', () => tmj([], { properties: { legend: filled('a=b,') } })],
  ['nested JSON arrays', 'nested-too-deep', () => filled('[')],
  ['nested JSON objects', 'nested-too-deep', () => filled('{"layers":')],
  ['tiny JSON objects', 'too-many-parts', () => `[${filled('{},')}{}]`],
  [
    'YAML aliases',
    'yaml-alias',
    () => `---\na0: &a0 o\n${laughs((n, m) => `a${n}: &a${n} [${`*a${m}, `.repeat(9)}]`)}\n---\no castle`,
  ],
  ['nested YAML brackets', 'nested-too-deep', () => `---\nname: ${'['.repeat(30_000)}\n---\no castle`],
  ['nested YAML lists', 'nested-too-deep', () => `---\nname:\n${'- '.repeat(15_000)}\n---\no castle`],
  [
    'nested YAML keys',
    'nested-too-deep',
    () => `---\n${Array.from({ length: 600 }, (_, n) => `${' '.repeat(n)}a:`).join('\n')}\n---\no castle`,
  ],
  ['long YAML', 'front-matter-too-long', () => `---\n${filled(`a: [${'b,'.repeat(500)}]\n`)}---\no castle`],
];
