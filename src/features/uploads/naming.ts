import type { Content } from '../../content/content.ts';
import { MAX_MAP_NAME, mapNameFrom } from '../../engine/run/map-name.ts';

const CUSTOM = '-custom';

/** The name that was asked for, else the map's own, else the file's. A shipped map's name stays with that map. */
export function nameFor({ maps }: Content, file: { fileName: string; givenName?: string }, ownName?: string): string {
  const name =
    [file.givenName, ownName, file.fileName.replace(/\.[^.]*$/, '')]
      .map((text) => mapNameFrom(text ?? ''))
      .find(Boolean) ?? 'map';
  return maps.has(name) ? name.slice(0, MAX_MAP_NAME - CUSTOM.length) + CUSTOM : name;
}

/** Makes an export load under the name that it was published as, whatever the map and the file are called. */
export function withStoredName(exported: string, name: string): string {
  return exported.replace('---\n', `---\n# Publish as: ${name}\n`);
}

export function nameInExport(file: Buffer): string | undefined {
  return /^# Publish as: *(.{1,100})/m.exec(file.toString('utf8', 0, 1000))?.[1];
}
