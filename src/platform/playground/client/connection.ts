import type { Member } from '../../chat/request.ts';
import type { ShownMessage, Update } from '../protocol.ts';
import { redraw, state } from './state.ts';

const RETRY_MILLISECONDS = 1000;

let source: EventSource | undefined;
let retry: number | undefined;
let revision = 0;
let applying = Promise.resolve();
const progress = new EventTarget();

/** Shows the channel as this member sees it, and keeps it up to date. */
export function viewAs(member: Member): void {
  state.member = member;
  state.link = 'connecting';
  state.messages = state.messages.filter((message) => !message.isPrivate);
  state.failure = undefined;
  state.mentions.delete(member.id);
  history.replaceState(null, '', `?member=${member.id}`);
  connect();
  redraw();
}

/** Resolves once the page shows this revision, or no longer can. */
export async function caughtUp(wanted: number): Promise<void> {
  const awaited = source;
  while (revision < wanted && source === awaited && state.link !== 'lost') {
    await new Promise((resolve) => progress.addEventListener('step', resolve, { once: true }));
  }
}

function connect(): void {
  clearTimeout(retry);
  source?.close();
  const opened = new EventSource(`/updates?member=${state.member.id}`);
  source = opened;
  revision = 0;

  opened.onmessage = (event: MessageEvent<string>): void => {
    const update: Update = JSON.parse(event.data);
    applying = applying.then(async () => {
      if ('message' in update) await decodePictures(update.message);
      if (opened.readyState === EventSource.CLOSED) return;
      apply(update);
      revision = update.revision;
      step();
    });
  };
  // Browsers differ in when they give up on a stream, so the page does its own retrying.
  opened.onerror = (): void => {
    opened.close();
    state.link = 'lost';
    retry = window.setTimeout(connect, RETRY_MILLISECONDS);
    step();
  };
}

function step(): void {
  redraw();
  progress.dispatchEvent(new Event('step'));
}

/** A picture that is decoded before it is shown replaces the old one without a blank frame. */
async function decodePictures(message: ShownMessage): Promise<void> {
  if (document.hidden) return;
  const pictures = message.body?.files.filter((file) => file.isPicture) ?? [];
  await Promise.allSettled(pictures.map(({ dataUrl }) => Object.assign(new Image(), { src: dataUrl }).decode()));
}

function apply(update: Update): void {
  switch (update.kind) {
    case 'snapshot':
      state.link = 'open';
      state.commands = update.commands;
      state.messages = update.messages;
      break;
    case 'posted':
      state.messages.push(update.message);
      for (const id of update.message.body?.notified ?? []) {
        if (id !== state.member.id) state.mentions.set(id, (state.mentions.get(id) ?? 0) + 1);
      }
      break;
    case 'edited':
      state.messages = state.messages.map((old) => (old.id === update.message.id ? update.message : old));
      break;
    case 'removed':
      state.messages = state.messages.filter(({ id }) => id !== update.id);
  }
}
