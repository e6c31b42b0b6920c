import type { Rank, Store } from '../store.ts';
import type { Driver } from './driver.ts';

/** `tied` is how many rows of earlier pages have the first row's score. Every other place follows from the offset. */
const PAGE = `
  WITH page AS MATERIALIZED (
    SELECT member, score FROM rankings WHERE board = $1 ORDER BY score DESC, member LIMIT $3 OFFSET $2
  ), head AS (SELECT * FROM page ORDER BY score DESC, member LIMIT 1)
  SELECT member AS "memberId", score, (
    SELECT count(*) FROM rankings
    WHERE board = $1 AND score = (SELECT score FROM head) AND member < (SELECT member FROM head)
  ) AS tied
  FROM page ORDER BY score DESC, member`;

const RANK = `
  SELECT member AS "memberId", score,
    1 + (SELECT count(*) FROM rankings WHERE board = $1 AND score > own.score) AS place
  FROM rankings AS own WHERE board = $1 AND member = $2`;

export function rankings(driver: Driver): Pick<Store, 'ranking' | 'rankOf' | 'rankingSize'> {
  return {
    async ranking(board, offset, limit) {
      const rows = await driver.read<{ memberId: string; score: number; tied: number }>(PAGE, board, offset, limit);
      let place = 0;
      return rows.map(({ memberId, score, tied }, index) => {
        if (index === 0) place = offset + 1 - tied;
        else if (score !== rows[index - 1]?.score) place = offset + 1 + index;
        return { memberId, score, place };
      });
    },
    rankOf: async (board, memberId) => (await driver.read<Rank>(RANK, board, memberId))[0],
    async rankingSize(board) {
      const sql = 'SELECT count(*) AS size FROM rankings WHERE board = $1';
      return (await driver.read<{ size: number }>(sql, board))[0]?.size ?? 0;
    },
  };
}
