import { PICK_MAP, TRAVEL } from '../controls.ts';
import type { Viewer } from '../../../core/screens/studio.ts';
import { cellName } from '../../../engine/run/geometry.ts';
import type { Waypoint } from '../../../engine/run/view.ts';
import { clip, oneLine } from '../../../platform/chat/escape.ts';
import { MAX_CHOICES } from '../../../platform/chat/limits.ts';
import type { Select, SelectOption } from '../../../platform/chat/message.ts';
import { describeCell, stepsTo } from './bearings.ts';
import { mapTitle } from './names.ts';
import { momentOf, type ShownRun } from './shown-run.ts';
import { emojiOf } from './text-board.ts';

const MAX_WAYPOINTS = 12;

export function mapMenu(viewer: Viewer, { destinations }: ShownRun): Select {
  const options = destinations.slice(0, MAX_CHOICES).map((map) => ({
    value: map.name,
    label: mapTitle(viewer, map),
    description: viewer.words.say('destination', { state: map.state, origin: map.isShipped ? 'shipped' : 'server' }),
  }));
  return {
    id: PICK_MAP.id({}),
    placeholder: viewer.words.say(destinations.length > MAX_CHOICES ? 'menu-maps-more' : 'menu-maps'),
    options,
  };
}

function waypointOption(viewer: Viewer, { view }: ShownRun, { cell, steps, place, isRisky }: Waypoint): SelectOption {
  const { words } = viewer;
  const { world, hero } = view;
  const stamina = steps * hero.stepCost;
  const where = stepsTo(viewer, world.offset(view.here, cell));
  const warning = isRisky ? 'danger' : stamina > hero.stamina ? 'tiring' : 'none';
  const description = words.say('travel-cost', { where, steps, stamina, warning });
  // The fog's edge may be a landmark too, and values have to differ.
  if (!place) return { value: `${cell}:fog`, label: words.say('travel-explore'), description, emoji: '🌫️' };
  const label = words.say('travel-place', {
    place: oneLine(describeCell(viewer, world, place)),
    cell: cellName(place.position),
  });
  const emoji = emojiOf(viewer, world, world.blueprint.theme, place.word);
  return { value: `${cell}`, label: clip(label.charAt(0).toUpperCase() + label.slice(1), 100), description, emoji };
}

/** Goals first, then the way into the fog, then the rest. Undefined if there is nowhere to go. */
export function travelMenu(viewer: Viewer, shown: ShownRun): Select | undefined {
  const { waypoints } = shown.view;
  const goals = waypoints.filter(({ place }) => place?.isGoal).slice(0, MAX_WAYPOINTS);
  const others = waypoints.filter(({ place }) => place && !place.isGoal).slice(0, MAX_WAYPOINTS);
  const options = [...goals, ...waypoints.filter(({ place }) => !place), ...others].map((each) =>
    waypointOption(viewer, shown, each),
  );
  if (options.length === 0) return undefined;
  return { id: TRAVEL.id(momentOf(shown)), placeholder: viewer.words.say('menu-travel'), options };
}
