import { z } from 'zod';

export const MAX_MAP_NAME = 32;

/**
 * Which map a run is on, and on what terms. A `draft` is an upload that its author is trying before it is published,
 * and a `record` is a shipped map played with the standard sheet. A day's dungeon is named by its date: `daily` is
 * the attempt that counts, and `practice` any later one.
 */
export const mapRefSchema = z.object({
  name: z.string(),
  hash: z.string(),
  origin: z.enum(['shipped', 'server', 'draft', 'record', 'daily', 'practice']),
});
export type MapRef = z.infer<typeof mapRefSchema>;

/** Whether the map is a day's dungeon, counted or not. */
export function isDungeonOfDay({ origin }: Pick<MapRef, 'origin'>): boolean {
  return origin === 'daily' || origin === 'practice';
}

/** A map's name as it is stored and typed: lower-case letters and digits of any script, joined by hyphens. */
export function mapNameFrom(text: string): string {
  const words = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['’\p{Default_Ignorable_Code_Point}]/gu, '')
    // Again, as lowering the case can leave marks that would compose when the name is next typed.
    .normalize('NFKC')
    .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu);
  return (words ?? [])
    .join('-')
    .slice(0, MAX_MAP_NAME)
    .replace(/[\ud800-\udbff]$/, '')
    .replace(/-$/, '');
}
