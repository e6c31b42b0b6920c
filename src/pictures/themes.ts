import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { z } from 'zod';
import { colour } from '../engine/colour.ts';
import { THEMES, type Theme } from '../engine/run/blueprint.ts';
import { dataPath } from '../platform/runtime/data-path.ts';

const name = z.string().regex(/^[a-z0-9-]+$/);
const silhouette = z.strictObject({ icon: name, colour });

const themeStyleSchema = z.strictObject({
  ground: z.strictObject({ pattern: name, light: colour, dark: colour, detail: colour }),
  wall: z.strictObject({ shape: name, light: colour, mid: colour, dark: colour }),
  water: z.strictObject({ surface: colour, ripple: colour, shore: colour }),
  fog: z.strictObject({ body: colour, rim: colour }),
  veil: colour,
  accent: colour,
  cliff: colour,
  /** Torches hang on the walls, and the hero carries a light. */
  torchlit: z.boolean().default(false),
  landscape: z.strictObject({
    sky: z.tuple([colour, colour, colour]),
    sun: colour,
    mountains: colour,
    land: z.tuple([colour, colour]),
    far: silhouette,
    near: silhouette,
  }),
});
export type ThemeStyle = z.infer<typeof themeStyleSchema>;

const themesSchema = z.record(z.enum(THEMES), themeStyleSchema);

export function loadThemes(path: string = dataPath('themes.yaml')): Record<Theme, ThemeStyle> {
  const themes = themesSchema.safeParse(parse(readFileSync(path, 'utf8')));
  if (!themes.success) throw new Error(`${path} is not valid:\n${z.prettifyError(themes.error)}`);
  return themes.data;
}
