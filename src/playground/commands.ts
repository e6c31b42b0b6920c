import type { Definition } from '../chat/definition.ts';
import type { Member } from '../chat/request.ts';
import { isManager } from './guild.ts';
import type { Runnable } from './protocol.ts';

/** What this member may run, with each subcommand as an entry of its own. */
export function commandsFor(member: Member, definitions: Definition[]): Runnable[] {
  return definitions.filter((definition) => !definition.managersOnly || isManager(member)).flatMap(runnablesOf);
}

function runnablesOf({ name, description, options = [], subcommands = [] }: Definition): Runnable[] {
  if (subcommands.length === 0) return [{ name, path: name, description, options }];
  return subcommands.map((subcommand) => ({
    name,
    subcommand: subcommand.name,
    path: `${name} ${subcommand.name}`,
    description: subcommand.description,
    options: subcommand.options ?? [],
  }));
}
