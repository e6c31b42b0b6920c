import { z } from 'zod';
import { control } from '../../core/controls.ts';

export const SHOW_SETTINGS = control('settings', { page: z.enum(['own', 'server']) });
export const SET_BOARDS = control('set-boards', { boards: z.enum(['pictures', 'text']) });
export const SET_LANGUAGE = control('set-language', {});
export const SET_SERVER_LANGUAGE = control('set-server-language', {});
export const SET_ADVENTURES = control('set-adventures', { adventures: z.enum(['private', 'public']) });
export const SET_CHANNELS = control('set-channels', {});
export const ALLOW_ALL_CHANNELS = control('all-channels', {});
export const SET_STAKE_CAP = control('set-cap', {});
export const SET_ANNOUNCEMENTS = control('set-announcements', {});
export const STOP_ANNOUNCEMENTS = control('stop-announcements', {});
export const POST_DOOR = control('post-door', {});
