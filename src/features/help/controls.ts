import { z } from 'zod';
import { control } from '../../core/controls.ts';

export const HELP = control('help', { topic: z.string() });
