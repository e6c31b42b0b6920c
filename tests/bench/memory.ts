import { inArena, WANDERHOLD } from './arena.ts';
import { gather, Presser, playFlatOut } from './crowd.ts';
import { printTable } from './table.ts';
import { peakMbOf, residentMbOf } from './usage.ts';

const STRETCHES = 10;
const PRESSES = 10_000;
const MEMBERS = 32;

export async function report() {
  const rows = await inArena(WANDERHOLD, async (bot, discord) => {
    const regulars = gather(discord, MEMBERS / 2, 'Regular').map((member) => new Presser(member));
    const stretches = [];
    for (let stretch = 1; stretch <= STRETCHES; stretch++) {
      const newcomers = gather(discord, MEMBERS / 2, `Newcomer ${stretch}`).map((member) => new Presser(member));
      const { cpuMs } = await playFlatOut(bot, [...regulars, ...newcomers], { presses: PRESSES });
      const [now, peak] = [residentMbOf(bot.pid), peakMbOf(bot.pid)];
      stretches.push({ Presses: stretch * PRESSES, MB: now, 'Peak MB': peak, 'CPU ms': cpuMs.toFixed(2) });
    }
    return stretches;
  });
  printTable('Resident memory of one process, playing flat out', rows);
}
