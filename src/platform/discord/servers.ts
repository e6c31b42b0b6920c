import { type Client, GatewayDispatchEvents } from 'discord.js';

/** The servers that the bot is in, by shard. discord.js's own cache keeps one that was left between two sessions. */
export class Servers {
  readonly #byShard = new Map<number, Set<string>>();

  constructor({ ws }: Client) {
    // READY lists every server, those in an outage too, and is the only sign of a removal while we were away.
    ws.on(GatewayDispatchEvents.Ready, ({ guilds }: { guilds: { id: string }[] }, shard) => {
      this.#byShard.set(shard, new Set(guilds.map(({ id }) => id)));
    });
    ws.on(GatewayDispatchEvents.GuildCreate, ({ id }, shard) => this.#byShard.get(shard)?.add(id));
    ws.on(GatewayDispatchEvents.GuildDelete, ({ id, unavailable }, shard) => {
      if (!unavailable) this.#byShard.get(shard)?.delete(id);
    });
  }

  /** As that shard last heard. */
  has(shard: number, guildId: string): boolean | undefined {
    return this.#byShard.get(shard)?.has(guildId);
  }
}
