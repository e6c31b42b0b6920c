import { FLOOR, inArena, WANDERHOLD } from './arena.ts';
import { createHeroes, gather, Presser, playFlatOut, playOnBeat, TEMPERS } from './crowd.ts';
import { median, printTable } from './table.ts';
import { residentMbOf } from './usage.ts';

const RUNS = 5;
const MEMBERS = 32;
const WARM_UP = { seconds: 3 };
const RUN = { seconds: 10 };
const CONTESTANTS = {
  Wanderers: [WANDERHOLD, TEMPERS.wanderers],
  Players: [WANDERHOLD, TEMPERS.players],
  Floor: [FLOOR, TEMPERS.players],
};

async function measure(bot, discord, temper) {
  const members = gather(discord, MEMBERS);
  await createHeroes(members);
  const pressers = members.map((member) => new Presser(member, temper));
  await playFlatOut(bot, pressers, WARM_UP);
  const top = await playFlatOut(bot, pressers, RUN);
  const megabytes = residentMbOf(bot.pid);
  const half = await playOnBeat(bot, pressers, { ...RUN, perSecond: top.perSecond / 2 });
  return { top, half, megabytes };
}

export async function report() {
  const runs = {};
  for (let run = 0; run < RUNS; run++) {
    for (const [name, [launch, temper]] of Object.entries(CONTESTANTS)) {
      runs[name] = [...(runs[name] ?? []), await inArena(launch, (bot, discord) => measure(bot, discord, temper))];
    }
  }
  const cpuOf = (each) => median(each.map(({ top }) => top.cpuMs));
  const rows = Object.entries(runs).map(([name, each]) => {
    const figure = (pick, digits = 0) => median(each.map(pick)).toFixed(digits);
    return {
      Who: name,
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
