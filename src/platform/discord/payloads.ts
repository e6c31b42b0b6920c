import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIChannelSelectComponent,
  type APIComponentInMessageActionRow,
  type APIEmbed,
  type APIEmbedImage,
  type APIInteractionResponseCallbackData,
  type APILabelComponent,
  type APIModalInteractionResponseCallbackData,
  type APIStringSelectComponent,
  ButtonStyle,
  ChannelType,
  ComponentType,
  type RawFile,
  SelectMenuDefaultValueType,
  TextInputStyle,
} from 'discord.js';
import type {
  Attachment,
  Button,
  ChannelSelect,
  Embed,
  Message,
  Modal,
  Row,
  Select,
  TextInput,
} from '../chat/message.ts';

export interface MessagePayload {
  body: APIInteractionResponseCallbackData;
  files: RawFile[];
}

const BUTTON_STYLES = {
  primary: ButtonStyle.Primary,
  secondary: ButtonStyle.Secondary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

/** How many different stamps a menu's id can end in: the largest prime that four digits of base 36 can hold. */
const STAMPS = 1_679_609n;

const TEXT_CHANNELS = [ChannelType.GuildText, ChannelType.GuildAnnouncement];
const CHANNEL_TYPES = {
  text: TEXT_CHANNELS,
  any: [...TEXT_CHANNELS, ChannelType.GuildForum, ChannelType.GuildVoice, ChannelType.GuildStageVoice],
};

/** States every part, even an empty one, because an edit keeps whatever it leaves out. */
export function toMessagePayload({
  content = '',
  embeds,
  rows = [],
  files = [],
  notify = [],
}: Message): MessagePayload {
  return {
    body: {
      content,
      embeds: embeds.map((embed) => toEmbed(embed, files)),
      components: rows.map(toRow),
      attachments: files.map(({ name, alt }, index) => ({ id: index, filename: name, description: alt || undefined })),
      allowed_mentions: { parse: [], users: [...new Set(notify)] },
    },
    files: files.map(({ name, bytes }) => ({ name, data: bytes })),
  };
}

/**
 * The message with new ids for its menus. Discord's client keeps the pick in a menu whose id stays the same, and sends
 * nothing when the member picks that again.
 */
export function stampMenus(message: Message, interactionId: string): Message {
  const stamp = (BigInt(interactionId) % STAMPS).toString(36).padStart(4, '0');
  const rows = message.rows?.map((row) => (Array.isArray(row) ? row : { ...row, id: `${row.id}~${stamp}` }));
  return { ...message, rows };
}

/** A menu's id without the stamp that `stampMenus` added. */
export function unstamped(id: string): string {
  return id.replace(/~[0-9a-z]{4}$/, '');
}

export function toModalPayload({ id, title, inputs }: Modal): APIModalInteractionResponseCallbackData {
  return { custom_id: id, title, components: inputs.map(toLabel) };
}

function toEmbed(
  { title, description, color, fields, image, thumbnail, footer }: Embed,
  files: Attachment[],
): APIEmbed {
  // An attachment's own description may not reach the reader of an embed.
  const picture = (name: string): APIEmbedImage => ({
    url: `attachment://${name}`,
    description: files.find((file) => file.name === name)?.alt || undefined,
  });
  return {
    title: title || undefined,
    description: description || undefined,
    color,
    fields,
    thumbnail: thumbnail ? picture(thumbnail) : undefined,
    image: image ? picture(image) : undefined,
    footer: footer ? { text: footer } : undefined,
  };
}

function toRow(row: Row): APIActionRowComponent<APIComponentInMessageActionRow> {
  if (Array.isArray(row)) return { type: ComponentType.ActionRow, components: row.map(toButton) };
  return { type: ComponentType.ActionRow, components: ['channels' in row ? toChannelSelect(row) : toSelect(row)] };
}

function toButton({ id, label, emoji, style = 'secondary', disabled }: Button): APIButtonComponentWithCustomId {
  return {
    type: ComponentType.Button,
    custom_id: id,
    label: label || undefined,
    emoji: emoji ? { name: emoji } : undefined,
    style: BUTTON_STYLES[style],
    disabled,
  };
}

function toSelect({ id, placeholder, options }: Select): APIStringSelectComponent {
  return {
    type: ComponentType.StringSelect,
    custom_id: id,
    placeholder,
    options: options.map(({ value, label, description, emoji, selected }) => ({
      value,
      label,
      description: description || undefined,
      emoji: emoji ? { name: emoji } : undefined,
      default: selected,
    })),
  };
}

function toChannelSelect({ id, placeholder, channels }: ChannelSelect): APIChannelSelectComponent {
  const selected = channels.selected.map((each) => ({ id: each, type: SelectMenuDefaultValueType.Channel as const }));
  return {
    type: ComponentType.ChannelSelect,
    custom_id: id,
    placeholder,
    channel_types: CHANNEL_TYPES[channels.offer],
    min_values: channels.min,
    max_values: channels.max,
    default_values: selected.length > 0 ? selected : undefined,
  };
}

function toLabel({ id, label, description, placeholder, maxLength }: TextInput): APILabelComponent {
  return {
    type: ComponentType.Label,
    label,
    description: description || undefined,
    component: {
      type: ComponentType.TextInput,
      custom_id: id,
      style: TextInputStyle.Short,
      placeholder: placeholder || undefined,
      max_length: maxLength,
      required: true,
    },
  };
}
