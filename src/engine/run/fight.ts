import { type Blow, chargesAfter, MAX_CHARGES, MOVES, type Move, movesWith, STARTING_CHARGES } from '../combat/move.ts';
import { blowsOf, half } from '../combat/round.ts';
import { fury } from '../effects/catalogue.ts';
import type { Effect, EffectAmounts, Opening } from '../effects/effect.ts';
import type { Character } from '../entities/character.ts';
import type { Refusal } from './action.ts';
import type { Adventurer } from './adventurer.ts';
import type { Run } from './run.ts';
import type { Fight } from './run-state.ts';

const HABITS: Record<string, Move> = { A: 'attack', G: 'guard', F: 'feint', P: 'power' };

/** The word of the monster that is being fought: the story's, or else the one in the party's cell. */
function monsterOf({ world, cell, phase }: Run): string {
  return (phase.kind === 'fighting' && phase.monster) || world.wordAt(cell);
}

/** The monster that is being fought, with the given health or else unhurt. */
export function foeOf(run: Run, health?: number): Character {
  return run.world.bestiary.create(monsterOf(run), health === undefined ? {} : { health });
}

function effectsOfFoe({ world, tuning }: Run): Effect[] {
  return world.hasBluffs ? [fury(tuning.fury)] : [];
}

/** The monster's habits in a round. One that is not open to it becomes an Attack. */
export function habitsIn(run: Run, round: number, charges: number, monster = monsterOf(run)): Move[] {
  const open = effectsOfFoe(run).reduce(
    (moves, effect) => effect.onRoundStart?.(moves, round) ?? moves,
    movesWith(charges),
  );
  return [...(run.world.monster(monster)?.habits ?? 'A')].map(
    (letter) => open.find((move) => move === HABITS[letter]) ?? 'attack',
  );
}

/** On a first-level map a monster follows its habits in order and its tell is sure. Later it draws, and may bluff. */
function chooseIntent(
  run: Run,
  round: number,
  charges: number,
  sureUntil: number,
  monster: string,
): Pick<Fight, 'intent' | 'tell'> {
  const habits = habitsIn(run, round, charges, monster);
  if (!run.world.hasBluffs) {
    const intent = habits[(round - 1) % habits.length] ?? 'attack';
    return { intent, tell: [intent] };
  }
  const random = run.random('intent');
  const intent = random.pick(habits);
  const others = habits.filter((move) => move !== intent);
  const bluff = others.length > 0 && round > sureUntil ? random.pick(others) : intent;
  return { intent, tell: MOVES.filter((move) => move === intent || move === bluff) };
}

/** What a hero would bring to a fight on this floor, with their gear and the potions that they have drunk. */
export function openingOf({ world }: Run, hero: Adventurer, primed: EffectAmounts = hero.primed): Opening {
  const { charges, sureTells } = [...hero.effects, ...world.rulebook.effectsOf(primed)].reduce<Opening>(
    (opening, effect) => effect.onFightStart?.(opening) ?? opening,
    { charges: STARTING_CHARGES, sureTells: 0 },
  );
  return { charges: Math.min(MAX_CHARGES, charges), sureTells: world.hasBluffs ? sureTells : 0 };
}

/** Starts a fight with a story's monster, or else the one in the party's cell. One that was fled from has recovered. */
export function beginFight(run: Run, from: number, monster?: string): void {
  const foe = run.world.bestiary.create(monster ?? run.world.wordAt(run.cell));
  run.tell({ kind: 'met', monster: foe.type });
  const openings = run.heroes.map((hero) => ({ ...openingOf(run, hero), healthBefore: hero.character.health }));
  for (const hero of run.heroes) hero.primed = {};
  const sureUntil = Math.max(...openings.map(({ sureTells }) => sureTells));
  const foeCharges = run.world.monster(foe.type)?.rank ? MAX_CHARGES : STARTING_CHARGES;
  run.phase = {
    kind: 'fighting',
    ...(monster && { monster }),
    from,
    round: 1,
    sides: openings.map(({ charges, healthBefore }) => ({ charges, healthBefore })),
    foeHealth: foe.health,
    foeCharges,
    sureUntil,
    ...chooseIntent(run, 1, foeCharges, sureUntil, foe.type),
  };
}

/** What a hero and the monster would do to each other with these moves. The round and its forecast both ask this. */
export function clashOf(
  run: Run,
  hero: Adventurer,
  move: Move,
  foe: Character,
  foeMove: Move,
  round: number,
): [Blow, Blow] {
  const mine = { fighter: hero.character, move, effects: hero.effects };
  return blowsOf(mine, { fighter: foe, move: foeMove, effects: effectsOfFoe(run) }, round);
}

/** Lands every hero's choice and the monster's intent at once. If the last hero falls, the monster's fall is no win. */
function playChoices(run: Run, fight: Fight): void {
  const foe = foeOf(run, fight.foeHealth);
  const clashes = run.standing.map((hero) => {
    const move = fight.sides[hero.seat]?.choice ?? 'attack';
    return { hero, blows: clashOf(run, hero, move, foe, fight.intent, fight.round) };
  });
  for (const { hero, blows } of clashes) {
    const [given, taken] = blows;
    hero.character.changeHealth(given.healed - taken.dealt);
    foe.changeHealth(taken.healed - given.dealt);
    run.tell({ kind: 'fought', monster: foe.type, hero: given, foe: taken }, hero);
  }

  const { standing } = run;
  if (standing.length === 0) {
    run.phase = { kind: 'fallen', to: 'monster' };
  } else if (foe.isDead) {
    run.phase = { kind: 'exploring' };
    if (fight.monster) run.tell({ kind: 'slain', monster: foe.type });
    else run.clear(run.cell);
    for (const hero of standing) run.give(run.tuning.refresh.monster[hero.character.class], hero);
  } else {
    const round = fight.round + 1;
    const foeCharges = chargesAfter(fight.intent, fight.foeCharges);
    const sides = fight.sides.map(({ choice, charges, healthBefore }) => ({
      charges: choice ? chargesAfter(choice, charges) : charges,
      healthBefore,
    }));
    const next = chooseIntent(run, round, foeCharges, fight.sureUntil, foe.type);
    run.phase = { ...fight, round, sides, foeHealth: foe.health, foeCharges, ...next };
  }
}

/** Takes the actor's secret move. The round is played when every hero who stands has chosen. */
export function chooseMove(run: Run, fight: Fight, choice: Move): Refusal | undefined {
  const { seat } = run.actor;
  if (!movesWith(fight.sides[seat]?.charges ?? 0).includes(choice)) return 'no-charge';
  const chosen = { ...fight, sides: fight.sides.map((side, each) => (each === seat ? { ...side, choice } : side)) };
  if (run.standing.every((hero) => chosen.sides[hero.seat]?.choice)) playChoices(run, chosen);
  else run.phase = chosen;
  return undefined;
}

/**
 * The health that fleeing costs: half a plain attack, but never the hero's life. A Queen also drops what Tribute has
 * won her, or she could heal for ever on one rat.
 */
export function fleeingCost(run: Run, { sides }: Fight, { character, seat }: Adventurer): number {
  const blow = half(character.harmFrom(foeOf(run).strike()));
  const healed = Math.max(0, character.health - (sides[seat]?.healthBefore ?? character.health));
  return Math.min(character.health, blow + healed);
}
