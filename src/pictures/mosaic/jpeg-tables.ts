// The example tables of the JPEG standard (ITU-T T.81, annex K). Every tile has to use the same ones.

const QUALITY = 85;

const numbers = (text: string, radix = 10): number[] =>
  text
    .trim()
    .split(/\s+/)
    .map((word) => Number.parseInt(word, radix));

/** The places in a block of 8×8, in the order in which they are written: along the diagonals, to and fro. */
export const ZIGZAG: Uint8Array = Uint8Array.from({ length: 64 }, (_, place) => place).sort((first, second) => {
  const diagonal = (place: number): number => (place >> 3) + (place & 7);
  return diagonal(first) - diagonal(second) || (diagonal(first) % 2 ? first - second : second - first);
});

export interface HuffmanTable {
  /** How many codes there are of each length from 1 to 16, and their symbols in order. */
  counts: number[];
  symbols: number[];
  /** By symbol: its code times 32, plus the code's length. */
  codes: Int32Array;
}

function huffman(counts: number[], symbols: number[]): HuffmanTable {
  const codes = new Int32Array(256);
  const lengths = counts.flatMap((count, index) => Array<number>(count).fill(index + 1));
  let code = -1;
  for (const [index, length] of lengths.entries()) {
    code = (code + 1) << (length - (lengths[index - 1] ?? length));
    codes[symbols[index] ?? 0] = code * 32 + length;
  }
  return { counts, symbols, codes };
}

/** The symbols with the shortest codes, and after them all the other pairs of a run and a size. */
function acSymbols(commonest: string): number[] {
  const first = numbers(commonest, 16);
  const all = Array.from({ length: 256 }, (_, symbol) => symbol).filter((symbol) => symbol & 15 && (symbol & 15) <= 10);
  return [...first, ...all.filter((symbol) => !first.includes(symbol))];
}

const DC_SYMBOLS = Array.from({ length: 12 }, (_, size) => size);
const steps = (table: number[]): number[] =>
  table.map((step) => Math.max(1, Math.round((step * (100 - QUALITY)) / 50)));

/** How one of a picture's planes is rounded and written. */
export interface Coding {
  steps: number[];
  dc: HuffmanTable;
  ac: HuffmanTable;
}

export const LUMA: Coding = {
  steps: steps(
    numbers(`16 11 10 16 24 40 51 61      12 12 14 19 26 58 60 55       14 13 16 24 40 57 69 56
             14 17 22 29 51 87 80 62      18 22 37 56 68 109 103 77     24 35 55 64 81 104 113 92
             49 64 78 87 103 121 120 101  72 92 95 98 112 100 103 99`),
  ),
  dc: huffman(numbers('0 1 5 1 1 1 1 1 1 0 0 0 0 0 0 0'), DC_SYMBOLS),
  ac: huffman(
    numbers('0 2 1 3 3 2 4 3 5 5 4 4 0 0 1 125'),
    acSymbols('1 2 3 0 4 11 5 12 21 31 41 6 13 51 61 7 22 71 14 32 81 91 a1 8 23 42 b1 c1 15 52 d1 f0 24 33 62 72 82'),
  ),
};

export const CHROMA: Coding = {
  steps: steps([
    ...numbers('17 18 24 47 99 99 99 99  18 21 26 66 99 99 99 99  24 26 56 99 99 99 99 99  47 66'),
    ...Array<number>(38).fill(99),
  ]),
  dc: huffman(numbers('0 3 1 1 1 1 1 1 1 1 1 0 0 0 0 0'), DC_SYMBOLS),
  ac: huffman(
    numbers('0 2 1 2 4 4 3 4 7 5 4 4 0 1 2 119'),
    acSymbols(`0 1 2 3 11 4 5 21 31 6 12 41 51 7 61 71 13 22 32 81 8 14 42 91 a1 b1 c1 9 23 33 52 f0 15 62 72 d1
               a 16 24 34 e1 25 f1`),
  ),
};
