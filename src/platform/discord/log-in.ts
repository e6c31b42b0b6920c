import { type Client, DiscordjsErrorCodes, GatewayDispatchEvents, type GatewayReadyDispatchData } from 'discord.js';
import { BAD_TOKEN, describeFailure } from './failures.ts';

export interface Identity {
  applicationId: string;
  botName: string;
}

/** Resolves once every shard is connected, or rejects with one sentence that says what to do. */
export async function logIn(client: Client, token: string): Promise<Identity> {
  // `login` may resolve before the client has read READY, so `client.application` cannot be relied on.
  const ready = new Promise<GatewayReadyDispatchData>((resolve) => {
    client.ws.once(GatewayDispatchEvents.Ready, resolve);
  });
  try {
    await client.login(token);
  } catch (error) {
    throw new Error(explain(error, token));
  }
  const { application, user } = await ready;
  return { applicationId: application.id, botName: user.username };
}

function explain(error: unknown, token: string): string {
  if (error instanceof Error && 'code' in error && error.code === DiscordjsErrorCodes.TokenInvalid) return BAD_TOKEN;
  const detail = describeFailure(error, token);
  if (detail.includes('Not enough sessions')) {
    return `The bot has used up today's log-ins (${detail}), so start it again after that time.`;
  }
  return `Discord could not be reached (${detail}), so check the network and DISCORD_API_URL, then start again.`;
}
