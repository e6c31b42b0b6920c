import { RUN } from './runs.ts';
import type { Message } from '../../platform/chat/message.ts';
import { PLAYER, markPaid } from './players.ts';
import { declared, type Feature } from '../../core/feature.ts';
import { reviewBlueprint, BLUEPRINT } from './worlds.ts';
import { SHARE } from './controls.ts';
import { CAMPAIGN_MODE } from './campaign.ts';
import { classButtons, heroOffer } from './screens/heroes.ts';
import { UNREADABLE_RUN, upgradeUnreadableRun, upgradeRun } from './upgrade.ts';
import { LIBRARY } from './library.ts';
import type { Viewer } from '../../core/screens/studio.ts';
import { notice } from '../../core/screens/style.ts';
import type { AdventureHooks } from './hooks.ts';

export function explainDamagedRun(viewer: Viewer): Message {
  return notice(viewer, 'trouble-unreadable-run');
}

function explainDamagedHero(viewer: Viewer, id: string, memberId: string): Message {
  return id === memberId
    ? heroOffer(viewer, classButtons(viewer), 'trouble-unreadable-hero')
    : notice(viewer, 'trouble-unreadable-other');
}

/** Heroes, their runs on any map, and the campaign. */
export const ADVENTURE: Feature & AdventureHooks = {
  documents: [
    declared(PLAYER, { personal: 'all', explainDamage: explainDamagedHero }),
    declared(RUN, { personal: 'all', explainDamage: explainDamagedRun, upgrade: upgradeRun }),
    declared(UNREADABLE_RUN, { upgrade: upgradeUnreadableRun }),
    declared(LIBRARY),
    declared(BLUEPRINT, { deadline: reviewBlueprint }),
  ],
  modes: [CAMPAIGN_MODE],
  beforeErasure: markPaid,
  isInPlace: true,
  postingControls: [SHARE],
};
