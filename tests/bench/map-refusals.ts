import { enter, load } from '../e2e/map-actions.ts';
import { launchBot, startDiscord } from '../local-discord/index.ts';
import { HOSTILE_FILES } from '../maps/hostile-files.ts';
import { printTable } from './table.ts';
import { cpuMsOf, peakMbOf } from './usage.ts';

/** Uploads a file while another member presses, a press at a time. */
async function timeRefusal(admin, player, bytes) {
  const began = performance.now();
  let ended = 0;
  const refusal = load(admin, bytes).finally(() => {
    ended = performance.now();
  });
  let slowest = 0;
  while (!ended) {
    const pressed = performance.now();
    await player.command('status');
    slowest = Math.max(slowest, performance.now() - pressed);
    await Promise.race([refusal, new Promise((resolve) => setTimeout(resolve, 50))]);
  }
  const { text, components } = await refusal;
  if (components.length > 0) throw new Error(`A file was not refused: ${text}`);
  return { wall: ended - began, slowest };
}

export async function reportRefusals() {
  const discord = await startDiscord();
  try {
    const bot = await launchBot(discord);
    const [admin, player] = [discord.member({ admin: true }), discord.member()];
    const files = HOSTILE_FILES.map(([name, , make]) => [name, Buffer.from(make())]);
    const rows = [];
    const measure = async (name, work) => {
      await bot.restart();
      await enter(player, 'classic');
      await player.command('status');
      const cpu = cpuMsOf(bot.pid);
      const { wall, slowest } = await work();
      rows.push({
        File: name,
        'Wall ms': Math.round(wall),
        'CPU ms': cpuMsOf(bot.pid) - cpu,
        'Peak MB': peakMbOf(bot.pid),
        'Slowest press ms': Math.round(slowest),
      });
    };
    await measure('none', async () => ({ wall: 0, slowest: 0 }));
    for (const [name, bytes] of files) await measure(name, () => timeRefusal(admin, player, bytes));
    await measure(`all ${files.length} in a row`, async () => {
      const total = { wall: 0, slowest: 0 };
      for (const [, bytes] of files) {
        const { wall, slowest } = await timeRefusal(admin, player, bytes);
        Object.assign(total, { wall: total.wall + wall, slowest: Math.max(total.slowest, slowest) });
      }
      return total;
    });
    printTable('Refusals, each by a new bot process that has drawn a board (the aim is 1000 ms and 300 MB)', rows);
  } finally {
    await discord.close();
  }
}
