import { chargesAfter, MAX_CHARGES, MOVES, type Move, movesWith, STARTING_CHARGES } from '../combat/move.ts';
import { half, playRound } from '../combat/round.ts';
import type { Character } from '../entities/character.ts';
import type { Refusal } from './action.ts';
import type { Journey } from './journey.ts';
import type { Fight } from './run.ts';

const HABITS: Record<string, Move> = { A: 'attack', G: 'guard', F: 'feint', P: 'power' };

/** The monster in the hero's cell, with the given health or else unhurt. */
export function foeOf({ world, cell }: Journey, health?: number): Character {
  const foe = world.bestiary.create(world.wordAt(cell));
  if (health !== undefined) foe.changeHealth(health - foe.health);
  return foe;
}

/** What a monster adds to its blows in this round. Long fights grow dangerous, except on a first-level map. */
export function furyIn({ world, tuning }: Journey, round: number): number {
  if (world.blueprint.level === 1) return 0;
  return Math.max(0, round - tuning.fury.fromRound + 1) * tuning.fury.damage;
}

/** On a first-level map a monster follows its habits in order and its tell is sure. Later it draws, and may bluff. */
function chooseIntent(
  journey: Journey,
  round: number,
  charges: number,
  sureUntil: number,
): Pick<Fight, 'intent' | 'tell'> {
  const { world, cell } = journey;
  const open = movesWith(charges).filter((move) => move !== 'guard' || furyIn(journey, round) === 0);
  const habits = [...(world.monster(world.wordAt(cell))?.habits ?? 'A')].map(
    (letter) => open.find((move) => move === HABITS[letter]) ?? 'attack',
  );
  if (world.blueprint.level === 1) {
    const intent = habits[(round - 1) % habits.length] ?? 'attack';
    return { intent, tell: [intent] };
  }
  const random = journey.random('intent');
  const intent = random.pick(habits);
  const others = habits.filter((move) => move !== intent);
  const bluff = others.length > 0 && round > sureUntil ? random.pick(others) : intent;
  return { intent, tell: MOVES.filter((move) => move === intent || move === bluff) };
}

/** Starts a fight with the monster in the hero's cell. One that was fled from has recovered. */
export function beginFight(journey: Journey, from: number): void {
  const foe = foeOf(journey);
  journey.events.push({ kind: 'met', monster: foe.type });
  const sureUntil = journey.insight;
  const foeCharges = journey.world.monster(foe.type)?.rank ? MAX_CHARGES : STARTING_CHARGES;
  journey.insight = 0;
  journey.phase = {
    kind: 'fighting',
    from,
    round: 1,
    charges: Math.min(
      MAX_CHARGES,
      journey.gear.reduce((sum, gear) => sum + gear.charges, STARTING_CHARGES),
    ),
    healthBefore: journey.hero.health,
    foeHealth: foe.health,
    foeCharges,
    sureUntil,
    ...chooseIntent(journey, 1, foeCharges, sureUntil),
  };
}

/** Plays the hero's move against the monster's intent. A hero who falls loses, even if the monster falls too. */
export function fightRound(journey: Journey, fight: Fight, move: Move): Refusal | undefined {
  if (!movesWith(fight.charges).includes(move)) return 'no-charge';
  const { hero } = journey;
  const foe = foeOf(journey, fight.foeHealth);
  const blows = playRound(
    { fighter: hero, move },
    { fighter: foe, move: fight.intent, bonus: furyIn(journey, fight.round) },
  );
  journey.events.push({ kind: 'fought', monster: foe.type, hero: blows[0], foe: blows[1] });

  if (hero.isDead) {
    journey.phase = { kind: 'fallen', to: 'monster' };
  } else if (foe.isDead) {
    journey.phase = { kind: 'exploring' };
    journey.clear(journey.cell);
    journey.refresh(journey.tuning.refresh.monster[hero.class]);
  } else {
    const round = fight.round + 1;
    const foeCharges = chargesAfter(fight.intent, fight.foeCharges);
    const charges = chargesAfter(move, fight.charges);
    const next = chooseIntent(journey, round, foeCharges, fight.sureUntil);
    journey.phase = { ...fight, round, charges, foeHealth: foe.health, foeCharges, ...next };
  }
  return undefined;
}

/**
 * The health that fleeing costs: half a plain attack, but never the hero's life. A Queen also drops what Tribute has
 * won her, or she could heal for ever on one rat.
 */
export function fleeingCost(journey: Journey, { healthBefore }: Fight): number {
  const { hero } = journey;
  const blow = half(hero.harmFrom(foeOf(journey).strike()));
  return Math.min(hero.health, blow + Math.max(0, hero.health - healthBefore));
}
