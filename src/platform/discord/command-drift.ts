/** The parts of a command that we set. Discord adds ids, versions and defaults of its own. */
const COMPARED = [
  'name',
  'description',
  'name_localizations',
  'description_localizations',
  'default_member_permissions',
  'contexts',
  'integration_types',
  'options',
  'required',
  'autocomplete',
  'choices',
  'value',
  'min_value',
  'max_value',
  'min_length',
  'max_length',
];

interface Named {
  name: string;
}

/** Discord gives what was left out as null, false, empty or not at all. */
function isSaid(value: unknown): boolean {
  if (typeof value === 'object' && value !== null) return Object.keys(value).length > 0;
  return value !== undefined && value !== null && value !== false;
}

function essence(part: object, keys: string[]): unknown[] {
  return Object.entries(part)
    .filter(([key, value]) => keys.includes(key) && isSaid(value))
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([key, value]) => {
      if (key === 'options' || key === 'choices')
        return [key, value.map((each: object) => essence(each, [...COMPARED, 'type']))];
      return [key, typeof value === 'object' ? Object.entries(value).sort() : value];
    });
}

/** How Discord's list of commands differs from ours, by their names. */
export function commandDrift(ours: Named[], theirs: Named[]): Record<'missing' | 'outdated' | 'unknown', string[]> {
  const index = (commands: Named[]): Map<string, string> =>
    new Map(commands.map((command) => [command.name, JSON.stringify(essence(command, COMPARED))]));
  const [wanted, found] = [index(ours), index(theirs)];
  return {
    missing: [...wanted.keys()].filter((name) => !found.has(name)),
    outdated: [...wanted.keys()].filter((name) => found.has(name) && found.get(name) !== wanted.get(name)),
    unknown: [...found.keys()].filter((name) => !wanted.has(name)),
  };
}
