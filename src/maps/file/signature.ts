import { Refusal } from '../problems.ts';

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
