import { decodeBytes } from '../../../platform/runtime/encoding.ts';
import { note, Refusal } from '../../problems.ts';
import type { Problem } from '../reading.ts';

const CONTROL_CHARACTER = /[^\P{Cc}\t\n\v\f\r\u0080-\u009f]/u;
const DOS_END_OF_FILE = '\u001a';

/** The first bytes, in hexadecimal, of files that people upload by mistake. */
const FOREIGN_FILES: readonly [code: string, signature: RegExp][] = [
  ['picture', /^(89504e47|ffd8ff|474946383[79]61|52494646.{8}57454250|49492a00|4d4d002a|424d.{8}00000000)/],
  ['picture', /^.{8}66747970(68656963|61766966)/],
  ['document', /^(255044462d|7b5c727466)/],
  ['old-office-file', /^d0cf11e0/],
  ['archive', /^(1f8b|28b52ffd|377abcaf|526172211a|fd377a58)/],
];

function signatureOf(bytes: Uint8Array): string {
  return Buffer.from(bytes.subarray(0, 16)).toString('hex');
}

export function isZip(bytes: Uint8Array): boolean {
  return /^504b(0304|0506)/.test(signatureOf(bytes));
}

/** Says what a file is, where that is more help than "not text". */
export function refuseForeignFile(bytes: Uint8Array): void {
  const signature = signatureOf(bytes);
  for (const [code, pattern] of FOREIGN_FILES) {
    if (pattern.test(signature)) throw new Refusal(code);
  }
}

/** Decodes a file as whichever editor saved it, and refuses one that is not text. */
export function decodeText(bytes: Uint8Array): { text: string; problems: Problem[] } {
  const { text: decoded, encoding } = decodeBytes(bytes);
  const text = decoded.endsWith(DOS_END_OF_FILE) ? decoded.slice(0, -1) : decoded;
  if (CONTROL_CHARACTER.test(text)) throw new Refusal('not-text');
  if (!/\S/.test(text)) throw new Refusal('empty-file');
  return { text, problems: encoding === 'windows-1252' ? [note('legacy-encoding')] : [] };
}
