import { oneLine } from '../../chat/escape.ts';
import { MAX_CHOICES } from '../../chat/limits.ts';
import type { Button, Row } from '../../chat/message.ts';
import type { Direction } from '../../game/adventure/geometry.ts';
import type { PlayerView, RiddleView } from '../../game/adventure/view.ts';
import {
  ASK_RESTART,
  CHOOSE,
  HELP,
  OPEN_ANSWER,
  PICK_MAP,
  PLAY_MAP,
  RESTART,
  SPAR_AGAIN,
  STATUS,
  STEP,
} from '../controls.ts';
import { mapTitle } from '../names.ts';
import type { Kit } from '../studio.ts';
import { button } from '../style.ts';
import { momentOf, type Showing } from './showing.ts';

const ARROWS: [Direction, string][] = [
  ['west', '⬅️'],
  ['north', '⬆️'],
  ['south', '⬇️'],
  ['east', '➡️'],
];

function riddleButtons(kit: Kit, showing: Showing, { options }: RiddleView): Button[] {
  const moment = momentOf(showing);
  if (options.length === 0) return [button(kit, 'answer', OPEN_ANSWER.id(moment), { emoji: '💬', style: 'success' })];
  return options.map(({ text, tried }, option) => ({
    id: CHOOSE.id({ ...moment, option }),
    label: oneLine(text) || '…',
    style: 'success',
    disabled: tried,
  }));
}

/** A way that is blocked is grey but can be pressed, so that the player can hear why. */
export function exploringRows(kit: Kit, showing: Showing, view: PlayerView): Row[] {
  const moment = momentOf(showing);
  const { exits, riddle } = view;
  const steps = ARROWS.map(([direction, emoji]) => {
    const isBlocked = exits.some((exit) => exit.direction === direction && exit.refusal);
    return button(kit, direction, STEP.id({ ...moment, direction }), {
      emoji,
      style: isBlocked ? 'secondary' : 'primary',
    });
  });
  if (riddle) return [riddleButtons(kit, showing, riddle), steps];
  return [
    steps,
    [
      button(kit, 'status', STATUS.id({}), { emoji: '📜' }),
      button(kit, 'help', HELP.id({ topic: 'explore' }), { emoji: '❔' }),
      button(kit, 'restart', ASK_RESTART.id(moment), { emoji: '🔄' }),
    ],
  ];
}

function mapMenu(kit: Kit, { destinations }: Showing): Row {
  const options = destinations.slice(0, MAX_CHOICES).map((map) => ({
    value: map.name,
    label: mapTitle(kit, map),
    description: kit.words.say('destination', { state: map.state, origin: map.origin }),
  }));
  return { id: PICK_MAP.id({}), placeholder: kit.words.say('menu-maps'), options };
}

export function endedRows(kit: Kit, showing: Showing): Row[] {
  const { map, game, destinations } = showing;
  const again = RESTART.id(momentOf(showing));
  if (game.outcome === 'fallen') {
    return [[button(kit, 'try-again', again, { emoji: '🔄', style: 'primary' })], mapMenu(kit, showing)];
  }
  const next = destinations.find(
    ({ name, origin, state }) => origin === 'shipped' && state !== 'won' && name !== map.name,
  );
  const onward = next
    ? [button(kit, 'next-map', PLAY_MAP.id({ name: next.name }), { emoji: '🗺️', style: 'success' })]
    : [];
  return [
    [
      ...onward,
      button(kit, 'play-again', again, { emoji: '🔄' }),
      button(kit, 'spar', SPAR_AGAIN.id({}), { emoji: '🥊' }),
    ],
    mapMenu(kit, showing),
  ];
}
