import { isDeepStrictEqual } from 'node:util';
import type { GameEvent } from '../../game/adventure/events.ts';
import type { World } from '../../game/adventure/world.ts';
import { Expedition } from '../../game/campaign/expedition.ts';
import { MINT } from '../../store/store.ts';
import { memberKey } from '../documents.ts';
import { PLAYER, type Player, travellerOf } from '../players.ts';
import type { Transaction } from '../transaction.ts';
import type { SavedRun } from './runs.ts';

/** Undefined on an uploaded map, where nothing is won or lost for good. */
export async function expeditionOf(
  tx: Transaction,
  world: World,
  player: Player,
  { map, run }: SavedRun,
): Promise<Expedition | undefined> {
  return map.origin === 'shipped' ? new Expedition(world, map.name, await travellerOf(tx, player), run) : undefined;
}

/** Enters what a turn earned and spent in the ledger, and keeps the career that it leaves. */
export function book(tx: Transaction, player: Player, { traveller }: Expedition, events: GameEvent[]): void {
  const purse = memberKey(tx.guildId, player.memberId);
  for (const event of events) {
    if (event.kind === 'earned') tx.transfer({ from: MINT, to: purse, amount: event.gold, reason: player.slot });
    if (event.kind === 'bought') tx.transfer({ from: purse, to: MINT, amount: event.price, reason: event.item });
  }
  const { career } = traveller;
  if (!isDeepStrictEqual(career, player.career)) tx.write(PLAYER, player.memberId, { ...player, career });
}
