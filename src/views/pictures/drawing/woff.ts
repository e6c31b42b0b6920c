import { inflateSync } from 'node:zlib';

// The formats: https://www.w3.org/TR/WOFF/ and https://learn.microsoft.com/typography/opentype/spec/cmap

const WOFF_HEADER_BYTES = 44;
const TABLE_ENTRY_BYTES = 20;
const SEGMENT_FORMAT = 4;
const END_OF_SEGMENTS = 0xffff;

/** The characters that a WOFF font can draw. The canvas cannot tell: it quietly borrows from the host's fonts. */
export function charactersIn(woff: Buffer): string[] {
  const map = segmentMap(table(woff, 'cmap'));
  const columnBytes = map.readUInt16BE(6);
  const characters: string[] = [];
  for (let segment = 0; segment < columnBytes; segment += 2) {
    const last = map.readUInt16BE(14 + segment);
    const first = map.readUInt16BE(16 + columnBytes + segment);
    const glyphListAt = 16 + 3 * columnBytes + segment;
    const glyphList = map.readUInt16BE(glyphListAt);
    for (let code = first; code <= last && code !== END_OF_SEGMENTS; code++) {
      const isGap = glyphList !== 0 && map.readUInt16BE(glyphListAt + glyphList + 2 * (code - first)) === 0;
      if (!isGap) characters.push(String.fromCharCode(code));
    }
  }
  return characters;
}

function table(woff: Buffer, tag: string): Buffer {
  for (let index = 0; index < woff.readUInt16BE(12); index++) {
    const entry = woff.subarray(WOFF_HEADER_BYTES + index * TABLE_ENTRY_BYTES);
    if (entry.toString('latin1', 0, 4) !== tag) continue;
    const start = entry.readUInt32BE(4);
    const stored = woff.subarray(start, start + entry.readUInt32BE(8));
    return stored.length < entry.readUInt32BE(12) ? inflateSync(stored) : stored;
  }
  throw new Error(`The font has no ${tag} table`);
}

function segmentMap(cmap: Buffer): Buffer {
  for (let index = 0; index < cmap.readUInt16BE(2); index++) {
    const map = cmap.subarray(cmap.readUInt32BE(8 + 8 * index));
    if (map.readUInt16BE(0) === SEGMENT_FORMAT) return map;
  }
  throw new Error(`The font has no character map of format ${SEGMENT_FORMAT}`);
}
