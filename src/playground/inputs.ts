import {
  type AutocompleteInput,
  type CommandInput,
  DownloadError,
  type OptionValue,
  type Upload,
} from '../chat/request.ts';
import type { SentUpload } from './action.ts';
import { Refusal } from './guards.ts';
import { problemWith, readText } from './options.ts';
import type { Runnable } from './protocol.ts';

/** A command as Discord would deliver it: with every option checked and of its declared type. */
export function commandInput(command: Runnable, entries: Record<string, string | SentUpload>): CommandInput {
  const unknown = Object.keys(entries).find((name) => !command.options.some((option) => option.name === name));
  if (unknown) throw new Refusal(400, `/${command.path} has no option ${unknown}.`);

  const options: Record<string, OptionValue> = {};
  for (const option of command.options) {
    const sent = entries[option.name] ?? '';
    const entry = typeof sent === 'string' ? sent.trim() : uploadOf(sent);
    const problem = problemWith(option, entry);
    if (problem) throw new Refusal(400, `${option.name}: ${problem}`);
    if (entry !== '') options[option.name] = typeof entry === 'string' ? readText(option, entry) : entry;
  }
  return { kind: 'command', name: command.name, subcommand: command.subcommand, options };
}

export function autocompleteInput(command: Runnable, option: string, typed: string): AutocompleteInput {
  const definition = command.options.find(({ name }) => name === option);
  if (definition?.type !== 'string' || !definition.autocomplete) {
    throw new Refusal(400, `/${command.path} has no suggestions for ${option}.`);
  }
  return { kind: 'autocomplete', name: command.name, subcommand: command.subcommand, option, typed };
}

function uploadOf({ name, base64 }: SentUpload): Upload {
  const bytes = Buffer.from(base64, 'base64');
  return {
    name,
    size: bytes.length,
    async download(maxBytes: number): Promise<Buffer> {
      if (bytes.length > maxBytes) throw new DownloadError('too-large');
      return bytes;
    },
  };
}
