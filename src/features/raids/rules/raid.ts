import type { RaidRules } from '../../../content/raids.ts';
import { type Move, movesWith, STARTING_CHARGES } from '../../../engine/combat/move.ts';
import { STARTING_HEALTH } from '../../../engine/entities/heroes.ts';
import { HERO_CLASSES, type HeroClass } from '../../../engine/entities/sheet.ts';
import { bossOf, scaled, tellOf } from './boss.ts';
import { playRaidRound, risen } from './round.ts';
import { hasFallen, MAX_RAIDERS, type OpenRaid, type Raid, type Raider } from './state.ts';

/** Why a move was not taken. */
export type MoveRefusal = 'fallen' | 'chosen' | 'no-charge';

/** A raid that nobody has joined yet. */
export function beginRaid(rules: RaidRules, boss: string, seed: string): Raid {
  const { health } = bossOf(rules, boss);
  return { boss, seed, health, maxHealth: health, round: 1, isGathering: true, silences: 0, raiders: [] };
}

/** The member's place in the party, if they have one. */
export function raiderOf<T extends { memberId: string }>(
  { raiders }: { raiders: T[] },
  memberId: string,
): T | undefined {
  return raiders.find((raider) => raider.memberId === memberId);
}

function scarcestClass({ raiders }: Raid): HeroClass {
  const count = (wanted: HeroClass): number => raiders.filter((each) => each.class === wanted && !each.isAway).length;
  return HERO_CLASSES.reduce((scarcest, each) => (count(each) < count(scarcest) ? each : scarcest));
}

function withPresent(rules: RaidRules, raid: Raid, raider: Raider): Raid {
  const raiders = raid.raiders.map((each) => (each.memberId === raider.memberId ? { ...raider, isAway: false } : each));
  return scaled(rules, { ...raid, raiders });
}

/** Adds a member, or brings back one who is away. With no class of their own, they take the one the party lacks most. */
export function joinRaid(
  rules: RaidRules,
  raid: Raid,
  memberId: string,
  heroClass?: HeroClass,
  name?: string,
): Raid | 'full' {
  const known = raiderOf(raid, memberId);
  if (known) return known.isAway ? withPresent(rules, raid, known) : raid;
  if (raid.raiders.length >= MAX_RAIDERS) return 'full';
  const fresh = { health: STARTING_HEALTH, charges: STARTING_CHARGES, isAway: false, fought: 0, dealt: 0 };
  const raider = { memberId, name, class: heroClass ?? scarcestClass(raid), isStandIn: !heroClass, ...fresh };
  const raiders = [...raid.raiders, raider];
  return scaled(rules, { ...raid, raiders, isGathering: raid.isGathering && raiders.length < MAX_RAIDERS });
}

function isAwaited(raider: Raider): boolean {
  return !raider.choice && !raider.isAway && !hasFallen(raider);
}

function playedIfReady(rules: RaidRules, raid: Raid): Raid {
  const isReady = raid.raiders.some(({ choice }) => choice) && !raid.raiders.some(isAwaited);
  return isReady && !raid.isGathering ? playRaidRound(rules, raid) : raid;
}

/** Stops waiting for more members. Only the first of the party, who called the boss, may. */
export function endGathering(rules: RaidRules, raid: Raid, memberId: string): Raid | 'not-caller' {
  if (!raid.isGathering) return raid;
  return raid.raiders[0]?.memberId === memberId ? playedIfReady(rules, { ...raid, isGathering: false }) : 'not-caller';
}

/** Locks in a raider's move, and plays the round if it was the last one awaited. */
export function chooseInRaid(rules: RaidRules, raid: Raid, memberId: string, move: Move): Raid | MoveRefusal {
  const raider = raiderOf(raid, memberId);
  if (!raider) throw new RangeError('Only a raider can choose');
  if (hasFallen(raider)) return 'fallen';
  if (raider.choice) return 'chosen';
  if (!movesWith(raider.charges).includes(move)) return 'no-charge';
  return playedIfReady(rules, withPresent(rules, raid, { ...raider, choice: move }));
}

/** Plays the round without those who have not chosen. If nobody has, the fallen rise and the round stays open. */
export function timeOutRaid(rules: RaidRules, waiting: Raid): Raid {
  const raid = { ...waiting, isGathering: false };
  if (raid.raiders.some(({ choice }) => choice)) {
    const raiders = raid.raiders.map((raider) => (isAwaited(raider) ? { ...raider, isAway: true } : raider));
    return playRaidRound(rules, scaled(rules, { ...raid, raiders }));
  }
  const silences = raid.silences + 1;
  if (silences >= rules.silentTurns) return { ...raid, result: 'abandoned' };
  return { ...raid, silences, raiders: raid.raiders.map((raider) => risen(rules, raider)) };
}

/** The raid as if the member had never been in it, but for the damage that they did. */
export function withoutRaider(rules: RaidRules, raid: Raid, memberId: string): Raid {
  const rest = { ...raid, raiders: raid.raiders.filter((raider) => raider.memberId !== memberId) };
  if (raid.result) return rest;
  return rest.raiders.length === 0 ? { ...rest, result: 'abandoned' } : playedIfReady(rules, scaled(rules, rest));
}

/** Leaves out the seed and what each raider has chosen. */
export function openRaidView(rules: RaidRules, raid: Raid): OpenRaid {
  const { seed: _, raiders, ...rest } = raid;
  const open = raiders.map(({ choice, ...raider }) => ({ ...raider, hasChosen: choice !== undefined }));
  return { ...rest, raiders: open, tell: tellOf(rules, raid) };
}
