// @ts-check
// What `npm start` runs: the build, then the bot, in the one process to which npm passes a signal.
// The script is written for both sh and cmd.exe, because Debian's sh passes SIGTERM on only with `exec`, which cmd.exe
// lacks, and MALLOC_ARENA_MAX has to be set before Node starts.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const SIGNALS = /** @type {const} */ (['SIGTERM', 'SIGINT']);

function leave() {
  build.kill();
  process.exit(0);
}

for (const signal of SIGNALS) process.on(signal, leave);
const build = spawn(process.execPath, [fileURLToPath(new URL('prepare.mjs', import.meta.url))], { stdio: 'inherit' });
const [exitCode] = await once(build, 'exit');
if (exitCode !== 0) process.exit(exitCode ?? 1);

const { start } = await import(new URL('../../dist/src/cli/start.js', import.meta.url).href);
const running = start();
for (const signal of SIGNALS) process.off(signal, leave);
await running;
