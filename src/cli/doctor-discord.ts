import type { Definition } from '../platform/chat/definition.ts';
import { pauseBeforeIdentify } from '../platform/discord/identifies.ts';
import { SetupInspector } from '../platform/discord/inspection.ts';
import { inviteUrlOf, lackingIn, SERVER_INSTALL } from '../platform/discord/invite.ts';
import type { Settings } from '../platform/runtime/settings.ts';
import { type CheckResult, type Diagnosis, failed, ok, runCheck, skipped, warning } from './doctor-report.ts';

/** How many servers are searched for leftover commands. Each costs a request, and most are in a few test servers. */
const MOST_SERVERS = 25;

type Application = Awaited<ReturnType<SetupInspector['application']>>;

const slashed = (names: string[]): string => names.map((name) => `/${name}`).join(', ');

function checkEndpoint({ interactions_endpoint_url: url }: Application): Diagnosis {
  if (!url) return ok('Interactions come through the gateway.');
  return failed(
    'Interactions Endpoint URL is set, which keeps every command from the bot, so empty it on the General Information page of the Developer Portal.',
  );
}

/** The Add App button on the bot's profile installs it as the portal's Installation page says, and not as our link does. */
function checkInstallation(application: Application): Diagnosis {
  const { integration_types_config: contexts, install_params: oldParams, custom_install_url: ownLink } = application;
  const page = 'on the Installation page of the Developer Portal';
  const inServers = contexts?.[SERVER_INSTALL];
  if (contexts && !inServers) return failed(`The bot cannot be added to a server, so tick Guild Install ${page}.`);
  const params = inServers?.oauth2_install_params ?? oldParams;
  if (ownLink || !params) return ok('Discord offers no install link of its own.');
  const lacking = lackingIn(params);
  if (lacking.length === 0) return ok('The Add App button adds the bot with all that it needs.');
  return warning(
    `The Add App button gives too little, so add ${lacking.join(', ')} to the Default Install Settings for Guild Install ${page}.`,
  );
}

async function checkCommands(
  discord: SetupInspector,
  { id }: Application,
  definitions: Definition[],
): Promise<Diagnosis> {
  const faults = Object.entries(await discord.drift(id, definitions))
    .filter(([, names]) => names.length > 0)
    .map(([fault, names]) => `${fault}: ${slashed(names)}`);
  if (faults.length === 0) return ok(`All ${definitions.length} commands are registered and up to date.`);
  return failed(`Start the bot, with shard 0 if there are several, to register its commands (${faults.join('; ')}).`);
}

async function checkLeftovers(discord: SetupInspector, application: Application, server?: string): Promise<Diagnosis> {
  const { id, approximate_guild_count: count } = application;
  const listed = !server && count ? await discord.serverIds(MOST_SERVERS).catch(() => []) : [];
  const servers = server ? [server] : listed;
  if (servers.length === 0) return skipped('Discord listed no servers. To look in one, add --server ID.');
  const found = [];
  for (const guildId of servers) {
    const names = await discord.serverCommands(id, guildId);
    if (names.length > 0) found.push(`${slashed(names)} in ${guildId}`);
  }
  if (found.length === 0) return ok(`No server has commands of its own (${servers.length} looked at).`);
  return failed(
    `Members see leftover commands (${found.join('; ')}), so clear them: PUT [] to /applications/${id}/guilds/SERVER/commands, as docs/setup.md shows.`,
  );
}

async function checkIdentifies(discord: SetupInspector, { SHARD_COUNT }: Settings): Promise<Diagnosis> {
  const { session_start_limit: limit, shards } = await discord.gateway();
  const minutes = (ms: number): string => `${Math.ceil(ms / 60_000)} min`;
  const left = `${limit.remaining} of today's ${limit.total} identifies are left`;
  const pauseMs = pauseBeforeIdentify(limit, SHARD_COUNT ?? shards);
  if (pauseMs === 0) return ok(`${left}.`);
  const advice = 'so look in the log for why it keeps restarting or reconnecting';
  return pauseMs < limit.reset_after
    ? warning(`Only ${left}, and each start waits ${minutes(pauseMs)}, ${advice}.`)
    : failed(`Only ${left}, and the bot cannot connect for ${minutes(pauseMs)}, ${advice}.`);
}

/** The token first, as nothing else can be asked without it. */
export async function examineDiscord(
  settings: Settings,
  loadDefinitions: () => Promise<Definition[]>,
  server: string | undefined,
): Promise<{ checks: CheckResult[]; invite?: string }> {
  const { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl } = settings;
  const discord = token ? new SetupInspector(token, apiUrl) : undefined;
  let found: Application | undefined;
  const first = await runCheck('token', async () => {
    found = await discord?.application();
    return found
      ? ok(`Discord knows the token as that of ${found.name}.`)
      : failed('DISCORD_TOKEN is not set, so only the playground can run: put the token in a file named .env.');
  });
  const application = found;
  if (!discord || !application) return { checks: [first] };
  const checks = [
    first,
    await runCheck('endpoint', () => checkEndpoint(application)),
    await runCheck('installation', () => checkInstallation(application)),
    await runCheck('commands', async () => checkCommands(discord, application, await loadDefinitions())),
    await runCheck('server commands', () => checkLeftovers(discord, application, server)),
    await runCheck('identifies', () => checkIdentifies(discord, settings)),
  ];
  return { checks, invite: inviteUrlOf(application.id) };
}
