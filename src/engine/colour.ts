import { z } from 'zod';

/** A colour, as the files in `data/` write one. */
export const colour = z.string().regex(/^#[0-9a-f]{6}$/i, 'Write a colour as "#rrggbb"');
