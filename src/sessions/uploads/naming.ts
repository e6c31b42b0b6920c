import type { Content } from '../../content/content.ts';
import { MAX_MAP_NAME, mapNameFrom } from '../../game/adventure/map-name.ts';

const CUSTOM = '-custom';

/** The name that was asked for, else the map's own, else the file's. A shipped map's name stays with that map. */
export function nameFor({ maps }: Content, file: { fileName: string; givenName?: string }, ownName?: string): string {
  const name =
    [file.givenName, ownName, file.fileName.replace(/\.[^.]*$/, '')]
      .map((text) => mapNameFrom(text ?? ''))
      .find(Boolean) ?? 'map';
  return maps.has(name) ? name.slice(0, MAX_MAP_NAME - CUSTOM.length) + CUSTOM : name;
}
