import { z } from 'zod';
import { control } from '../../core/controls.ts';
import { MOVES } from '../../engine/combat/move.ts';
import { HERO_CLASSES } from '../../engine/entities/sheet.ts';
import { whole } from '../../platform/chat/control.ts';

export const TOURNAMENT_JOIN = control('tournament-join', { id: z.string(), class: z.enum(HERO_CLASSES).optional() });
export const TOURNAMENT_LEAVE = control('tournament-leave', { id: z.string() });
export const TOURNAMENT_START = control('tournament-start', { id: z.string() });
export const TOURNAMENT_MOVE = control('tournament', { id: z.string(), beat: whole, move: z.enum(MOVES) });
export const TOURNAMENT_BOUT = control('tournament-bout', { id: z.string() });
export const TOURNAMENT_WITHDRAW = control('tournament-withdraw', { id: z.string(), step: z.enum(['ask', 'do']) });
