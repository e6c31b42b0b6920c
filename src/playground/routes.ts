import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Bot } from '../chat/frontend.ts';
import type { Member } from '../chat/request.ts';
import { parseAction } from './action.ts';
import { readAsset } from './assets.ts';
import type { Channel } from './channel.ts';
import { commandsFor } from './commands.ts';
import { Refusal, readJson, refuseStrangers, SECURITY_HEADERS } from './guards.ts';
import { findMember } from './guild.ts';
import { perform } from './perform.ts';
import type { Result, Update } from './protocol.ts';

const MAX_UNREAD_BYTES = 128 * 1024 * 1024;

/** The HTTP interface: the page's files, a stream of updates for each member, and one address for their actions. */
export class Routes {
  readonly #bot: Bot;
  readonly #channel: Channel;
  readonly #inFlight = new Set<Promise<unknown>>();
  #isClosing = false;

  constructor(bot: Bot, channel: Channel) {
    this.#bot = bot;
    this.#channel = channel;
  }

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    for (const [name, value] of Object.entries(SECURITY_HEADERS)) response.setHeader(name, value);
    try {
      refuseStrangers(request);
      await this.#route(request, response);
    } catch (error) {
      const refusal = error instanceof Refusal ? error : new Refusal(500, 'This interaction failed');
      if (refusal !== error && !request.readableAborted)
        this.#bot.log.error({ err: error }, 'Playground request failed');
      response.writeHead(refusal.status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(refusal.message);
    }
  }

  /** Refuses new actions, and waits for those that the bot has in hand. */
  async drain(): Promise<void> {
    this.#isClosing = true;
    await Promise.allSettled(this.#inFlight);
  }

  async #route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path = '', query] = (request.url ?? '').split('?');
    const route = `${request.method} ${path}`;
    if (route === 'GET /updates') return this.#stream(memberIn(query), response);
    if (route === 'POST /actions') return this.#act(memberIn(query), await readJson(request), response);
    if (request.method !== 'GET' && request.method !== 'HEAD') throw new Refusal(405, 'That method is not allowed.');
    const { type, bytes } = await readAsset(path);
    response.writeHead(200, { 'Content-Type': type }).end(bytes);
  }

  #stream(member: Member, response: ServerResponse): void {
    const send = (update: Update): void => {
      // A page that has stopped reading is dropped, and gets a new snapshot when it comes back.
      if (response.writableLength > MAX_UNREAD_BYTES) response.destroy();
      else response.write(`data: ${JSON.stringify(update)}\n\n`);
    };
    response.writeHead(200, { 'Content-Type': 'text/event-stream' });
    send({
      kind: 'snapshot',
      commands: commandsFor(member, this.#bot.definitions),
      messages: this.#channel.messagesFor(member.id),
      revision: this.#channel.revisionFor(member.id),
    });
    response.on('close', this.#channel.watch({ memberId: member.id, send }));
  }

  async #act(member: Member, json: unknown, response: ServerResponse): Promise<void> {
    if (this.#isClosing) throw new Refusal(503, 'The bot is stopping.');
    const work = perform(parseAction(json), member, this.#bot, this.#channel).then((outcome) => {
      const result: Result = { ...outcome, revision: this.#channel.revisionFor(member.id) };
      response.writeHead(200, { 'Content-Type': 'application/json' }).end(JSON.stringify(result));
    });
    this.#inFlight.add(work);
    await work.finally(() => this.#inFlight.delete(work));
  }
}

function memberIn(query: string | undefined): Member {
  const member = findMember(new URLSearchParams(query).get('member'));
  if (!member) throw new Refusal(400, 'There is no such member.');
  return member;
}
