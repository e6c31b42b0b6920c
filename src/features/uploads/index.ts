import { declared, type Feature } from '../../core/feature.ts';
import { DRAFT, closeDraft, UPLOAD, dropDraft } from './drafts.ts';
import type { AdventureHooks } from '../adventure/hooks.ts';
import { PLAY_TEST_MODE, UPLOAD_MODE } from './modes.ts';

/** Maps that managers load, try, publish and remove. */
export const UPLOADS: Feature & AdventureHooks = {
  documents: [
    declared(DRAFT, { deadline: async (tx, memberId) => dropDraft(tx, memberId), personal: { forget: closeDraft } }),
    declared(UPLOAD, { personal: 'all' }),
  ],
  modes: [UPLOAD_MODE, PLAY_TEST_MODE],
};
