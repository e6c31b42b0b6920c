import { chargesAfter, type Move } from '../combat/move.ts';
import { blowOf, half, type Stance } from '../combat/round.ts';
import { embody, STANDARD_SHEETS, STARTING_HEALTH } from '../entities/heroes.ts';
import type { HeroClass } from '../entities/sheet.ts';
import { bossOf, embodyBoss, intentOf, tellOf } from './boss.ts';
import type { RaidRules } from './rules.ts';
import { type Forecast, hasFallen, type Raid, type Raider, type Report } from './state.ts';

/** One raider's part in a round. It begins as a duel with the boss, and the allies then change it. */
interface Exchange<Who = Raider> extends Forecast {
  raider: Who;
  move: Move;
}

type Fighter = Pick<Raider, 'class' | 'health'>;

function bossStance(rules: RaidRules, boss: string, move: Move): Stance {
  return { fighter: embodyBoss(bossOf(rules, boss)), move };
}

function exchangeOf<Who extends Fighter>(raider: Who, move: Move, boss: Stance): Exchange<Who> {
  const stance = { fighter: embody({ name: raider.class, sheet: STANDARD_SHEETS[raider.class] }), move };
  const { dealt, healed } = blowOf(stance, boss);
  return { raider, move, dealt, healed, taken: blowOf(boss, stance).dealt };
}

function sum<T>(items: T[], figureOf: (item: T) => number): number {
  return items.reduce((total, item) => total + figureOf(item), 0);
}

function healthAfter({ raider, taken, healed }: Exchange<Fighter>): number {
  return Math.min(STARTING_HEALTH, raider.health - taken + healed);
}

/** The healing that there was room for. */
function healthGained(exchange: Exchange<Fighter>): number {
  return healthAfter(exchange) - (exchange.raider.health - exchange.taken);
}

/** What a move does with no help from allies, who can only add to the blow and lessen the harm. */
export function forecastOf(rules: RaidRules, boss: string, raider: Fighter, move: Move, bossMove: Move): Forecast {
  const exchange = exchangeOf(raider, move, bossStance(rules, boss, bossMove));
  return { dealt: exchange.dealt, taken: exchange.taken, healed: healthGained(exchange) };
}

function weakestFirst(exchanges: Exchange[]): Exchange[] {
  return exchanges.toSorted((a, b) => healthAfter(a) - healthAfter(b));
}

function powersOf(exchanges: Exchange[], heroClass: HeroClass): Exchange[] {
  return exchanges.filter(({ raider, move }) => raider.class === heroClass && move === 'power');
}

/** Guards halve the blows that fall on the weakest of those who do not guard. A Feint gets round them. */
function cover(rules: RaidRules, exchanges: Exchange[], intent: Move): number {
  if (intent === 'feint') return 0;
  const places = sum(exchanges, ({ raider, move }) => (move === 'guard' ? rules.cover[raider.class] : 0));
  const covered = weakestFirst(exchanges.filter(({ move, taken }) => move !== 'guard' && taken > 0)).slice(0, places);
  const before = sum(covered, ({ taken }) => taken);
  for (const ally of covered) ally.taken = half(ally.taken);
  return before - sum(covered, ({ taken }) => taken);
}

/** Each Fireball opens the boss to the weapons of Warriors and Queens whose blows land. */
function breach({ breach }: RaidRules, exchanges: Exchange[]): number {
  const armed = exchanges.filter(({ raider, dealt }) => raider.class !== 'wizard' && dealt > 0);
  const helped = armed.slice(0, powersOf(exchanges, 'wizard').length * breach.allies);
  for (const ally of helped) ally.dealt += breach.damage;
  return helped.length * breach.damage;
}

/** Each Tribute also heals the Queen's weakest allies, in time to keep them from falling. */
function heal({ tribute }: RaidRules, exchanges: Exchange[]): number {
  for (const queen of powersOf(exchanges, 'queen')) {
    const allies = weakestFirst(exchanges.filter((each) => each !== queen));
    for (const ally of allies.slice(0, tribute.allies)) ally.healed += tribute.health;
  }
  return sum(exchanges, healthGained);
}

/** The raider back on their feet, if they had fallen. */
export function risen(rules: RaidRules, raider: Raider): Raider {
  return hasFallen(raider) ? { ...raider, health: rules.risenHealth } : raider;
}

function afterExchange(exchange: Exchange): Raider {
  const { raider, move, dealt } = exchange;
  return {
    ...raider,
    health: healthAfter(exchange),
    charges: chargesAfter(move, raider.charges),
    choice: undefined,
    last: move,
    fought: raider.fought + 1,
    dealt: raider.dealt + dealt,
  };
}

function resultOf(rules: RaidRules, { health, raiders, round }: Raid): Raid['result'] {
  if (health < 0) return 'won';
  if (raiders.every((raider) => raider.isAway || hasFallen(raider))) return 'wiped';
  return round >= rules.rounds ? 'outlasted' : undefined;
}

/** Lands the boss's move and every choice at once. */
export function playRound(rules: RaidRules, raid: Raid): Raid {
  const move = intentOf(rules, raid);
  const boss = bossStance(rules, raid.boss, move);
  const exchanges = raid.raiders.flatMap((raider) => (raider.choice ? [exchangeOf(raider, raider.choice, boss)] : []));
  const help = {
    covered: cover(rules, exchanges, move),
    breached: breach(rules, exchanges),
    healed: heal(rules, exchanges),
  };
  const raiders = raid.raiders.map((raider) => {
    const exchange = exchanges.find((each) => each.raider === raider);
    return exchange ? afterExchange(exchange) : { ...risen(rules, raider), last: undefined };
  });
  const last: Report = {
    ...help,
    move,
    wasBluff: move !== tellOf(rules, raid).likely,
    dealt: sum(exchanges, ({ dealt }) => dealt),
    taken: sum(exchanges, ({ taken }) => taken),
    fell: raiders.filter(hasFallen).length,
    rose: raid.raiders.filter(hasFallen).length,
  };
  const played = { ...raid, raiders, last, health: raid.health - last.dealt, silences: 0 };
  const result = resultOf(rules, played);
  return result ? { ...played, result } : { ...played, round: raid.round + 1 };
}
