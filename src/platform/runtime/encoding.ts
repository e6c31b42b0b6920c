import { isUtf8 } from 'node:buffer';

const SAMPLE_BYTES = 4096;

type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

/**
 * A file's text, as whichever editor saved it. chardet is not used because it misses UTF-16 that has no mark, and
 * reads a short Western file as Polish or Japanese.
 */
export function decodeBytes(bytes: Uint8Array): { text: string; encoding: Encoding } {
  const encoding = detectEncoding(bytes);
  // Some Node versions read Windows-1252 as Latin-1 unless they are asked to stream.
  return { text: new TextDecoder(encoding).decode(bytes, { stream: encoding === 'windows-1252' }), encoding };
}

function detectEncoding(bytes: Uint8Array): Encoding {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';

  // UTF-16 has many zero bytes: one beside every ASCII character, on the side that tells the byte order.
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zerosAt = (parity: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if ((even + odd) * 20 > sample.length) return odd >= even ? 'utf-16le' : 'utf-16be';

  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}
