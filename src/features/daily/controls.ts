import { z } from 'zod';
import { control } from '../../core/controls.ts';
import type { Viewer } from '../../core/screens/studio.ts';
import { button } from '../../core/screens/style.ts';
import { HERO_CLASSES } from '../../engine/entities/sheet.ts';
import type { Button } from '../../platform/chat/message.ts';

export const DAILY = control('daily', {});
export const DAILY_AS = control('daily-as', { class: z.enum(HERO_CLASSES), practise: z.string().optional() });
export const DAILY_WISH = control('daily-wish', { wish: z.enum(['practise', 'finish', 'giveUp']), day: z.string() });
export const LEAVE_DAILY = control('daily-leave', {});
export const SHARE_DAILY = control('daily-share', { day: z.string() });

export function todayButton(viewer: Viewer): Button {
  return button(viewer, 'todays-dungeon', DAILY.id({}), { emoji: '🌅', style: 'success' });
}
