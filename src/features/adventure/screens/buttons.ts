import {
  ASK_RESTART,
  CHOOSE,
  END_PLAY_TEST,
  EXPLORED,
  HELP,
  LEAVE_DAILY,
  OPEN_ANSWER,
  PACK,
  PLAY_MAP,
  RESTART,
  SHARE,
  SHOOT,
  STATUS,
  STEP,
} from '../../../core/controls.ts';
import type { Kit } from '../../../core/screens/studio.ts';
import { button } from '../../../core/screens/style.ts';
import type { RiddleView } from '../../../engine/locations/location.ts';
import type { Direction } from '../../../engine/run/geometry.ts';
import { isVisible, oneLine } from '../../../platform/chat/escape.ts';
import type { Button, Row } from '../../../platform/chat/message.ts';
import type { Terms } from '../rules/campaign-run.ts';
import { mapMenu, travelMenu } from './menus.ts';
import { momentOf, type Showing } from './showing.ts';
import { merchantMenu } from './wares.ts';

const ARROWS: [Direction, string][] = [
  ['west', '⬅️'],
  ['north', '⬆️'],
  ['south', '⬇️'],
  ['east', '➡️'],
];

function leaveButton(kit: Kit, detour: NonNullable<Terms['detour']>): Button {
  return detour === 'daily'
    ? button(kit, 'leave-daily', LEAVE_DAILY.id({}), { emoji: '▶️' })
    : button(kit, 'end-play-test', END_PLAY_TEST.id({}), { emoji: '🧪' });
}

function riddleButtons(kit: Kit, showing: Showing, { options }: RiddleView): Button[] {
  const moment = momentOf(showing);
  if (options.length === 0) return [button(kit, 'answer', OPEN_ANSWER.id(moment), { emoji: '💬', style: 'success' })];
  return options.map(({ text, tried }, option) => ({
    id: CHOOSE.id({ ...moment, option }),
    label: isVisible(text) ? oneLine(text) : '…',
    style: 'success',
    disabled: tried,
  }));
}

/** A way that is blocked is grey but can be pressed, so that the player can hear why. */
export function exploringRows(kit: Kit, showing: Showing): Row[] {
  const moment = momentOf(showing);
  const { exits, offer } = showing.view;
  const steps = ARROWS.map(([direction, emoji]) => {
    const isBlocked = exits.some((exit) => exit.direction === direction && exit.refusal);
    return button(kit, direction, STEP.id({ ...moment, direction }), {
      emoji,
      style: isBlocked ? 'secondary' : 'primary',
    });
  });
  const { world, ammo, pack } = showing.view;
  const shots = ARROWS.map(([direction]) =>
    button(kit, `shoot-${direction}`, SHOOT.id({ ...moment, direction }), { disabled: ammo === 0 }),
  );
  const hasItems = pack.potions.length + pack.gear.length > 0;
  const others = [
    button(kit, 'map', EXPLORED.id({}), { emoji: '🗺️' }),
    ...(hasItems ? [button(kit, 'pack', PACK.id({}), { emoji: '🎒' })] : []),
    button(kit, 'status', STATUS.id({}), { emoji: '📜' }),
    showing.terms.detour === 'play-test'
      ? leaveButton(kit, 'play-test')
      : button(kit, 'help', HELP.id({ topic: 'explore' }), { emoji: '❔' }),
    // Otherwise it is on the Map screen, where it cannot be pressed by mistake.
    ...(exits.every(({ refusal }) => refusal) ? [button(kit, 'restart', ASK_RESTART.id(moment), { emoji: '🔄' })] : []),
  ];
  const here =
    offer?.kind === 'riddle'
      ? riddleButtons(kit, showing, offer.askedIn(kit.words.language))
      : offer?.kind === 'shop' && merchantMenu(kit, showing);
  return [here, steps, world.hasMovers && shots, travelMenu(kit, showing), others].filter(
    (row) => typeof row === 'object',
  );
}

/** The level of the campaign that follows this one, if it is one. */
export function nextLevel({ content }: Kit, { map, terms }: Showing): string | undefined {
  const { campaign } = content.rules;
  return terms.isOwnHero && campaign.includes(map.name) ? campaign[campaign.indexOf(map.name) + 1] : undefined;
}

export function endedRows(kit: Kit, showing: Showing): Row[] {
  const { view, terms, shared, ending } = showing;
  const moment = momentOf(showing);
  const leaving = terms.detour ? [leaveButton(kit, terms.detour)] : [];
  if (ending?.isResult) return [ending.buttons, leaving, mapMenu(kit, showing)];
  const isShareable = !shared && !terms.isSecret;
  if (view.outcome === 'fallen') {
    return [
      [button(kit, 'try-again', RESTART.id(moment), { emoji: '🔄', style: 'primary' }), ...leaving],
      mapMenu(kit, showing),
    ];
  }
  const next = nextLevel(kit, showing);
  const buttons = [
    ...(next ? [button(kit, 'next-level', PLAY_MAP.id({ name: next }), { emoji: '🗺️', style: 'success' })] : []),
    ...(isShareable ? [button(kit, 'share', SHARE.id(moment), { emoji: '📣' })] : []),
    button(kit, 'play-again', RESTART.id(moment), { emoji: '🔄' }),
    ...(ending?.buttons ?? []),
    ...leaving,
  ];
  return [buttons, mapMenu(kit, showing)];
}
