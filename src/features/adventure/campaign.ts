import { isDeepStrictEqual } from 'node:util';
import { memberKey } from '../../core/documents.ts';
import type { Transaction } from '../../core/transaction.ts';
import type { GameEvent } from '../../engine/run/events.ts';
import { MINT } from '../../platform/store/store.ts';
import { recordButton } from '../records/controls.ts';
import { findMap } from './atlas.ts';
import { keepShippedMap, loadAdventure } from './blueprints.ts';
import type { Mode } from './mode.ts';
import { campaignHeroOf, PLAYER, type Player } from './players.ts';
import { CampaignGame } from './rules/campaign-game.ts';
import { isOpen } from './rules/career.ts';

/** Enters what a turn earned and spent in the ledger, and keeps the career that it leaves. */
function book(tx: Transaction, player: Player, { campaignHero }: CampaignGame, events: GameEvent[]): void {
  const purse = memberKey(tx.guildId, player.memberId);
  for (const event of events) {
    if (event.kind === 'earned') tx.transfer({ from: MINT, to: purse, amount: event.gold, reason: player.slot });
    if (event.kind === 'bought') tx.transfer({ from: purse, to: MINT, amount: event.price, reason: event.item });
  }
  const { career } = campaignHero;
  if (!isDeepStrictEqual(career, player.career)) tx.write(PLAYER, player.memberId, { ...player, career });
}

/** The shipped maps, played by the member's own hero, who keeps what is won and bought there. */
export const CAMPAIGN_MODE: Mode = {
  origin: 'shipped',
  terms: { isOwnHero: true, isShipped: true, isAnnounced: true },

  maps: async ({ services }) =>
    [...services.content.maps].map(([name, { hash }]) => ({ name, hash, origin: 'shipped' })),
  isOpen: ({ services }, career, name) => isOpen(career, services.content.rules.campaign, name),
  load: (tx, { hash }) => loadAdventure(tx, hash),
  slotOf: (name) => name,

  async begin(tx, player, map, { firstWorld: world }) {
    await keepShippedMap(tx, map);
    return { game: CampaignGame.begin(world, map.name, await campaignHeroOf(tx, player), tx.services.newId()).game };
  },

  async resume(tx, player, { map, run }, { firstWorld: world }) {
    const campaignGame = new CampaignGame(world, map.name, await campaignHeroOf(tx, player), run);
    return {
      game: campaignGame.game,
      async play(action) {
        const turn = campaignGame.play(action);
        if ('events' in turn) book(tx, player, campaignGame, turn.events);
        return { turn, game: campaignGame.game };
      },
    };
  },

  restart: (tx, { map }) => findMap(tx, map.name),
  report: async (_, { map }, { outcome }) =>
    outcome === 'won' ? { ending: (viewer) => ({ buttons: [recordButton(viewer, map.name)] }) } : {},
};
