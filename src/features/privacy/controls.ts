import { control } from '../../core/controls.ts';
import { whole } from '../../platform/chat/control.ts';

export const ERASE = control('erase', { askedAt: whole });
export const KEEP_DATA = control('keep-data', {});
