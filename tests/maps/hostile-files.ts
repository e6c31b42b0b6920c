import { COSTLY_FILES } from './costly-files.ts';

/** Every file that has to be refused quickly and cheaply: a name, the refusal's code, and a maker. */
export const HOSTILE_FILES = [
  ['a picture', 'picture', () => Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')],
  ['an empty file', 'empty-file', () => ''],
  ...COSTLY_FILES,
];
