import { judge } from '../../src/maps/check/check.ts';
import { readMap } from '../../src/maps/read/read.ts';

/** What the check's worker posts, without starting a thread. */
export function checkMap(order) {
  return judge(readMap(order.bytes, { monsters: Object.keys(order.rules.monsters), legend: order.legend }), order);
}
