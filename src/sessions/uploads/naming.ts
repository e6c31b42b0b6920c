import type { Content } from '../../content/content.ts';
import { MAX_MAP_NAME, mapNameFrom } from '../../game/adventure/map-name.ts';

const CUSTOM = '-custom';

/** Some letters are invisible. And lowering the case can leave marks that would compose when the name is next typed. */
function typeable(text = ''): string {
  return mapNameFrom(mapNameFrom(text.replace(/\p{Default_Ignorable_Code_Point}/gu, '')));
}

/** The name that was asked for, else the map's own, else the file's. A shipped map's name stays with that map. */
export function nameFor({ maps }: Content, file: { fileName: string; givenName?: string }, ownName?: string): string {
  const name = [file.givenName, ownName, file.fileName.replace(/\.[^.]*$/, '')].map(typeable).find(Boolean) ?? 'map';
  return maps.has(name) ? name.slice(0, MAX_MAP_NAME - CUSTOM.length) + CUSTOM : name;
}
