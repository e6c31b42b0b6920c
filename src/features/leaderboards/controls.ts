import { z } from 'zod';
import { control } from '../../core/controls.ts';
import type { Viewer } from '../../core/screens/studio.ts';
import { button } from '../../core/screens/style.ts';
import { whole } from '../../platform/chat/control.ts';
import type { Button } from '../../platform/chat/message.ts';

export const LEADERBOARD = control('leaderboard', {
  way: z.enum(['back', 'on']),
  page: whole,
  board: z.string().optional(),
});
export const PICK_BOARD = control('pick-board', { menu: z.enum(['boards', 'versions']) });
export const ROUTE = control('route', { page: whole, board: z.string() });

export function boardButton(viewer: Viewer, key: string, page = 0): Button {
  return button(viewer, 'leaderboard', LEADERBOARD.id({ way: 'on', page, board: key }), { emoji: '🏆' });
}

/** The key of a map's board: of one version, or else of whichever is the current one. */
export function mapBoardKey(name: string, version?: number): string {
  return version === undefined ? `map/${name}` : `map/${name}/${version}`;
}
