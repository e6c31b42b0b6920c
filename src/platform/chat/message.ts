/** A message as both front ends show it. Edits replace the whole of it, so nothing old is left behind. */
export interface Message {
  content?: string;
  embeds: Embed[];
  rows?: Row[];
  files?: Attachment[];
  /** The only members whom a mention in `content` notifies. */
  notify?: string[];
  /** Of the posts that carry the same one within a few minutes, Discord keeps the first. At most 25 characters. */
  nonce?: string;
}

export interface Embed {
  /** Plain text. Users' text belongs in `description` and field values, where it can be escaped. */
  title?: string;
  description?: string;
  color?: number;
  fields?: Field[];
  /** Each is the name of one of the message's files. */
  image?: string;
  thumbnail?: string;
  footer?: string;
}

export interface Field {
  name: string;
  value: string;
  inline?: boolean;
}

export interface Attachment {
  name: string;
  bytes: Buffer;
  /** What a screen reader says in place of a picture. */
  alt?: string;
}

export type Row = Button[] | Select | ChannelSelect;

export interface Button {
  id: string;
  label: string;
  emoji?: string;
  style?: 'primary' | 'secondary' | 'success' | 'danger';
  disabled?: boolean;
}

/** A menu from which one option is picked. */
export interface Select {
  id: string;
  placeholder: string;
  options: SelectOption[];
}

/** A menu that the front end fills with the server's channels. Their ids are the picks. */
export interface ChannelSelect {
  id: string;
  placeholder: string;
  channels: {
    /** `text`: those that take a plain post. `any`: also forums, voice and stage channels, where commands can be run. */
    offer: 'text' | 'any';
    min: number;
    max: number;
    selected: string[];
  };
}

export interface SelectOption {
  value: string;
  label: string;
  description?: string;
  emoji?: string;
  selected?: boolean;
}

export interface Modal {
  id: string;
  title: string;
  inputs: TextInput[];
}

/** One required line of text. */
export interface TextInput {
  id: string;
  label: string;
  description?: string;
  placeholder?: string;
  maxLength: number;
}

export interface Choice {
  name: string;
  value: string;
}
