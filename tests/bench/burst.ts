import { HERO_CLASSES } from '../../src/game/entities/sheet.ts';
import { inArena, WANDERHOLD } from './arena.ts';
import { gather, hasPicture, playOnBeat } from './crowd.ts';
import { printTable } from './table.ts';

const RUNS = 3;
const MEMBERS = 2000;
const AT_ONCE = 20;

/** Gives each member a hero and a board, on which they then take one step. */
async function walkers(members) {
  const boards = [];
  for (let first = 0; first < members.length; first += AT_ONCE) {
    const create = (member, index) => member.command('create', { name: 'Ada', class: HERO_CLASSES[index % 3] });
    boards.push(...(await Promise.all(members.slice(first, first + AT_ONCE).map(create))));
  }
  return members.map((member, index) => ({
    async press(began) {
      const reply = await member.click(boards[index], /^(North|South|East|West)$/);
      if (reply.id !== boards[index].id) throw new Error(`The board did not move on: ${reply.text}`);
      return { ms: performance.now() - began, hasPicture: hasPicture(reply) };
    },
  }));
}

export async function report() {
  const rows = [];
  for (let run = 1; run <= RUNS; run++) {
    const { p50, slowest, pictured, cpuMs } = await inArena(WANDERHOLD, async (bot, discord) =>
      playOnBeat(bot, await walkers(gather(discord, MEMBERS)), { perSecond: MEMBERS, seconds: 1 }),
    );
    rows.push({
      Run: run,
      'Median ms': p50.toFixed(0),
      'Slowest ms': slowest.toFixed(0),
      'With a picture': `${(100 * pictured).toFixed(0)}%`,
      'CPU ms': cpuMs.toFixed(2),
    });
  }
  printTable(`${MEMBERS} members each take a step in one second`, rows);
}
