import { isUtf8 } from 'node:buffer';
import { note, Refusal } from '../problems.ts';
import type { Problem } from '../reading.ts';

const SAMPLE_BYTES = 4096;
const CONTROL_CHARACTER = /[^\P{Cc}\t\n\v\f\r\u0080-\u009f]/u;
const DOS_END_OF_FILE = '\u001a';

/** Decodes a file as whichever editor saved it, and refuses one that is not text. */
export function decodeText(bytes: Uint8Array): { text: string; problems: Problem[] } {
  const encoding = detectEncoding(bytes);
  const decoder = new TextDecoder(encoding);
  // Some Node versions read Windows-1252 as Latin-1 unless they are asked to stream.
  const decoded = decoder.decode(bytes, { stream: encoding === 'windows-1252' });
  const text = decoded.endsWith(DOS_END_OF_FILE) ? decoded.slice(0, -1) : decoded;
  if (CONTROL_CHARACTER.test(text)) throw new Refusal('not-text');
  if (!/\S/.test(text)) throw new Refusal('empty-file');
  return { text, problems: encoding === 'windows-1252' ? [note('legacy-encoding')] : [] };
}

function detectEncoding(bytes: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252' {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';

  // UTF-16 has many zero bytes: one beside every ASCII character, on the side that tells the byte order.
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zerosAt = (parity: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if ((even + odd) * 20 > sample.length) return odd >= even ? 'utf-16le' : 'utf-16be';

  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}
