import { MOVES, type Move } from '../../engine/combat/move.ts';
import type { Blow } from '../../engine/combat/round.ts';
import type { Sheet } from '../../engine/entities/sheet.ts';
import type { Contender, FightScene } from '../../pictures/scene.ts';
import type { Button } from '../../platform/chat/message.ts';
import type { Viewer } from './studio.ts';
import { button, lines, MOVE_EMOJI } from './style.ts';

const LOW_SHARE = 0.25;
const BAR_LENGTH = 10;

export function conditionOf(health: number, max: number): Contender['state'] {
  if (health < 0) return 'fallen';
  return health <= max * LOW_SHARE ? 'low' : 'well';
}

/** "Health 50/50", or "Fallen". A fighter at exactly 0 still stands. */
export function healthLine({ words }: Viewer, health: number, max: number): string {
  return health < 0 ? words.say('battle-fallen') : words.say('health', { value: health, max });
}

/** Health and charges, with a bar of its own where there is no picture. */
export function gauge(viewer: Viewer, health: number, max: number, charges: number, withBar: boolean): string {
  if (health < 0) return `💀 ${healthLine(viewer, health, max)}`;
  const filled = Math.ceil((health / max) * BAR_LENGTH);
  const bar = withBar ? `\`${'█'.repeat(filled)}${'░'.repeat(BAR_LENGTH - filled)}\` ` : '';
  return `${bar}${healthLine(viewer, health, max)} · ${viewer.words.say('charges', { charges })}`;
}

/** One side of the fight picture, less its name and looks. `given` and `taken` are the last round's blows. */
export function contenderOf(
  viewer: Viewer,
  health: number,
  max: number,
  charges: number,
  given?: Blow,
  taken?: Blow,
): Omit<Contender, 'name' | 'looks'> {
  const last = given &&
    taken && { move: given.move, label: moveName(viewer, given.move), lost: taken.dealt, healed: given.healed };
  return { health: { value: health, max }, state: conditionOf(health, max), charges, last };
}

/** The fight picture, for a screen reader. */
export function fightAlt(viewer: Viewer, { left, right, bubble }: FightScene): string {
  const side = ({ name, health }: Contender): string =>
    `${name.text} (${healthLine(viewer, health.value, health.max)})`;
  const said = bubble.kind === 'tell' ? bubble.text : bubble.text.text;
  return viewer.words.say('fight-alt', { left: side(left), right: side(right), said });
}

export function statisticLines({ words }: Viewer, { strength, intelligence, armour }: Sheet): string {
  return lines(
    words.say('strength', { strength }),
    words.say('intelligence', { intelligence }),
    words.say('armour', { armour }),
  );
}

export function moveName({ words }: Viewer, move: Move): string {
  return words.say(`button-${move}`);
}

export function moveButtons(viewer: Viewer, idOf: (move: Move) => string, hasCharge: boolean): Button[] {
  return MOVES.map((move) =>
    button(viewer, move, idOf(move), {
      emoji: MOVE_EMOJI[move],
      style: 'primary',
      disabled: move === 'power' && !hasCharge,
    }),
  );
}
