import { isDeepStrictEqual } from 'node:util';
import type { GameEvent } from '../../game/adventure/events.ts';
import { Game } from '../../game/adventure/game.ts';
import { loneMap } from '../../game/adventure/world.ts';
import { Expedition } from '../../game/campaign/expedition.ts';
import { MINT } from '../../store/store.ts';
import { memberKey } from '../documents.ts';
import { PLAYER, type Player, travellerOf } from '../players.ts';
import type { Transaction } from '../transaction.ts';
import { type SavedRun, worldOf } from './runs.ts';

/** The saved run as a game. On a shipped map, where things are won and lost for good, an expedition plays it. */
export async function resume(
  tx: Transaction,
  player: Player,
  { map, run }: SavedRun,
): Promise<{ game: Game; expedition?: Expedition }> {
  const world = await worldOf(tx, map);
  if (map.origin !== 'shipped') return { game: new Game(loneMap(world), run) };
  const expedition = new Expedition(world, map.name, await travellerOf(tx, player), run);
  return { game: expedition.game, expedition };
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
