import { createCanvas } from '@napi-rs/canvas';
import type { Definition } from '../../../src/platform/chat/definition.ts';

const option = (name, type, more = {}) => ({ name, type, description: `The ${name}`, ...more });
const choices = (...names) => names.map((name) => ({ name, value: name.toLowerCase() }));

const definitions: Definition[] = [
  { name: 'play', description: 'Show the board', options: [option('map', 'string', { autocomplete: true })] },
  {
    name: 'create',
    description: 'Make a hero',
    options: [
      option('name', 'string', { required: true, maxLength: 16 }),
      option('class', 'string', { required: true, choices: choices('Warrior', 'Wizard') }),
    ],
  },
  {
    name: 'duel',
    description: 'Challenge a member',
    options: [
      option('opponent', 'member', { required: true }),
      option('stake', 'integer', { min: 0, max: 100 }),
      option('rated', 'boolean'),
    ],
  },
  {
    name: 'map',
    description: 'Maps',
    managersOnly: true,
    subcommands: [
      { name: 'load', description: 'Check a file', options: [option('file', 'file', { required: true })] },
      { name: 'list', description: 'List the maps' },
    ],
  },
  { name: 'slow', description: 'Think first' },
  { name: 'silent', description: 'Never answer' },
];

export const say = (description, more = {}) => ({ embeds: [{ description }], ...more });

function board(steps: string[]) {
  const canvas = createCanvas(576, 548);
  canvas.getContext('2d').fillRect(steps.length * 20, 0, 20, 548);
  const move = (label) => ({ id: `move:${steps.join('')}:${label[0]}:${label.toLowerCase()}`, label });
  const places = [
    { value: 'B1', label: 'Castle', description: 'Two steps' },
    { value: 'A2', label: 'Crystal' },
  ];
  return {
    embeds: [
      { title: 'Meadow', description: `Path: ${steps.join('')}${'\nA line.'.repeat(steps.length)}`, image: 'b.png' },
    ],
    files: [{ name: 'b.png', bytes: canvas.toBuffer('image/png'), alt: 'The board' }],
    rows: [
      [move('North'), move('South'), move('East'), { ...move('West'), disabled: true }],
      [
        { id: 'riddle', label: 'Riddle', emoji: '❓' },
        { id: 'silent', label: 'Broken' },
      ],
      { id: 'travel', placeholder: 'Travel to…', options: places },
    ],
  };
}

/** A bot with one of every control. While `gate` is pending, it holds back its moves and its deferred reply. */
export function sampleBot() {
  const handlers = {
    play: (_, responder) => responder.reply(board([]), 'private'),
    create: ({ options }, responder) => responder.reply(say(`${options.name} the ${options.class}`), 'private'),
    duel: ({ options: { opponent } }, responder) =>
      responder.reply(say('A challenge', { content: `<@${opponent.id}>`, notify: [opponent.id] }), 'public'),
    map: async ({ options: { file } }, responder) => {
      const files = file ? [{ name: file.name, bytes: await file.download(Infinity) }] : [];
      await responder.reply(say('Maps', { files }), 'private');
    },
    slow: async (_, responder) => {
      await responder.deferReply('public');
      await bot.gate;
      await responder.edit(say('Done'));
    },
    silent: () => {},
    move: async ({ id }, responder) => {
      const [, path, step] = id.split(':');
      await bot.gate;
      await responder.update(board([...path, step]));
    },
    riddle: (_, responder) => {
      const inputs = ['First', 'Second'].map((label) => ({ id: label, label, maxLength: 10 }));
      return responder.showModal({ id: 'answer', title: 'A riddle', inputs });
    },
    answer: ({ values }, responder) => responder.update(say(`Answered ${values.join(' and ')}`)),
    travel: ({ values }, responder) => responder.update(say(`Went to ${values}`)),
  };
  const ignore = () => {};
  const bot = {
    definitions,
    requests: [],
    gate: Promise.resolve(),
    log: { debug: ignore, info: ignore, warn: ignore, error: console.error },
    /** Closes the gate, and returns the function that opens it. */
    hold() {
      let open: () => void;
      bot.gate = new Promise((resolve) => {
        open = resolve;
      });
      return open;
    },
    async handle(request, responder) {
      const { input } = request;
      bot.requests.push(request);
      if (input.kind !== 'autocomplete') return handlers[input.name ?? input.id.split(':')[0]](input, responder);
      await responder.suggest(choices('Classic', 'Crypt', 'Meadow').filter(({ value }) => value.includes(input.typed)));
    },
  };
  return bot;
}
