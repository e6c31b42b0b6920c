// The adapter, a small bot whose answers each test scripts, and a local Discord, all torn down with the test.
import { onTestFinished, vi } from 'vitest';
import { connectDiscord } from '../../../src/platform/discord/connect.ts';
import { startDiscord } from '../../local-discord/index.ts';

const DEFINITIONS = [
  { name: 'play', description: 'Play' },
  {
    name: 'duel',
    description: 'Duel',
    options: [
      { type: 'member', name: 'rival', description: 'Whom', required: true },
      { type: 'integer', name: 'stake', description: 'Gold', min: 0, max: 50 },
      { type: 'boolean', name: 'ranked', description: 'Rated' },
      { type: 'string', name: 'arena', description: 'Where', choices: [{ name: 'Pit', value: 'pit' }] },
    ],
  },
  {
    name: 'map',
    description: 'Maps',
    managersOnly: true,
    subcommands: [
      { name: 'load', description: 'Load', options: [{ type: 'file', name: 'file', description: 'The map' }] },
      {
        name: 'show',
        description: 'Show',
        options: [{ type: 'string', name: 'name', description: 'Which', autocomplete: true, maxLength: 40 }],
      },
    ],
  },
];

export const BOARD = {
  content: 'Your move',
  embeds: [
    {
      title: 'Crypt',
      description: 'It is dark.',
      color: 0x336699,
      fields: [{ name: 'Health', value: '9', inline: true }],
      image: 'board.png',
      footer: 'Turn 1',
    },
  ],
  rows: [
    [
      { id: 'north', label: 'North', emoji: '⬆️', style: 'primary' },
      { id: 'south', label: 'South', disabled: true },
    ],
    { id: 'use', placeholder: 'Use', options: [{ value: 'potion', label: 'Potion', description: '', selected: true }] },
  ],
  files: [{ name: 'board.png', bytes: Buffer.from('pixels\r\n\r\n'), alt: 'A crypt' }],
};

export const RIDDLE = {
  id: 'riddle',
  title: 'A riddle',
  inputs: [
    { id: 'first', label: 'First word', description: 'Think', placeholder: 'Echo', maxLength: 20 },
    { id: 'second', label: 'Second word', maxLength: 20 },
  ],
};

export const saying = (content, rest) => ({ content, embeds: [], ...rest });

/** A promise that the test opens when it chooses. */
export function gate() {
  let open = null;
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

export async function prepareStage(settings) {
  const discord = await startDiscord(settings);
  const stage = {
    discord,
    ada: discord.member({ name: 'Ada' }),
    onFatal: vi.fn(),
    logs: [],
    /** Every request that reached the bot, and the promise of the script that answered it. */
    received: [],
    outcomes: [],
    script: (responder) => responder.reply(BOARD, 'public'),

    async connect({ definitions = DEFINITIONS, token = discord.token, ...rest } = {}) {
      const levels = ['debug', 'info', 'warn', 'error'];
      const entry = (level) => [level, (fields, message) => stage.logs.push({ level, message, ...fields })];
      const bot = { definitions, handle, log: Object.fromEntries(levels.map(entry)) };
      stage.frontend = await connectDiscord(bot, { token, apiUrl: discord.apiUrl, onFatal: stage.onFatal, ...rest });
      return stage;
    },

    /** Runs /play with that script, and resolves to what the script returned or threw, answered or not. */
    async outcomeOf(script) {
      const { open, opened } = gate();
      stage.script = (responder) => script(responder).then(open, open);
      stage.ada.command('play').catch(() => {});
      return opened;
    },
  };

  async function handle(request, responder) {
    stage.received.push(request);
    const outcome = stage.script(responder, request);
    stage.outcomes.push(outcome);
    await outcome;
  }

  onTestFinished(async () => {
    vi.useRealTimers();
    vi.unstubAllEnvs();
    await stage.frontend?.close();
    await discord.close();
  });
  return stage;
}

export async function startStage(settings) {
  return (await prepareStage(settings)).connect();
}

/** Retries an assertion until it holds. */
export const eventually = (assertion) => vi.waitFor(assertion, { timeout: 60_000, interval: 10 });
