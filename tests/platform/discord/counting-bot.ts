// A whole bot in a few lines: /count answers with how often it has been run, across restarts.
import { appendFileSync, readFileSync } from 'node:fs';
import { connectDiscord } from '../../../src/platform/discord/connect.ts';

const { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl, DATABASE_PATH: path, SHARDS, SHARD_COUNT } = process.env;

function fail(reason) {
  console.error(reason);
  process.exit(1);
}

async function handle({ input }, responder) {
  if (input.name === 'hang') return;
  appendFileSync(path, '.');
  await responder.reply({ content: String(readFileSync(path).length), embeds: [] }, 'public');
}

if (!apiUrl) fail('This bot is only for a local Discord.');
const definitions = ['count', 'hang'].map((name) => ({ name, description: name }));
const shards = SHARDS && { ids: JSON.parse(SHARDS), count: Number(SHARD_COUNT) };
const connecting = connectDiscord({ definitions, handle, log: console }, { token, apiUrl, shards, onFatal: fail });
connecting.catch((error) => fail(error.message));
// No explicit exit: closing must leave nothing that keeps the process alive.
process.on('SIGTERM', () => connecting.then((frontend) => frontend.close()));
