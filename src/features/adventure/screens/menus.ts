import { PICK_MAP, TRAVEL } from '../../../core/controls.ts';
import type { Kit } from '../../../core/screens/studio.ts';
import { cellName } from '../../../engine/run/geometry.ts';
import type { Waypoint } from '../../../engine/run/view.ts';
import { clip, oneLine } from '../../../platform/chat/escape.ts';
import { MAX_CHOICES } from '../../../platform/chat/limits.ts';
import type { Select, SelectOption } from '../../../platform/chat/message.ts';
import { describeCell, stepsTo } from './bearings.ts';
import { mapTitle } from './names.ts';
import { momentOf, type Showing } from './showing.ts';
import { emojiOf } from './text-board.ts';

const MAX_WAYPOINTS = 12;

export function mapMenu(kit: Kit, { destinations }: Showing): Select {
  const options = destinations.slice(0, MAX_CHOICES).map((map) => ({
    value: map.name,
    label: mapTitle(kit, map),
    description: kit.words.say('destination', { state: map.state, origin: map.isShipped ? 'shipped' : 'server' }),
  }));
  return {
    id: PICK_MAP.id({}),
    placeholder: kit.words.say(destinations.length > MAX_CHOICES ? 'menu-maps-more' : 'menu-maps'),
    options,
  };
}

function waypointOption(kit: Kit, { view }: Showing, { cell, steps, place, isRisky }: Waypoint): SelectOption {
  const { words } = kit;
  const { world, hero } = view;
  const stamina = steps * hero.stepCost;
  const where = stepsTo(kit, world.offset(view.here, cell));
  const warning = isRisky ? 'danger' : stamina > hero.stamina ? 'tiring' : 'none';
  const description = words.say('travel-cost', { where, steps, stamina, warning });
  // The fog's edge may be a landmark too, and values have to differ.
  if (!place) return { value: `${cell}:fog`, label: words.say('travel-explore'), description, emoji: '🌫️' };
  const label = words.say('travel-place', {
    place: oneLine(describeCell(kit, world, place)),
    cell: cellName(place.position),
  });
  const emoji = emojiOf(kit, world, world.blueprint.theme, place.word);
  return { value: `${cell}`, label: clip(label.charAt(0).toUpperCase() + label.slice(1), 100), description, emoji };
}

/** Goals first, then the way into the fog, then the rest. Undefined if there is nowhere to go. */
export function travelMenu(kit: Kit, showing: Showing): Select | undefined {
  const { waypoints } = showing.view;
  const goals = waypoints.filter(({ place }) => place?.isGoal).slice(0, MAX_WAYPOINTS);
  const others = waypoints.filter(({ place }) => place && !place.isGoal).slice(0, MAX_WAYPOINTS);
  const options = [...goals, ...waypoints.filter(({ place }) => !place), ...others].map((each) =>
    waypointOption(kit, showing, each),
  );
  if (options.length === 0) return undefined;
  return { id: TRAVEL.id(momentOf(showing)), placeholder: kit.words.say('menu-travel'), options };
}
