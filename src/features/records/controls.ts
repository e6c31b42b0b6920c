import { z } from 'zod';
import { control } from '../../core/controls.ts';
import type { Viewer } from '../../core/screens/studio.ts';
import { button } from '../../core/screens/style.ts';
import { HERO_CLASSES } from '../../engine/entities/sheet.ts';
import type { Button } from '../../platform/chat/message.ts';

export const RECORD_ATTEMPT = control('record', { class: z.enum(HERO_CLASSES).optional(), name: z.string() });

export function recordButton(viewer: Viewer, name: string): Button {
  return button(viewer, 'record', RECORD_ATTEMPT.id({ name }), { emoji: '⏱️' });
}
