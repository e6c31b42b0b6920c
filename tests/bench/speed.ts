import { fileURLToPath } from 'node:url';
import { inArena, WANDERHOLD } from './arena.ts';
import { gather, Presser, playFlatOut, playOnBeat } from './crowd.ts';
import { median, printTable } from './table.ts';
import { residentMbOf } from './usage.ts';

const RUNS = 5;
const MEMBERS = 32;
const WARM_UP = { seconds: 3 };
const RUN = { seconds: 10 };
const FLOOR = { command: [process.execPath, fileURLToPath(new URL('./floor-bot.mjs', import.meta.url))] };

async function measure(bot, discord) {
  const pressers = gather(discord, MEMBERS).map((member) => new Presser(member));
  await playFlatOut(bot, pressers, WARM_UP);
  const top = await playFlatOut(bot, pressers, RUN);
  const megabytes = residentMbOf(bot.pid);
  const half = await playOnBeat(bot, pressers, { ...RUN, perSecond: top.perSecond / 2 });
  return { top, half, megabytes };
}

export async function report() {
  const runs = { Wanderhold: [], Floor: [] };
  for (let run = 0; run < RUNS; run++) {
    runs.Wanderhold.push(await inArena(WANDERHOLD, measure));
    runs.Floor.push(await inArena(FLOOR, measure));
  }
  const cpuOf = (each) => median(each.map(({ top }) => top.cpuMs));
  const rows = Object.entries(runs).map(([name, each]) => {
    const figure = (pick, digits = 0) => median(each.map(pick)).toFixed(digits);
    return {
      Bot: name,
      'Presses/s': figure(({ top }) => top.perSecond),
      'With a picture': `${figure(({ top }) => 100 * top.pictured)}%`,
      'CPU ms': cpuOf(each).toFixed(2),
      '× floor': (cpuOf(each) / cpuOf(runs.Floor)).toFixed(1),
      MB: figure(({ megabytes }) => megabytes),
      'At half: p50 ms': figure(({ half }) => half.p50, 1),
      'At half: p99 ms': figure(({ half }) => half.p99, 1),
    };
  });
  printTable(`${MEMBERS} members for ${RUN.seconds} s (median of ${RUNS} runs)`, rows);
}
