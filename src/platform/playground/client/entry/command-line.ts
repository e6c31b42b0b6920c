import type { Runnable } from '../../protocol.ts';

/** The command whose whole name begins the line. */
export function commandIn(line: string, commands: Runnable[]): Runnable | undefined {
  return commands.find(({ path }) => `${normalise(line)} `.startsWith(`/${path} `));
}

/** The commands that a line could become, those that begin with it first. */
export function commandsLike(line: string, commands: Runnable[]): Runnable[] {
  const typed = normalise(line);
  if (!typed.startsWith('/')) return [];
  const named = commandIn(line, commands);
  const beginning = commands.filter(({ path }) => `/${path}`.startsWith(typed));
  const containing = commands.filter(({ path }) => path.includes(typed.slice(1)));
  return [...new Set([...(named ? [named] : []), ...beginning, ...containing])];
}

/**
 * Reads the options of a line such as `/create name:Aria the Bold class:wizard`. A value runs up to the next option's
 * name, and one with no name, as in `/move north`, goes to the first option that is left.
 */
export function entriesIn(line: string, command: Runnable): Map<string, string> | { problem: string } {
  const names = command.options.map(({ name }) => name);
  const pathLength = command.path.split(' ').length;
  const rest = line.trim().replace(new RegExp(`^(\\S+\\s*){${pathLength}}`), '');
  const [loose = '', ...named] =
    names.length > 0 ? rest.split(new RegExp(`(?:^|\\s)(${names.join('|')}):`, 'i')) : [rest];

  const entries = new Map<string, string>();
  for (let index = 0; index < named.length; index += 2) {
    const [name = '', value = ''] = named.slice(index);
    if (entries.has(name.toLowerCase())) return { problem: `The option ${name} is given twice.` };
    entries.set(name.toLowerCase(), value.trim());
  }
  if (loose.trim() === '') return entries;

  const free = names.find((name) => !entries.has(name));
  if (free && !/^[\w-]+:/.test(loose)) return entries.set(free, loose.trim());
  const takes = names.length > 0 ? `Its options are: ${names.join(', ')}.` : 'It has no options.';
  return { problem: `/${command.path} does not take "${loose.trim()}". ${takes}` };
}

function normalise(line: string): string {
  return line.trim().toLowerCase().replace(/\s+/g, ' ');
}
