import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandSubcommandOption,
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  DiscordAPIError,
  InteractionContextType,
  PermissionFlagsBits,
  RateLimitError,
  type REST,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  Routes,
} from 'discord.js';
import type { Definition, Option, Subcommand } from '../chat/definition.ts';
import { describeFailure } from './failures.ts';

/** discord.js resends at once, which does not outlast even a brief outage. */
const PAUSES_MS = [250, 1000, 3000];

/** Replaces the bot's global commands, or rejects with one sentence that says what to do. */
export async function registerCommands(rest: REST, applicationId: string, definitions: Definition[]): Promise<void> {
  const body = definitions.map(toCommand);
  for (let attempt = 0; ; attempt++) {
    try {
      await rest.put(Routes.applicationCommands(applicationId), { body });
      return;
    } catch (error) {
      const detail = describeFailure(error);
      if (error instanceof DiscordAPIError) {
        throw new Error(`Discord refused the slash commands (${detail}), so correct that and start again.`);
      }
      const pause = PAUSES_MS[attempt];
      if (pause === undefined || error instanceof RateLimitError) {
        throw new Error(`The slash commands could not be registered (${detail}), so start again later.`);
      }
      await sleep(pause);
    }
  }
}

export function toCommand(definition: Definition): RESTPostAPIChatInputApplicationCommandsJSONBody {
  return {
    name: definition.name,
    description: definition.description,
    options: definition.subcommands?.map(toSubcommand) ?? definition.options?.map(toOption),
    default_member_permissions: definition.managersOnly ? String(PermissionFlagsBits.ManageGuild) : null,
    contexts: [InteractionContextType.Guild],
    integration_types: [ApplicationIntegrationType.GuildInstall],
  };
}

function toSubcommand({ name, description, options }: Subcommand): APIApplicationCommandSubcommandOption {
  return { type: ApplicationCommandOptionType.Subcommand, name, description, options: options?.map(toOption) };
}

function toOption(option: Option): APIApplicationCommandBasicOption {
  const common = { name: option.name, description: option.description, required: option.required };
  switch (option.type) {
    case 'string': {
      const text = { ...common, type: ApplicationCommandOptionType.String, max_length: option.maxLength } as const;
      return option.autocomplete ? { ...text, autocomplete: true } : { ...text, choices: option.choices };
    }
    case 'integer':
      return { ...common, type: ApplicationCommandOptionType.Integer, min_value: option.min, max_value: option.max };
    case 'boolean':
      return { ...common, type: ApplicationCommandOptionType.Boolean };
    case 'member':
      return { ...common, type: ApplicationCommandOptionType.User };
    case 'file':
      return { ...common, type: ApplicationCommandOptionType.Attachment };
  }
}
