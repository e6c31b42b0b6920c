import { FLOOR, inArena, WANDERHOLD } from './arena.ts';
import { createHeroes, gather, hasPicture, playOnBeat } from './crowd.ts';
import { printTable } from './table.ts';

const BURSTS = 4;
const MEMBERS = 2000;

/** Gives each member a hero and a board, on which each press is one step. */
async function walkers(members) {
  const boards = await createHeroes(members);
  return members.map((member, index) => ({
    async press(began) {
      const reply = await member.click(boards[index], /^(North|South|East|West)$/);
      if (reply.id !== boards[index].id) throw new Error(`The board did not move on: ${reply.text}`);
      boards[index] = reply;
      return { ms: performance.now() - began, hasPicture: hasPicture(reply) };
    },
  }));
}

/** The first burst meets a process that has never played a step, and whose code is not yet compiled. */
async function bursts(bot, discord) {
  const pressers = await walkers(gather(discord, MEMBERS));
  const figures = [];
  for (let burst = 0; burst < BURSTS; burst++) {
    figures.push(await playOnBeat(bot, pressers, { perSecond: MEMBERS, seconds: 1 }));
  }
  return figures;
}

export async function report() {
  for (const [name, launch] of Object.entries({ Wanderhold: WANDERHOLD, Floor: FLOOR })) {
    const rows = (await inArena(launch, bursts)).map(({ p50, slowest, pictured, cpuMs }, index) => ({
      Burst: index + 1,
      'Median ms': p50.toFixed(0),
      'Slowest ms': slowest.toFixed(0),
      'With a picture': `${(100 * pictured).toFixed(0)}%`,
      'CPU ms': cpuMs.toFixed(2),
    }));
    printTable(`${name}: ${MEMBERS} members each take a step in one second`, rows);
  }
}
