import type { Viewer } from '../../../core/screens/studio.ts';
import { lines } from '../../../core/screens/style.ts';
import type { GameEvent } from '../../../engine/run/events.ts';
import { clip, escapeText } from '../../../platform/chat/escape.ts';
import { gainsLine } from './gains.ts';
import { isOwnMonster, nameOf } from './names.ts';
import { eventsShown, type ShownRun } from './shown-run.ts';

/** Without embeds, this leaves a plain message room for the board. */
const PLAIN_STORY_LENGTH = 500;

/** A map's opening or closing lines: its author's, a shipped level's from the catalogue, or the general ones. */
export function mapStory(
  { words, allowed }: Viewer,
  { map, terms, view }: ShownRun,
  part: 'intro' | 'victory',
): string {
  const own = view.world.blueprint.story[part];
  if (own) return allowed.embeds ? escapeText(own) : clip(escapeText(own), PLAIN_STORY_LENGTH);
  const id = `level-${map.name}.${part}`;
  return words.say(terms.isShipped && words.has(id) ? id : `story-${part}`, {
    name: escapeText(view.hero.name),
  });
}

/** An event as a sentence of the story. Those that the figures say well enough have none. */
function tell(viewer: Viewer, shown: ShownRun, event: GameEvent): string | undefined {
  const { words } = viewer;
  const { events, view } = shown;
  const { world, turn } = view;
  const vary = (id: string, values = {}): string => words.vary(`story-${id}`, turn, values);
  const foe = (word: string): string => escapeText(nameOf(viewer, world, word));
  const aboutFoe = (what: string, word: string): string => {
    const own = `monster-${word}.${what}`;
    return words.has(own) && !isOwnMonster(world, word) ? words.say(own) : vary(what, { foe: foe(word) });
  };
  switch (event.kind) {
    case 'began':
      return mapStory(viewer, shown, 'intro');
    case 'stepped':
      if (events.length > 1 || view.outcome) return undefined;
      return vary(event.wrapped ? 'wrapped' : `step-${world.blueprint.theme}`, {
        direction: words.say(`way-${event.direction}`),
      });
    case 'travelled':
      // Whatever ended the walk has a sentence of its own.
      if (events.some(({ kind }) => kind !== 'travelled' && kind !== 'stepped') || view.outcome) return undefined;
      return vary('travelled', { steps: event.steps, halt: event.halt ?? 'none' });
    case 'cleared':
      return world.monster(event.word) ? aboutFoe('slain', event.word) : vary(event.word);
    case 'hurt':
      return event.by === 'exhaustion' || event.by === 'riddle' ? vary(`hurt-${event.by}`) : undefined;
    case 'rested':
      return vary(event.first ? 'camp' : 'camp-again');
    case 'barred':
      return vary('barred', { tasks: event.tasksLeft });
    case 'teleported':
    case 'asked':
    case 'greeted':
    case 'caught':
    case 'pressed':
      return vary(event.kind, event);
    case 'met':
    case 'fled':
      return aboutFoe(event.kind, event.monster);
    case 'fought': {
      const { hero, foe: reply } = event;
      const damage = vary('damage', { dealt: hero.dealt, taken: reply.dealt, healed: hero.healed });
      return `${vary(`${hero.move}-${reply.move}`, { foe: foe(event.monster) })} ${damage}`;
    }
    case 'shot':
      return events.some(({ kind }) => kind === 'hit')
        ? undefined
        : vary('missed', { direction: words.say(`way-${event.direction}`) });
    case 'hit':
    case 'collided':
      return vary(`${event.kind}-${event.what}`);
    case 'bought': {
      const { gear, worn } = view.pack;
      const isSpare = gear.includes(event.item) && !worn.includes(event.item);
      return vary(isSpare ? 'bought-spare' : 'bought', { item: words.say(`item-${event.item}`), worn: worn.length });
    }
    case 'found':
    case 'left':
    case 'drank':
    case 'wore':
      return vary(event.kind, { item: words.say(`item-${event.item}`) });
    default:
      return undefined;
  }
}

/** What deserves a line of its own. */
function announce({ words }: Viewer, event: GameEvent): string | undefined {
  if (event.kind === 'cheered') return `🎯 **${words.say(`cheer-${event.for}`, event)}**`;
  if (event.kind === 'levelled') return words.say('story-levelled', event);
  if (event.kind !== 'achieved') return undefined;
  return words.say('story-achieved', { achievement: words.say(`achievement-${event.id}`) });
}

/** The last turn in a line or two, or why the last press did nothing. */
export function storyOf(viewer: Viewer, shown: ShownRun): string {
  const { refusal, view } = shown;
  const events = eventsShown(shown);
  return lines(
    [...new Set(events.flatMap((event) => tell(viewer, shown, event) ?? []))].join(' '),
    gainsLine(viewer, shown),
    ...events.map((event) => announce(viewer, event)),
    refusal && `⚠️ ${viewer.words.say(`run-refusal-${refusal}`, { theme: view.world.blueprint.theme })}`,
  );
}
