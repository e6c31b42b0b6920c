import { vi } from 'vitest';
import { Lanes } from '../../../src/platform/chat/lanes.ts';
import { createRouter } from '../../../src/platform/chat/router.ts';

const ANSWERS = ['reply', 'update', 'deferReply', 'deferUpdate', 'showModal', 'suggest', 'edit', 'followUp'];

export const say = (description) => ({ embeds: [{ description }] });
export const slash = (name = 'go', options = {}) => ({ kind: 'command', name, options });
export const typing = (name = 'go') => ({ kind: 'autocomplete', name, option: 'map', typed: 'cl' });
export const press = (id, isPrivate = true) => ({
  kind: 'press',
  id,
  values: [],
  message: { id: 'pressed', isPrivate },
});

/** A promise that the test settles. */
export function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { opened, open };
}

/** A router with one command, `/go`. `send` resolves to the answers given, and `failures` makes some of them fail. */
export function stage({ managersOnly = false, postscript, ...command }) {
  const log = { debug: vi.fn(), info: vi.fn(), warn: vi.fn(), error: vi.fn() };
  const bot = createRouter({
    commands: [{ definition: { name: 'go', description: 'Goes', managersOnly }, ...command }],
    contextFor: (request) => request,
    notice: (_, id) => say(id),
    postscript,
    lanes: new Lanes(),
    log,
  });

  async function send(input, { failures = {}, ...request } = {}) {
    const answers = [];
    const answer = (name) => async (first, visibility) => {
      if (failures[name]) throw failures[name];
      answers.push([name, first?.embeds?.[0]?.description ?? first?.content ?? first, visibility].filter(Boolean));
      return visibility === 'public' ? 'posted' : undefined;
    };
    const responder = Object.fromEntries(ANSWERS.map((name) => [name, answer(name)]));
    await bot.handle(
      { id: 'one', member: { id: 'ada' }, isManager: false, allowed: { embeds: true, files: true }, input, ...request },
      responder,
    );
    return answers;
  }

  return { send, log };
}
