import { clip } from './escape.ts';
import { checkMessage, MAX_CONTENT } from './limits.ts';
import type { Embed, Message } from './message.ts';
import type { Allowance } from './request.ts';

function asText({ title, description, fields = [], footer }: Embed): string[] {
  const parts = [
    title && `**${title}**`,
    description,
    ...fields.map(({ name, value }) => `**${name}**\n${value}`),
    footer,
  ];
  return parts.filter((part) => part !== undefined);
}

/** The message as this channel allows it, with its embeds written out where they are not. Throws if it breaks a limit. */
export function fitToChannel(message: Message, allowed: Allowance): Message {
  let fitted = message;
  if (!allowed.files) {
    const embeds = message.embeds.map((embed) => ({ ...embed, image: undefined, thumbnail: undefined }));
    fitted = { ...fitted, embeds, files: undefined };
  }
  if (!allowed.embeds) {
    const text = [message.content ?? [], ...message.embeds.map(asText)].flat().join('\n');
    fitted = { ...fitted, content: clip(text, MAX_CONTENT), embeds: [] };
  }
  checkMessage(fitted);
  return fitted;
}
