import type { Content } from '../../../content/content.ts';
import type { Kit } from '../../../core/screens/studio.ts';
import { HERO_CLASSES } from '../../../engine/entities/sheet.ts';
import type { Departure } from '../../../pictures/scene.ts';
import type { Message } from '../../../platform/chat/message.ts';
import { portraitOf } from './names.ts';
import { eventsShown, type Showing } from './showing.ts';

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

function departureIn(kit: Kit, showing: Showing): Departure | undefined {
  const { view } = showing;
  const { outcome } = view;
  if (outcome === 'fallen') return { hero: view.hero.class };
  for (const event of eventsShown(showing)) {
    if (event.kind === 'cleared' && view.world.monster(event.word))
      return { monster: portraitOf(kit, view.world, event.word) };
    if (event.kind === 'hit' && (event.what === 'prowler' || event.what === 'spitter')) return { mover: event.what };
  }
  return undefined;
}

/** Adds the animation of whoever fell in the last turn, if it is ready. An answer never waits for one. */
export function withDeparture(kit: Kit, showing: Showing, message: Message): Message {
  const who = message.files && departureIn(kit, showing);
  const bytes = who && kit.departure(who);
  if (!bytes) return message;
  return {
    ...message,
    embeds: message.embeds.map((embed) => ({ ...embed, thumbnail: FILE })),
    files: [
      ...(message.files ?? []),
      { name: FILE, bytes, alt: kit.words.say('departure-alt', { who: 'hero' in who ? 'hero' : 'foe' }) },
    ],
  };
}
