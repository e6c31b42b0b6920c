// The gateway: one session for each shard, with a backlog that a resume replays.
import { randomUUID } from 'node:crypto';
import { WebSocketServer } from 'ws';
import { BOT, guildPayload, userPayload } from './guilds.ts';

const OP = { dispatch: 0, heartbeat: 1, identify: 2, resume: 6, invalidSession: 9, hello: 10, heartbeatAck: 11 };
const BACKLOG = 1000;

export class Gateway {
  sessions = [];
  /** While false, every new connection is cut at once. */
  reachable = true;
  #world;
  #sockets;
  #delayMs = 0;

  constructor(world, server) {
    this.#world = world;
    this.#sockets = new WebSocketServer({ server });
    this.#sockets.on('connection', (socket, request) => this.#greet(socket, request.url.match(/[^/?]+/)[0]));
  }

  urlFor(caller) {
    return `${this.#world.origin.replace('http', 'ws')}/${caller}`;
  }

  /** Returns the session that serves the guild, if there is one. */
  send(guild, name, data) {
    const session = this.sessions.findLast((candidate) => serves(candidate, guild));
    if (session && this.#delayMs > 0) setTimeout(() => dispatch(session, name, data), this.#delayMs);
    else if (session) dispatch(session, name, data);
    this.#delayMs = 0;
    return session;
  }

  /** Holds the next event back, so that later ones overtake it. */
  delayNext(milliseconds) {
    this.#delayMs = milliseconds;
  }

  /** Cuts every connection, or closes it with `code`. */
  dropSockets(code) {
    for (const socket of this.#sockets.clients) {
      if (code) socket.close(code);
      else socket.terminate();
    }
  }

  /** Ends the sessions that `which` picks. What they left unanswered never will be. */
  endSessions(which) {
    for (const interaction of this.#world.unsettled) {
      if (which(interaction.session)) interaction.abandon('the bot went away');
    }
    this.sessions = this.sessions.filter((session) => !which(session));
  }

  #greet(socket, caller) {
    socket.on('error', () => socket.terminate());
    if (!this.reachable) return socket.terminate();
    socket.on('message', (text) => this.#receive(socket, caller, JSON.parse(text)));
    socket.on('close', (code) => code === 1000 && this.endSessions((session) => session.socket === socket));
    socket.send(JSON.stringify({ op: OP.hello, d: { heartbeat_interval: 41_250 } }));
  }

  #receive(socket, caller, { op, d }) {
    if (op === OP.heartbeat) socket.send(JSON.stringify({ op: OP.heartbeatAck }));
    else if (d.token !== this.#world.token) socket.close(4004);
    else if (op === OP.identify) this.#identify(socket, caller, d);
    else if (op === OP.resume) this.#resume(socket, d);
  }

  #identify(socket, caller, { shard, intents }) {
    if (shard[0] >= shard[1]) return socket.close(4010);
    this.endSessions((session) => session.caller === caller && session.shard[0] === shard[0]);
    const session = { id: randomUUID(), socket, caller, shard, intents, sequence: 0, backlog: [] };
    this.sessions.push(session);
    const guilds = this.#world.guilds.filter((guild) => serves(session, guild) && !guild.removed);
    dispatch(session, 'READY', {
      user: userPayload(BOT),
      application: { id: BOT.id, flags: 0 },
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.urlFor(caller),
    });
    for (const guild of guilds) if (!guild.unavailable) dispatch(session, 'GUILD_CREATE', guildPayload(guild));
    this.#world.events.emit('identified', session);
  }

  #resume(socket, { session_id: id, seq }) {
    const session = this.sessions.find((candidate) => candidate.id === id);
    if (!session) return socket.send(JSON.stringify({ op: OP.invalidSession, d: false }));
    session.socket = socket;
    for (const { sequence, text } of session.backlog) if (sequence > seq) socket.send(text);
    dispatch(session, 'RESUMED', {});
  }
}

function serves({ shard: [id, count] }, guild) {
  return guild.index % count === id;
}

function dispatch(session, name, data) {
  const sequence = ++session.sequence;
  const text = JSON.stringify({ op: OP.dispatch, t: name, s: sequence, d: data });
  if (session.backlog.push({ sequence, text }) > BACKLOG) session.backlog.shift();
  session.socket.send(text);
}
