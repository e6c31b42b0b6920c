import { randomInt } from 'node:crypto';
import { extname } from 'node:path';
import type { Attachment, Message } from '../chat/message.ts';
import { MEMBERS } from './guild.ts';
import type { Body, Change, ShownFile, ShownMessage, Update } from './protocol.ts';

export const MAX_MESSAGES = 100;
const MAX_FILE_BYTES = 32 * 1024 * 1024;

const PICTURE_TYPES: Record<string, string> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
};

interface Watcher {
  memberId: string;
  send(update: Update): void;
}

/** The recent messages of the server's channels, and the pages that watch them. */
export class Channel {
  readonly #messages = new Map<string, ShownMessage>();
  readonly #watchers = new Set<Watcher>();
  readonly #revisions = new Map<string, number>();
  readonly #firstId = BigInt(nextSnowflake());
  readonly #restored = new Set<string>();

  /** Without a message, it shows the bot thinking. Returns the new id. */
  post(heading: Pick<ShownMessage, 'channelId' | 'ownerId' | 'command' | 'isPrivate'>, message?: Message): string {
    const posted = { ...heading, id: nextSnowflake(), sentAt: Date.now(), body: message && bodyOf(message) };
    this.#keep('posted', posted);
    return posted.id;
  }

  /** Returns whether the message was still there. */
  edit(id: string, message: Message): boolean {
    const old = this.#messages.get(id);
    if (old) this.#keep('edited', { ...old, body: bodyOf(message) });
    return old !== undefined;
  }

  /** Brings back a public message that was posted before this start, once. Returns whether it did. */
  restore(channelId: string, id: string, message: Message): boolean {
    if (!/^\d+$/.test(id) || BigInt(id) > this.#firstId || this.#restored.has(id)) return false;
    this.#restored.add(id);
    this.#keep('posted', { channelId, id, isPrivate: false, sentAt: timeOf(id), body: bodyOf(message) });
    return true;
  }

  remove(id: string): void {
    const message = this.#messages.get(id);
    if (!message) return;
    this.#messages.delete(id);
    this.#announce(message, { kind: 'removed', id });
  }

  find(id: string, viewerId: string): ShownMessage | undefined {
    const message = this.#messages.get(id);
    return message && canSee(viewerId, message) ? message : undefined;
  }

  messagesFor(viewerId: string): ShownMessage[] {
    return [...this.#messages.values()].filter((message) => canSee(viewerId, message));
  }

  revisionFor(viewerId: string): number {
    return this.#revisions.get(viewerId) ?? 0;
  }

  /** Returns the function that stops watching. */
  watch(watcher: Watcher): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  #keep(kind: 'posted' | 'edited', message: ShownMessage): void {
    this.#messages.set(message.id, message);
    this.#announce(message, { kind, message });
    for (const oldestId of this.#messages.keys()) {
      if (this.#messages.size <= MAX_MESSAGES && this.#fileBytes() <= MAX_FILE_BYTES) return;
      if (oldestId !== message.id) this.remove(oldestId);
    }
  }

  #fileBytes(): number {
    const files = [...this.#messages.values()].flatMap((message) => message.body?.files ?? []);
    return files.reduce((total, file) => total + file.size, 0);
  }

  #announce(message: ShownMessage, change: Change): void {
    for (const { id } of MEMBERS.filter((member) => canSee(member.id, message))) {
      const revision = this.revisionFor(id) + 1;
      this.#revisions.set(id, revision);
      for (const watcher of this.#watchers) {
        if (watcher.memberId === id) watcher.send({ ...change, revision });
      }
    }
  }
}

function canSee(viewerId: string, message: ShownMessage): boolean {
  return !message.isPrivate || message.ownerId === viewerId;
}

/** A message in the form in which it is sent to the page. */
function bodyOf({ content = '', embeds, rows = [], files = [], notify = [] }: Message): Body {
  const notified = notify.filter((id) => content.includes(`<@${id}>`));
  return { content, embeds, rows, files: files.map(fileOf), notified };
}

function fileOf({ name, bytes, alt }: Attachment): ShownFile {
  const pictureType = PICTURE_TYPES[extname(name).toLowerCase()];
  const dataUrl = `data:${pictureType ?? 'application/octet-stream'};base64,${bytes.toString('base64')}`;
  return { name, size: bytes.length, alt, isPicture: pictureType !== undefined, dataUrl };
}

const DISCORD_EPOCH = 1_420_070_400_000n;
const LOW_BITS = 22n;

let last = 0n;

/** An id like Discord's. Ids are stored, so the time and a random part keep them unique across restarts. */
export function nextSnowflake(): string {
  const fresh = ((BigInt(Date.now()) - DISCORD_EPOCH) << LOW_BITS) | BigInt(randomInt(2 ** Number(LOW_BITS)));
  last = fresh > last ? fresh : last + 1n;
  return String(last);
}

/** When the id was made, in milliseconds. */
function timeOf(id: string): number {
  return Number((BigInt(id) >> LOW_BITS) + DISCORD_EPOCH);
}
