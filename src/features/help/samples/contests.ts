import type { Move } from '../../../engine/combat/move.ts';
import { STANDARD_SHEETS } from '../../../engine/entities/heroes.ts';
import { HERO_CLASSES, type HeroClass } from '../../../engine/entities/sheet.ts';
import { drawBracket, withdraw } from '../../tournaments/rules/bracket.ts';
import { openBracket } from '../../tournaments/rules/tournament.ts';
import { arenaScene } from '../../duels/screens/arena.ts';
import type { BracketScene } from '../../tournaments/picture/scene.ts';
import type { RaidScene } from '../../raids/picture/scene.ts';
import type { FightScene } from '../../../pictures/scene.ts';
import { raidScene } from '../../raids/screens/picture.ts';
import type { Viewer } from '../../../core/screens/studio.ts';
import { bracketScene } from '../../tournaments/screens/bracket-scene.ts';
import * as duels from '../../duels/rules/duel.ts';
import * as raids from '../../raids/rules/raid.ts';

function taken<State extends object>(result: State | string): State {
  if (typeof result === 'string') throw new Error(`A sample's move was refused: ${result}`);
  return result;
}

function classAt(index: number): HeroClass {
  return HERO_CLASSES[index % HERO_CLASSES.length] ?? 'warrior';
}

/** Guard has just beaten Attack, and one side has chosen again. */
export function sampleDuel(viewer: Viewer): FightScene {
  const names = viewer.words.items('help-names');
  let duel = duels.beginDuel(duels.forBoth((seat) => ({ name: names[seat] ?? '', sheet: STANDARD_SHEETS[classAt(2 * seat)] })));
  duel = taken(duels.choose(duel, 0, 'guard'));
  duel = taken(duels.choose(duel, 1, 'attack'));
  duel = taken(duels.choose(duel, 0, 'power'));
  return arenaScene(viewer, { id: 'sample', duel: duels.openView(duel), isLive: true });
}

/** Five raiders in the second round, of whom two have chosen. */
export function sampleRaid(viewer: Viewer): RaidScene {
  const rules = viewer.content.raids;
  const moves: Move[] = ['guard', 'power', 'attack', 'feint', 'attack'];
  let raid = { ...raids.beginRaid(rules, 'colossus', 'sample'), isGathering: false };
  for (const index of moves.keys()) raid = taken(raids.join(rules, raid, `${index}`, classAt(index)));
  for (const [index, move] of moves.entries()) raid = taken(raids.choose(rules, raid, `${index}`, move));
  for (const memberId of ['0', '3']) raid = taken(raids.choose(rules, raid, memberId, 'guard'));
  return raidScene(viewer, raids.openView(rules, raid));
}

/** Six entrants, at the semi-finals. */
export function sampleBracket(viewer: Viewer): BracketScene {
  const pace = { now: 0, openingMs: 0, turnMs: 0 };
  const entrants = viewer.words
    .items('help-names')
    .map((name, seed) => ({ who: { memberId: `${seed}`, name }, class: classAt(seed), hasLeft: false }));
  let bracket = drawBracket(entrants, pace);
  for (const loser of [3, 5]) bracket = withdraw(bracket, loser, pace);
  return bracketScene(viewer, openBracket(bracket));
}
