import { z } from 'zod';
import type { Move } from '../../../engine/combat/move.ts';
import { STANDARD_SHEETS } from '../../../engine/entities/heroes.ts';
import { HERO_CLASSES } from '../../../engine/entities/sheet.ts';
import { beginDuel, choose, concede, type Duel, type DuelRefusal, forBoth, timeOut } from '../../duels/index.ts';
import { type Bout, boutSchema, isLive, victorOf } from './bout.ts';
import { placeOf } from './standing.ts';

export const MIN_ENTRANTS = 2;
export const MAX_ENTRANTS = 32;

/** How many tiers a knockout of so many entrants has, the final included. */
export function tiersFor(entrants: number): number {
  return Math.ceil(Math.log2(entrants));
}

/**
 * The seeds, counted from 0, in the order of the first tier's seats. The best two can meet only in the final, the best
 * four only in the semi-finals, and so on. The empty seats, which are null, face the best.
 */
export function seatingFor(entrants: number): (number | null)[] {
  let order = [0];
  while (order.length < entrants) {
    const last = 2 * order.length - 1;
    order = order.flatMap((seed) => [seed, last - seed]);
  }
  return order.map((seed) => (seed < entrants ? seed : null));
}

export const entrantSchema = z.object({
  /** Missing once the member has been erased. */
  who: z.object({ memberId: z.string(), name: z.string() }).optional(),
  class: z.enum(HERO_CLASSES),
  hasLeft: z.boolean(),
});
export type Entrant = z.infer<typeof entrantSchema>;

export const bracketSchema = z.object({
  /** Best first: an entrant's index is their seed. */
  entrants: z.array(entrantSchema),
  /** The tiers that have begun. Players know them as rounds, a word that a duel has taken already. */
  tiers: z.array(z.array(boutSchema)),
  /** Counts the turns begun in all bouts, so that one shared button can say which turn of each it was drawn for. */
  beat: z.int(),
});
export type Bracket = z.infer<typeof bracketSchema>;

/** The time, and how long a bout's first turn and its others last. */
export interface Pace {
  now: number;
  openingMs: number;
  turnMs: number;
}

function withTier(bracket: Bracket, seating: (number | null)[], { now, openingMs }: Pace): Bracket {
  const beat = bracket.beat + 1;
  const tier = Array.from({ length: seating.length / 2 }, (_, index): Bout => {
    const seeds = forBoth((seat) => {
      const seed = seating[2 * index + seat] ?? null;
      return seed === null || bracket.entrants[seed]?.hasLeft ? null : seed;
    });
    const [first, second] = seeds.map((seed) => {
      const entrant = seed === null ? undefined : bracket.entrants[seed];
      return entrant && { name: entrant.class, sheet: STANDARD_SHEETS[entrant.class] };
    });
    const duel = first && second && beginDuel([first, second]);
    return { seeds, duel, beat, turnBegan: now, turnEnds: now + openingMs };
  });
  return { ...bracket, beat, tiers: [...bracket.tiers, tier] };
}

/** Begins the next tier once this one is decided, and the one after it if that has only byes. */
function carriedOn(bracket: Bracket, pace: Pace): Bracket {
  const tier = bracket.tiers.at(-1) ?? [];
  if (tier.length <= 1 || tier.some(isLive)) return bracket;
  return carriedOn(withTier(bracket, tier.map(victorOf), pace), pace);
}

function withBouts(bracket: Bracket, pace: Pace, change: (bout: Bout, beat: number) => Bout): Bracket {
  const tier = (bracket.tiers.at(-1) ?? []).map((bout) => change(bout, bracket.beat + 1));
  const beat = Math.max(bracket.beat, ...tier.map((bout) => bout.beat));
  return carriedOn({ ...bracket, beat, tiers: [...bracket.tiers.slice(0, -1), tier] }, pace);
}

function played(bout: Bout, duel: Duel, beat: number, { now, turnMs }: Pace): Bout {
  const isSameTurn = duel.round === bout.duel?.round && !duel.result;
  return isSameTurn ? { ...bout, duel } : { ...bout, duel, beat, turnBegan: now, turnEnds: now + turnMs };
}

/** Seats the entrants, who are given best first, and begins the first tier. */
export function drawBracket(entrants: Entrant[], pace: Pace): Bracket {
  return withTier({ entrants, tiers: [], beat: 0 }, seatingFor(entrants.length), pace);
}

/** Locks in an entrant's move, unless their turn began after the `beat` that their button was drawn at. */
export function chooseInBout(
  bracket: Bracket,
  { seed, move, beat }: { seed: number; move: Move; beat: number },
  pace: Pace,
): Bracket | DuelRefusal | 'stale' {
  const place = placeOf(bracket, seed);
  if (!place?.bout.duel || !isLive(place.bout)) return 'over';
  if (beat < place.bout.beat) return 'stale';
  const duel = choose(place.bout.duel, place.seat, move);
  if (typeof duel === 'string') return duel;
  return withBouts(bracket, pace, (bout, next) => (bout === place.bout ? played(bout, duel, next, pace) : bout));
}

/** Ends each turn whose time is up, as a duel would. */
export function timeOutBouts(bracket: Bracket, missedMove: Move, pace: Pace): Bracket {
  const { now } = pace;
  return withBouts(bracket, pace, (bout, next) => {
    if (!bout.duel || !isLive(bout) || bout.turnEnds > now) return bout;
    return played(bout, timeOut(bout.duel, missedMove), next, pace);
  });
}

/** Takes an entrant out. They yield the bout that they are in, or leave their seat in the next one empty. */
export function withdraw(bracket: Bracket, seed: number, pace: Pace): Bracket {
  const entrants = bracket.entrants.map((entrant, each) => (each === seed ? { ...entrant, hasLeft: true } : entrant));
  const place = placeOf(bracket, seed);
  return withBouts({ ...bracket, entrants }, pace, (bout, next) =>
    bout === place?.bout && bout.duel && isLive(bout) ? played(bout, concede(bout.duel, place.seat), next, pace) : bout,
  );
}
