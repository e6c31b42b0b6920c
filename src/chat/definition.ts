import type { Choice } from './message.ts';

/** A slash command as members see it. Discord's registration and the playground's entry box are built from this. */
export interface Definition {
  name: string;
  description: string;
  /** Hidden from members without Manage Server. */
  managersOnly?: boolean;
  options?: Option[];
  subcommands?: Subcommand[];
}

export interface Subcommand {
  name: string;
  description: string;
  options?: Option[];
}

export type Option = { name: string; description: string; required?: boolean } & (
  | { type: 'string'; choices?: Choice[]; autocomplete?: boolean; maxLength?: number }
  | { type: 'integer'; min?: number; max?: number }
  | { type: 'boolean' | 'member' | 'file' }
);
