export interface PictureSize {
  width: number;
  height: number;
}

const START_OF_SCAN = 0xda;

/** The size that a PNG, a JPEG or a WebP declares. Undefined for anything else, or if its header is cut short. */
export function declaredSize(bytes: Buffer): PictureSize | undefined {
  const start = bytes.toString('latin1', 0, 16);
  try {
    if (start.startsWith('\x89PNG') && start.endsWith('IHDR'))
      return { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) };
    if (/^RIFF.{4}WEBP/s.test(start)) return webpSize(bytes, start.slice(12));
    const frame = jpegSegments(bytes).find(({ marker }) => marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker));
    return frame && { width: bytes.readUInt16BE(frame.at + 7), height: bytes.readUInt16BE(frame.at + 5) };
  } catch {
    return undefined;
  }
}

function webpSize(bytes: Buffer, chunk: string): PictureSize | undefined {
  if (chunk === 'VP8X') return { width: bytes.readUIntLE(24, 3) + 1, height: bytes.readUIntLE(27, 3) + 1 };
  if (chunk === 'VP8 ') return { width: bytes.readUInt16LE(26) & 0x3fff, height: bytes.readUInt16LE(28) & 0x3fff };
  if (chunk !== 'VP8L') return undefined;
  const bits = bytes.readUInt32LE(21);
  return { width: (bits & 0x3fff) + 1, height: ((bits >> 14) & 0x3fff) + 1 };
}

/** A JPEG's segments, up to the one that its pixels follow. None if it is not a JPEG. */
export function jpegSegments(bytes: Buffer): { marker: number; at: number }[] {
  const segments: { marker: number; at: number }[] = [];
  if (bytes[0] !== 0xff || bytes[1] !== 0xd8) return segments;
  for (let at = 2; at + 4 <= bytes.length && bytes[at] === 0xff && segments.at(-1)?.marker !== START_OF_SCAN; ) {
    const marker = bytes.readUInt8(at + 1);
    if (marker === 0xff) {
      at++;
      continue;
    }
    // These have no length. A decoder steps over them, and could then find another size than is found here.
    if (marker <= 1 || (marker >= 0xd0 && marker <= 0xd9)) break;
    segments.push({ marker, at });
    at += 2 + bytes.readUInt16BE(at + 2);
  }
  return segments;
}
