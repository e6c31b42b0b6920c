// Simulated raiders. Each sees only the open view, and none talks to another.
import { loadContent } from '../../../../src/content/content.ts';
import { movesWith } from '../../../../src/engine/combat/move.ts';
import { Random } from '../../../../src/engine/random.ts';
import { beginRaid, chooseInRaid, joinRaid, openRaidView } from '../../../../src/features/raids/rules/raid.ts';
import { hasFallen } from '../../../../src/features/raids/rules/state.ts';

export const rules = loadContent().raids;

export const ANSWER = { attack: 'guard', guard: 'feint', feint: 'attack', power: 'guard' };

export const masher = (_tell, { charges }, random) => random.pick(movesWith(charges));

/** Follows the crib, spends a charge when it would not be halved and health allows, and slips one time in ten. */
export function reader(tell, raider, random) {
  if (random.roll(10) === 1) return masher(tell, raider, random);
  const isOpen = tell.likely === 'attack' && raider.charges > 0 && raider.health > 12;
  return isOpen ? 'power' : ANSWER[tell.likely];
}

/** Ignores the tell: Power whenever it is charged, and otherwise always the same button. */
export const oneButton =
  (move) =>
  (_tell, { charges }) =>
    charges > 0 ? 'power' : move;

export const partyOf = (classes, boss = 'colossus', seed = 'seed', using = rules) =>
  classes.reduce((raid, heroClass, index) => joinRaid(using, raid, `m${index}`, heroClass), {
    ...beginRaid(using, boss, seed),
    isGathering: false,
  });

function playRaid(classes, boss, player, seed, using = rules) {
  const random = new Random(seed, 'players');
  let raid = partyOf(classes, boss, seed, using);
  while (!raid.result) {
    const { tell, raiders } = openRaidView(using, raid);
    for (const raider of raiders.filter((each) => !hasFallen(each))) {
      raid = chooseInRaid(using, raid, raider.memberId, player(tell, raider, random));
    }
  }
  return raid;
}

const CLASSES = ['warrior', 'wizard', 'queen'];

/** The share of raids won. With no `only`, the classes take turns, beginning with each in turn. */
export function winRate({ size, player, raids, only, bosses = Object.keys(rules.bosses), using = rules }) {
  let won = 0;
  for (let index = 0; index < raids; index++) {
    const classes = Array.from({ length: size }, (_, place) => only ?? CLASSES[(index + place) % CLASSES.length]);
    const boss = bosses[Math.floor(index / CLASSES.length) % bosses.length];
    if (playRaid(classes, boss, player, `raid${index}`, using).result === 'won') won++;
  }
  return won / raids;
}
