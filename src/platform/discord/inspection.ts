import {
  type APIApplication,
  type APIApplicationCommand,
  type APIGatewayBotInfo,
  DefaultRestOptions,
  DiscordAPIError,
  REST,
  type RESTAPIPartialCurrentUserGuild,
  type RouteLike,
  Routes,
} from 'discord.js';
import type { Definition } from '../chat/definition.ts';
import { BAD_TOKEN, describeFailure } from './failures.ts';
import { toCommand } from './registration.ts';

const PATIENCE_MS = 5000;

/** Asks Discord how the bot is set up. It only reads, and never opens the gateway. Rejects with one sentence. */
export class SetupInspector {
  readonly #rest: REST;
  readonly #token: string;

  constructor(token: string, apiUrl: string | undefined) {
    this.#token = token;
    this.#rest = new REST({
      api: apiUrl ?? DefaultRestOptions.api,
      timeout: PATIENCE_MS,
      retries: 1,
      rejectOnRateLimit: ({ retryAfter }) => retryAfter > PATIENCE_MS,
    }).setToken(token);
  }

  application(): Promise<APIApplication> {
    return this.#get(Routes.currentApplication());
  }

  gateway(): Promise<APIGatewayBotInfo> {
    return this.#get(Routes.gatewayBot());
  }

  async drift(applicationId: string, definitions: Definition[]): Promise<ReturnType<typeof commandDrift>> {
    const route = Routes.applicationCommands(applicationId);
    return commandDrift(definitions.map(toCommand), await this.#get(route, { with_localizations: 'true' }));
  }

  async serverIds(limit: number): Promise<string[]> {
    const servers = await this.#get<RESTAPIPartialCurrentUserGuild[]>(Routes.userGuilds(), { limit: String(limit) });
    return servers.map(({ id }) => id);
  }

  async serverCommands(applicationId: string, guildId: string): Promise<string[]> {
    const commands = await this.#get<APIApplicationCommand[]>(Routes.applicationGuildCommands(applicationId, guildId));
    return commands.map(({ name }) => name);
  }

  async #get<T>(route: RouteLike, query?: Record<string, string>): Promise<T> {
    try {
      return (await this.#rest.get(route, { query: query && new URLSearchParams(query) })) as T;
    } catch (error) {
      if (error instanceof DiscordAPIError && error.status === 401) throw new Error(BAD_TOKEN);
      const detail = describeFailure(error, this.#token);
      throw new Error(
        error instanceof DiscordAPIError
          ? `Discord refused to show ${route} (${detail}), so check any id in it, and DISCORD_API_URL.`
          : `Discord could not be reached (${detail}), so check the network and DISCORD_API_URL.`,
      );
    }
  }
}

/** The parts of a command that we set. Discord adds ids, versions and defaults of its own. */
const COMPARED = [
  'name',
  'description',
  'name_localizations',
  'description_localizations',
  'default_member_permissions',
  'contexts',
  'integration_types',
  'options',
  'required',
  'autocomplete',
  'choices',
  'value',
  'min_value',
  'max_value',
  'min_length',
  'max_length',
];

interface Named {
  name: string;
}

/** Discord gives what was left out as null, false, empty or not at all. */
function isSaid(value: unknown): boolean {
  if (typeof value === 'object' && value !== null) return Object.keys(value).length > 0;
  return value !== undefined && value !== null && value !== false;
}

function essence(part: object, keys: string[]): unknown[] {
  return Object.entries(part)
    .filter(([key, value]) => keys.includes(key) && isSaid(value))
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([key, value]) => {
      if (key === 'options' || key === 'choices')
        return [key, value.map((each: object) => essence(each, [...COMPARED, 'type']))];
      return [key, typeof value === 'object' ? Object.entries(value).sort() : value];
    });
}

/** How Discord's list of commands differs from ours, by their names. */
export function commandDrift(ours: Named[], theirs: Named[]): Record<'missing' | 'outdated' | 'unknown', string[]> {
  const index = (commands: Named[]): Map<string, string> =>
    new Map(commands.map((command) => [command.name, JSON.stringify(essence(command, COMPARED))]));
  const [wanted, found] = [index(ours), index(theirs)];
  return {
    missing: [...wanted.keys()].filter((name) => !found.has(name)),
    outdated: [...wanted.keys()].filter((name) => found.has(name) && found.get(name) !== wanted.get(name)),
    unknown: [...found.keys()].filter((name) => !wanted.has(name)),
  };
}
