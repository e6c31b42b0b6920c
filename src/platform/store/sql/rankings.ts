import type { Rank, Store } from '../store.ts';
import type { Driver } from './driver.ts';

/**
 * Triggers count each board's rows in `tallies`, by `score >> shift` for each of these. A place is then the sum of a
 * few hundred tallies, however large the board.
 */
const SHIFTS = [24, 16, 8, 0];
const BUCKETS = 256;

const BUCKETS_DOWN = `SELECT bucket, size FROM tallies
  WHERE board = $1 AND shift = $2 AND bucket BETWEEN $3 AND $4 ORDER BY bucket DESC`;

const PAGE = `SELECT member AS "memberId", score FROM rankings
  WHERE board = $1 AND score <= $2 ORDER BY score DESC, member LIMIT $3 OFFSET $4`;

function talliedAbove(shift: number, level: number): string {
  const within = level > 0 ? `AND bucket <= ((own.score >> ${shift}) | ${BUCKETS - 1})` : '';
  return `(SELECT coalesce(sum(size), 0) FROM tallies
    WHERE board = $1 AND shift = ${shift} AND bucket > (own.score >> ${shift}) ${within})`;
}

const RANK = `SELECT member AS "memberId", score, 1 + ${SHIFTS.map(talliedAbove).join(' + ')} AS place
  FROM rankings AS own WHERE board = $1 AND member = $2`;

/** Narrows down the score of the row at `offset`, and counts the rows that have a higher one. */
async function seek(driver: Driver, board: string, offset: number): Promise<{ score: number; above: number }> {
  let [score, above] = [Number.MAX_SAFE_INTEGER, 0];
  let range = [-score, score];
  for (const shift of SHIFTS) {
    const tallies = await driver.read<{ bucket: number; size: number }>(BUCKETS_DOWN, board, shift, ...range);
    let passed = above;
    const found = tallies.find(({ size }) => {
      passed += size;
      return passed > offset;
    });
    if (!found) break;
    above = passed - found.size;
    score = (found.bucket + 1) * 2 ** shift - 1;
    range = [found.bucket * BUCKETS, (found.bucket + 1) * BUCKETS - 1];
  }
  return { score, above };
}

export function rankings(driver: Driver): Pick<Store, 'ranking' | 'rankOf' | 'rankingSize'> {
  return {
    async ranking(board, offset, limit) {
      const { score, above } = await seek(driver, board, offset);
      const rows = await driver.read<Omit<Rank, 'place'>>(PAGE, board, score, limit, offset - above);
      let place = above + 1;
      return rows.map((row, index) => {
        if (index > 0 && row.score !== rows[index - 1]?.score) place = offset + index + 1;
        return { ...row, place };
      });
    },
    rankOf: async (board, memberId) => (await driver.read<Rank>(RANK, board, memberId))[0],
    async rankingSize(board) {
      const sql = `SELECT sum(size) AS size FROM tallies WHERE board = $1 AND shift = ${SHIFTS[0]}`;
      return (await driver.read<{ size: number | null }>(sql, board))[0]?.size ?? 0;
    },
  };
}
