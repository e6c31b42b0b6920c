import { z } from 'zod';
import { Control } from './control.ts';
import type { Message } from './message.ts';
import type { Reply } from './reply.ts';

// A public message that is one member's own names that member in every id, so nothing has to be stored about it.
const OWNED = new Control('own', z.object({ owner: z.string(), id: z.string() }));

/** A pressed id as its control made it, and the member whose public message it was on, if it is anyone's. */
export function readOwned(id: string): { id: string; owner?: string } {
  return (Control.nameIn(id) === OWNED.name && OWNED.parse(id)) || { id };
}

function mark<Part extends { id: string }>(part: Part, owner: string): Part {
  return { ...part, id: OWNED.id({ owner, id: part.id }) };
}

/** The message, with buttons and menus that only `owner` can use. */
export function ownedBy(owner: string, message: Message): Message {
  const rows = message.rows?.map((row) =>
    Array.isArray(row) ? row.map((button) => mark(button, owner)) : mark(row, owner),
  );
  return { ...message, rows };
}

/** The answer to a press on the owner's public message, such that the message stays theirs. */
export function keepOwned(owner: string, reply: Reply): Reply {
  if (reply.kind === 'update') return { ...reply, message: ownedBy(owner, reply.message) };
  if (reply.kind === 'slow') return { ...reply, work: async () => ownedBy(owner, await reply.work()) };
  if (reply.kind === 'modal') return { ...reply, modal: mark(reply.modal, owner) };
  return reply;
}
