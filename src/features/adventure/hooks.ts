import type { Mode } from './mode.ts';
import type { Player } from './players.ts';
import type { Viewer } from '../../core/screens/studio.ts';
import type { MapRef } from '../../engine/run/map-name.ts';
import type { Reply } from '../../platform/chat/reply.ts';
import type { Context } from '../../core/context.ts';
import type { Feature } from '../../core/feature.ts';
import type { Services, Session } from '../../core/services.ts';
import { Transaction } from '../../core/transaction.ts';
import type { Move } from '../../engine/combat/move.ts';
import type { Tallies } from '../../engine/achievements.ts';

/** What other features add to the adventure. They declare it beside the rest of their `Feature`. */
export interface AdventureHooks {
  modes?: Mode[];
  /** Called in the commit that wins a run. */
  onWin?(tx: Transaction, player: Player, map: MapRef): Promise<void>;
  /** Whether the member's hero is in use, and so cannot be replaced. */
  holdsHero?(tx: Transaction, memberId: string): Promise<boolean>;
  /** Figures for achievements that are not kept with the career. */
  tallies?(tx: Transaction, memberId: string): Promise<Tallies>;
  /** Its field of `/status`. */
  statusField?(session: Session): Promise<(viewer: Viewer) => StatusField>;
  /** The fight against the clock that the member is in. Of several, that of the feature listed first counts. */
  timedFight?(context: Context): Promise<TimedFight | undefined>;
}

export interface StatusField {
  name: string;
  value: string;
}

/** `/play` and `/attack` put it before the adventure, as a monster will wait. */
export interface TimedFight {
  /** Undefined for a member who is away from it, and may have gone back to their adventure. */
  show(): Promise<Reply> | undefined;
  play(move: Move): Promise<Reply>;
}

export function hooksOf({ services }: { services: Services }): (Feature & AdventureHooks)[] {
  return services.features;
}

export function modesOf(scope: { services: Services }): Mode[] {
  return hooksOf(scope).flatMap(({ modes = [] }) => modes);
}

export async function timedFightOf(context: Context): Promise<TimedFight | undefined> {
  for (const { timedFight } of hooksOf(context.session)) {
    const fight = await timedFight?.(context);
    if (fight) return fight;
  }
  return undefined;
}
