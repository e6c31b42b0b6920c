import type { Content } from '../../../content/content.ts';
import type { Viewer } from '../../../core/screens/studio.ts';
import { HERO_CLASSES } from '../../../engine/entities/sheet.ts';
import type { Departure } from '../../../pictures/scene.ts';
import type { Message } from '../../../platform/chat/message.ts';
import { portraitOf } from './names.ts';
import { eventsShown, type ShownRun } from './shown-run.ts';

const FILE = 'departure.gif';

/** Everyone who ships with the game and can fall, so that their animations can be made ahead of time. */
export function everyDeparture({ creatures }: Content): Departure[] {
  return [
    ...[...creatures.values()].map(({ portrait, monster }) => ({ monster: { ...portrait, rank: monster.rank } })),
    ...HERO_CLASSES.map((hero) => ({ hero })),
    { mover: 'prowler' },
    { mover: 'spitter' },
  ];
}

function departureIn(viewer: Viewer, shown: ShownRun): Departure | undefined {
  const { view } = shown;
  const { outcome } = view;
  if (outcome === 'fallen') return { hero: view.hero.class };
  for (const event of eventsShown(shown)) {
    if (event.kind === 'cleared' && view.world.monster(event.word))
      return { monster: portraitOf(viewer, view.world, event.word) };
    if (event.kind === 'slain') return { monster: portraitOf(viewer, view.worldOf(event), event.monster) };
    if (event.kind === 'hit' && (event.what === 'prowler' || event.what === 'spitter')) return { mover: event.what };
  }
  return undefined;
}

/** Adds the animation of whoever fell in the last turn, if it is ready. An answer never waits for one. */
export function withDeparture(viewer: Viewer, shown: ShownRun, message: Message): Message {
  const who = message.files && departureIn(viewer, shown);
  const bytes = who && viewer.departure(who);
  if (!bytes) return message;
  return {
    ...message,
    embeds: message.embeds.map((embed) => ({ ...embed, thumbnail: FILE })),
    files: [
      ...(message.files ?? []),
      { name: FILE, bytes, alt: viewer.words.say('departure-alt', { who: 'hero' in who ? 'hero' : 'foe' }) },
    ],
  };
}
