import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { inspectMap } from '../../../src/maps/check/inspect.ts';
import { COSTLY_FILES } from '../costly-files.ts';
import { sheetData, tmj, tmx, workbook } from '../make-file.ts';
import { read } from '../read-file.ts';

describe('a file that is not a map', () => {
  it.each([
    ['nothing', 'empty-file', ''],
    ['blanks', 'empty-file', '\ufeff \r\n\t\n'],
    ['a PNG', 'picture', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')],
    ['a JPEG', 'picture', Buffer.from('ffd8ffe000104a464946', 'hex')],
    ['an SVG', 'picture', '<svg xmlns="http://www.w3.org/2000/svg"/>'],
    ['a PDF', 'document', '%PDF-1.7'],
    ['rich text', 'document', '{\\rtf1 o castle}'],
    ['an xls', 'old-office-file', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
    ['a gzip', 'archive', gzipSync('o castle')],
    ['a zip', 'archive', zipSync({ 'map.txt': Buffer.from('o castle') })],
    ['a program', 'not-text', Buffer.from('7f454c46020101000000000000000000', 'hex')],
    ['text with a stray zero byte', 'not-text', 'start o o\0\no crystal castle\no o o o'],
    ['a letter', 'no-grid', 'Dear all,\nthe map will follow on Monday, I hope.'],
    ['a web page', 'xml-not-tiled', '<!DOCTYPE html>\n<html></html>'],
    ['a tileset', 'tileset-file', '<?xml version="1.0"?><tileset name="a"/>'],
    ['a JSON tileset', 'tileset-file', '{"type": "tileset"}'],
    ['other JSON', 'json-not-tiled', '{"name": "a"}'],
    ['half a TMX', 'xml-syntax', tmx('').slice(0, -4)],
    ['half a JSON', 'json-syntax', tmj([]).slice(0, -4)],
    ['half a workbook', 'workbook-damaged', workbook({ Map: sheetData([['castle']]) }).subarray(0, 200)],
    ['an empty workbook', 'workbook-empty', workbook({ Map: '' })],
    ['a Tiled map of no size', 'tiled-no-cells', tmj([], { width: 0 })],
  ])('%s is refused as %s', (_, code, file) => {
    expect(read(file)).toMatchObject({ errors: [code], questions: [] });
    expect(inspectMap(Buffer.from(file))).toMatchObject({ problems: [{ code }] });
  });
});

describe('a costly file', () => {
  it.each(COSTLY_FILES)('%s is refused as %s', (_, code, make) => {
    const { errors, cells } = read(make());
    expect(errors).toEqual([code]);
    expect(cells).toBeUndefined();
  });

  it('does not include the largest map, in any format', () => {
    const rows = Array.from({ length: 512 }, (_, y) =>
      Array.from({ length: 512 }, (_, x) => (x === y ? 'castle' : 'o')),
    );
    const joined = (delimiter) => rows.map((row) => row.join(delimiter)).join('\n');
    for (const file of [joined(' '), joined(','), joined(' | '), workbook({ Map: sheetData(rows) })]) {
      expect(String(read(file).blueprint?.cells)).toBe(String(rows));
    }
  });
});
