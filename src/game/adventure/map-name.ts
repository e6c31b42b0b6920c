import { z } from 'zod';

export const MAX_MAP_NAME = 32;

/** Which map a run is on. A `draft` is an upload that its author is trying before it is published. */
export const mapRefSchema = z.object({
  name: z.string(),
  hash: z.string(),
  origin: z.enum(['shipped', 'server', 'draft']),
});
export type MapRef = z.infer<typeof mapRefSchema>;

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
