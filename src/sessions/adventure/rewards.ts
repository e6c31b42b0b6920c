import type { Content } from '../../content/content.ts';
import { CellSet } from '../../game/adventure/cell-set.ts';
import type { GameEvent } from '../../game/adventure/events.ts';
import { MINT } from '../../store/store.ts';
import { memberKey } from '../documents.ts';
import { PLAYER, type Player } from '../players.ts';
import type { Transaction } from '../transaction.ts';
import type { SavedRun } from './runs.ts';

function goldIn({ creatures, rules }: Content, word: string): number {
  if (word === 'crystal' || word === 'riddle' || word === 'chest') return rules.tuning.gold[word];
  return creatures.get(word)?.gold ?? 0;
}

/** Gives what a turn on a shipped map has earned for good. A cell pays once, however often the level is tried. */
export function reward(tx: Transaction, player: Player, { map, run, events }: SavedRun): GameEvent[] {
  if (map.origin !== 'shipped') return [];
  const paid = new CellSet(player.paid[map.name]);
  let gold = 0;
  for (const event of events) {
    if (event.kind !== 'cleared' || paid.has(event.cell)) continue;
    paid.add(event.cell);
    gold += goldIn(tx.services.content, event.word);
  }
  const isFirstWin = run.phase.kind === 'won' && !player.won.includes(map.name);
  if (gold === 0 && !isFirstWin) return [];
  tx.transfer({ from: MINT, to: memberKey(tx.guildId, player.memberId), amount: gold, reason: map.name });
  tx.write(PLAYER, player.memberId, {
    ...player,
    paid: { ...player.paid, [map.name]: paid.pack() },
    won: isFirstWin ? [...player.won, map.name] : player.won,
  });
  return gold > 0 ? [{ kind: 'paid', gold }] : [];
}
