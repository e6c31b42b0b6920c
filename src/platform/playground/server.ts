import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Bot, Frontend } from '../chat/frontend.ts';
import type { Message } from '../chat/message.ts';
import { Channel } from './channel.ts';
import { BOT, channelName, GUILD_ID } from './guild.ts';
import { Routes } from './routes.ts';

const LOOPBACK = '127.0.0.1';

/** Serves a page that stands in for Discord, to this machine only. Port 0 picks a free one. */
export async function startPlayground(
  bot: Bot,
  options: { port: number; now?(): number },
): Promise<Frontend & { url: string }> {
  const channel = new Channel();
  const routes = new Routes(bot, channel);
  const server = createServer((request, response) => routes.serve(request, response));
  const port = await listen(server, options.port);
  let onlineSince: number | undefined = options.now?.() ?? Date.now();

  return {
    url: `http://${LOOPBACK}:${port}`,

    async post(channelId: string, message: Message): Promise<{ id: string } | 'gone'> {
      return channelName(channelId) ? { id: channel.post({ channelId, isPrivate: false }, message) } : 'gone';
    },

    async edit(channelId: string, messageId: string, message: Message): Promise<'edited' | 'gone'> {
      if (channelName(channelId) && channel.restore(channelId, messageId, message)) return 'edited';
      const isThere = channel.find(messageId, BOT.id)?.channelId === channelId;
      return isThere && channel.edit(messageId, message) ? 'edited' : 'gone';
    },

    lostMessagesIn: GUILD_ID,

    isDeleted: (_guildId, channelId) => channelName(channelId) === undefined,

    onlineSince(guildId: string): number | undefined {
      // Some deadlines are no server's.
      return guildId === GUILD_ID || guildId === '' ? onlineSince : undefined;
    },

    applicationId: 'playground',

    hasServer: (guildId) => guildId === GUILD_ID,

    async close(): Promise<void> {
      onlineSince = undefined;
      await routes.drain();
      const closed = new Promise((resolve) => server.close(resolve));
      // The streams of updates never end by themselves.
      server.closeAllConnections();
      await closed;
    },
  };
}

async function listen(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const trouble = code === 'EADDRINUSE' ? 'is already in use' : `cannot be opened (${code})`;
    throw new Error(`Port ${port} ${trouble}, so set PORT to another one.`, { cause });
  }
}
