import type { Bot } from '../chat/frontend.ts';
import type { Input, Member, Request } from '../chat/request.ts';
import type { Action } from './action.ts';
import type { Channel } from './channel.ts';
import { commandsFor } from './commands.ts';
import { Refusal } from './guards.ts';
import { CHANNEL_ID, GUILD_ID, isManager } from './guild.ts';
import { autocompleteInput, commandInput } from './inputs.ts';
import { Interaction } from './interaction.ts';
import type { Outcome, ShownMessage } from './protocol.ts';
import { nextSnowflake } from './snowflake.ts';

/** Does what a member asked for, and resolves when the bot is done with it. */
export async function perform(action: Action, member: Member, bot: Bot, channel: Channel): Promise<Outcome> {
  if (action.kind === 'remove') {
    channel.remove(visibleMessage(action.messageId, member, channel).id);
    return { kind: 'answered' };
  }
  const request: Request = {
    id: nextSnowflake(),
    guildId: GUILD_ID,
    channelId: channelIdOf(action, member, channel) ?? CHANNEL_ID,
    member,
    isManager: isManager(member),
    locale: 'en-US',
    guildLocale: 'en-US',
    allowed: { embeds: true, files: true },
    cannotPost: [],
    input: inputOf(action, member, bot, channel),
  };
  const interaction = new Interaction(channel, request);
  await bot.handle(request, interaction);
  return interaction.finish();
}

function channelIdOf(action: Action, member: Member, channel: Channel): string | undefined {
  if (action.kind === 'press') return channel.find(action.messageId ?? '', member.id)?.channelId;
  return action.kind === 'command' ? action.channelId : undefined;
}

function inputOf(action: Exclude<Action, { kind: 'remove' }>, member: Member, bot: Bot, channel: Channel): Input {
  if (action.kind === 'press') {
    const { id, isPrivate } = action.messageId
      ? visibleMessage(action.messageId, member, channel)
      : { id: '', isPrivate: true };
    return { kind: 'press', id: action.id, values: action.values, message: { id, isPrivate } };
  }
  const command = commandsFor(member, bot.definitions).find(({ path }) => path === action.path);
  if (!command) throw new Refusal(404, `${member.name} has no command /${action.path}.`);
  return action.kind === 'command'
    ? commandInput(command, action.entries)
    : autocompleteInput(command, action.option, action.typed);
}

function visibleMessage(id: string, member: Member, channel: Channel): ShownMessage {
  const message = channel.find(id, member.id);
  if (!message) throw new Refusal(404, 'That message is gone.');
  return message;
}
