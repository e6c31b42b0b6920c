import { compiled } from './stories.ts';

const numbered = (count, name) => Array.from({ length: count }, (_, index) => name(index));
const list = (count) => `LIST L = ${numbered(count, (index) => `i${index}`).join(', ')}\nVAR v = ()\n`;
const LONG = (text, doublings) => `VAR s = "${text}"\n${'~ s = s + s\n'.repeat(doublings)}`;
const handWritten = (content, named = null) =>
  JSON.stringify({ inkVersion: 21, root: [...content, named], listDefs: {} });
const nested = (depth) => (depth === 0 ? [{ '->': '0' }, null] : [nested(depth - 1), null]);

/** Stories that would take time or memory without end: a name, the limit that stops it, and its compiled JSON. */
export const RUNAWAYS = [
  ['a tight loop', 'steps', () => compiled('VAR n = 0\n- (loop) ~ n++\n-> loop')],
  ['deep recursion', 'steps', () => compiled('{f(1)}\n=== function f(n) ===\n~ return f(n + 1) + 1')],
  ['tunnels without end', 'steps', () => compiled('-> t ->\n=== t ===\nA\n-> t ->\n->->')],
  ['threads without end', 'steps', () => compiled('-> t\n=== t ===\n<- t\n-> DONE')],
  ['threads in tunnels', 'steps', () => compiled('-> t\n=== t ===\nA\n<- u\n-> DONE\n=== u ===\n-> t ->\n-> DONE')],
  ['choices without end', 'steps', () => compiled('-> t ->\n=== t ===\n<- c\n-> t ->\n->->\n=== c ===\n+ [A] -> END')],
  ['short lines', 'steps', () => compiled('- (loop) A\n-> loop')],
  ['glue', 'steps', () => compiled('- (loop) a<>\n-> loop')],
  ['glue of long strings', 'text', () => compiled(`${LONG('ab', 13)}- (loop) {s}<>\n-> loop`)],
  ['blanks after a long line', 'steps', () => compiled(`${LONG('ab', 13)}{s}\n- (loop) {" "}\n-> loop`)],
  ['tags', 'steps', () => compiled('- (loop) # tag\n-> loop')],
  ['a loop that builds lists', 'steps', () => compiled(`${list(300)}- (loop) ~ v = LIST_INVERT(v + i1)\n-> loop`)],
  ['a sum on a long list', 'steps', () => compiled(`${list(3000)}- (loop) ~ v = LIST_ALL(i1) + 1\n-> loop`)],
  ['a choice full of blanks', 'steps', () => compiled(`${LONG(' ', 14)}+ [a{s}b] -> END`)],
  [
    'a long string in every call',
    'state',
    () =>
      compiled(
        `${LONG('ab', 12)}-> t(40, s) ->\n=== t(n, text) ===\n{n > 0: -> t(n - 1, text) ->}\n${'+ [A] ->->\n'.repeat(20)}`,
      ),
  ],
  [
    'a loop among the global variables',
    'steps',
    () => handWritten(['done'], { 'global decl': ['nop', { '->': 'global decl' }, null] }),
  ],
  [
    'one long string put in a thousand variables',
    'steps',
    () =>
      compiled(
        `${LONG('ab', 13)}${numbered(1000, (n) => `VAR g${n} = 0\n`).join('')}{s == f()}\n=== function f() ===\n${numbered(1000, (n) => `~ g${n} = s\n`).join('')}~ return "a"`,
      ),
  ],
  [
    'an empty list that comes from thousands',
    'steps',
    () => {
      const origins = numbered(4000, (index) => `L${index}`);
      const listDefs = Object.fromEntries(origins.map((name) => [name, {}]));
      const loop = ['ev', { list: {}, origins }, 'pop', '/ev', { '->': '0' }, null];
      return JSON.stringify({ inkVersion: 21, root: [loop, 'done', null], listDefs });
    },
  ],
  ['a shuffle of a billion', 'steps', () => handWritten(['ev', 1, 1e9, 'seq', '/ev', 'done'])],
  [
    'a reference to itself',
    'steps',
    () =>
      handWritten(['ev', 1, { 'VAR=': 'a', re: true }, '/ev', 'done'], {
        'global decl': ['ev', 1, { 'VAR=': 'a' }, { '^var': 'a', ci: 0 }, { 'VAR=': 'a' }, '/ev', 'end', null],
      }),
  ],
  ['a thousand containers in each other', 'error', () => handWritten([nested(1000)])],
];
