import { escapeText } from '../../chat/escape.ts';
import type { GameEvent } from '../../game/adventure/events.ts';
import { nameOf } from '../names.ts';
import type { BoardScene } from '../pictures/scene.ts';
import type { Kit } from '../studio.ts';
import { lines } from '../style.ts';
import type { Showing } from './showing.ts';

/** A map's opening or closing lines: its author's, a shipped level's from the catalogue, or the general ones. */
export function mapStory({ words }: Kit, { map, game }: Showing, part: 'intro' | 'victory'): string {
  const own = game.journey.world.blueprint.story[part];
  if (own) return escapeText(own);
  const id = `level-${map.name}.${part}`;
  return words.say(map.origin === 'shipped' && words.has(id) ? id : `story-${part}`, {
    name: escapeText(game.journey.hero.name),
  });
}

function tell(kit: Kit, showing: Showing, event: GameEvent): string | undefined {
  const { words } = kit;
  const { world, turn } = showing.game.journey;
  const foe = (word: string): string => escapeText(nameOf(kit, world, word));
  switch (event.kind) {
    case 'began':
      return mapStory(kit, showing, 'intro');
    case 'stepped': {
      const direction = words.say(`way-${event.direction}`);
      return showing.events.length === 1
        ? words.vary(`story-step-${world.blueprint.theme}`, turn, { direction })
        : undefined;
    }
    case 'cleared':
      if (world.monster(event.word)) return words.vary('story-slain', turn, { foe: foe(event.word) });
      return words.vary(`story-${event.word}`, turn);
    case 'hurt':
      return event.by === 'exhaustion' || event.by === 'riddle'
        ? words.vary(`story-hurt-${event.by}`, turn)
        : undefined;
    case 'rested':
      return words.vary(event.first ? 'story-camp' : 'story-camp-again', turn);
    case 'barred':
      return words.say('story-barred', { tasks: event.tasksLeft });
    case 'teleported':
    case 'asked':
      return words.vary(`story-${event.kind}`, turn);
    case 'met':
    case 'fled':
      return words.vary(`story-${event.kind}`, turn, { foe: foe(event.monster) });
    case 'fought': {
      const { hero, foe: reply } = event;
      const exchange = words.say(`story-${hero.move}-${reply.move}`, { foe: foe(event.monster) });
      return `${exchange} ${words.say('story-damage', { dealt: hero.dealt, taken: reply.dealt, healed: hero.healed })}`;
    }
    default:
      return undefined;
  }
}

function changesIn(events: GameEvent[]): [what: 'gold' | 'health' | 'stamina', amount: number][] {
  const total = { gold: 0, health: 0, stamina: 0 };
  for (const event of events) {
    if (event.kind === 'paid') total.gold += event.gold;
    if (event.kind === 'hurt') total.health -= event.health;
    if (event.kind === 'refreshed') {
      total.health += event.health;
      total.stamina += event.stamina;
    }
  }
  return (['gold', 'health', 'stamina'] as const).flatMap((what) => (total[what] === 0 ? [] : [[what, total[what]]]));
}

function signed({ words }: Kit, what: string, amount: number): string {
  return words.say(`change-${what}`, { amount: amount < 0 ? `−${-amount}` : `+${amount}` });
}

/** The last turn in a line or two, or why the last press did nothing. */
export function storyOf(kit: Kit, showing: Showing): string {
  const { hitch, events, game } = showing;
  const warning = hitch && `⚠️ ${kit.words.say(`hitch-${hitch}`, { theme: game.journey.world.blueprint.theme })}`;
  if (warning && hitch !== 'stale') return warning;
  const changes = changesIn(events).map(([what, amount]) => signed(kit, what, amount));
  const told = events.flatMap((event) => tell(kit, showing, event) ?? []).join(' ');
  // The second half of a double click is stale too, so the story of the first stays.
  return lines(told, changes.length > 0 && `**${changes.join(' · ')}**`, warning);
}

/** What floats above the hero: a loss if there was one, or else the chief gain. */
export function flashOf(kit: Kit, { events, hitch }: Showing): BoardScene['flash'] {
  const changes = hitch && hitch !== 'stale' ? [] : changesIn(events);
  const change = changes.find(([, amount]) => amount < 0) ?? changes[0];
  return change && { text: signed(kit, ...change), tone: change[1] < 0 ? 'loss' : 'gain' };
}
