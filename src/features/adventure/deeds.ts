import type { Values } from '../../content/catalogue.ts';
import { moveName } from '../../core/screens/sheets.ts';
import type { Viewer } from '../../core/screens/studio.ts';
import type { Action } from '../../engine/run/action.ts';
import { cellName, DIRECTIONS } from '../../engine/run/geometry.ts';
import type { PlayerView } from '../../engine/run/view.ts';
import { clip, isVisible, oneLine } from '../../platform/chat/escape.ts';
import { describeCell } from './screens/bearings.ts';
import { nameOfThing } from './screens/names.ts';
import { choiceLabel } from './screens/scene.ts';
import type { ShownRun } from './screens/shown-run.ts';

// What can be done at this moment, in words: for `/do`, and for playing in a terminal.

export interface Deed {
  label: string;
  action: Action;
  /** Other ways to ask for it. */
  also?: string[];
}

const MAX_LABEL = 100;
/** A typed word this long also matches the longer words that begin with it. */
const SHORTEST_STEM = 4;

function onMap(viewer: Viewer, view: PlayerView, keepsGear: boolean): Deed[] {
  const { words } = viewer;
  const { world, offer, pack } = view;
  const deeds: Deed[] = [];
  const add = (id: string, values: Values, action: Action, ...also: string[]): void => {
    deeds.push({ label: words.say(`do-${id}`, values), action, also });
  };
  const thing = view.cell(view.here)?.thing;
  if (offer?.kind === 'scene' && thing) add('visit', { place: nameOfThing(thing) }, { kind: 'choose', option: 0 });
  for (const [option, { text, tried }] of (offer?.kind === 'riddle'
    ? offer.askedIn(words.language).options
    : []
  ).entries()) {
    if (!tried) add('answer', { answer: text }, { kind: 'choose', option }, text);
  }
  for (const { id } of offer?.kind === 'shop' ? view.wares(keepsGear) : []) {
    add('buy', { item: words.say(`item-${id}`) }, { kind: 'buy', item: id });
  }
  for (const { cell, place, area } of view.waypoints) {
    const name = place ? `${describeCell(viewer, world, place)} (${cellName(place.position)})` : area?.name;
    add(
      name ? 'visit' : 'explore',
      { place: name ?? '' },
      { kind: 'travel', to: cell },
      ...(place?.thing ? [place.thing.word] : []),
    );
  }
  for (const direction of DIRECTIONS) {
    const way = words.say(`way-${direction}`);
    add('go', { way }, { kind: 'step', direction }, words.say(`button-${direction}`), direction, direction.charAt(0));
    if (world.hasMovers) add('shoot', { way }, { kind: 'shoot', direction });
  }
  if (view.has('secret'))
    deeds.push({ label: words.say('button-search'), action: { kind: 'search' }, also: ['search'] });
  for (const item of new Set(pack.potions)) add('drink', { item: words.say(`item-${item}`) }, { kind: 'drink', item });
  return deeds;
}

export function deedsNow(viewer: Viewer, { view, terms }: Pick<ShownRun, 'view' | 'terms'>): Deed[] {
  const { words } = viewer;
  const { phase, fight } = view;
  if (view.canReturn) return [{ label: words.say('button-go-back'), action: { kind: 'return' } }];
  if (view.outcome || view.story?.fault) return [];
  if (phase.kind === 'scene') {
    return phase.choices.map((choice, option) => ({
      label: choiceLabel(choice),
      action: { kind: 'choose', option },
      also: [`${option + 1}`],
    }));
  }
  if (!fight) return onMap(viewer, view, terms.isOwnHero === true);
  return [
    ...fight.forecasts.map(
      ({ move }): Deed => ({ label: moveName(viewer, move), action: { kind: 'fight', move }, also: [move] }),
    ),
    { label: words.say('button-flee'), action: { kind: 'flee' }, also: ['flee'] },
  ];
}

/** A deed as Discord suggests it. Typing the suggestion asks for that deed and no other. */
export function suggestionFor({ label }: Deed, index: number, all: Deed[]): string {
  const isOwn =
    isVisible(label) && label.length <= MAX_LABEL && all.filter((each) => each.label === label).length === 1;
  return isOwn ? oneLine(label) : clip(oneLine(`${index + 1}. ${label}`), MAX_LABEL);
}

function wordsIn(text: string): string[] {
  return (
    text
      .normalize('NFKD')
      .toLowerCase()
      .replace(/['’]|[\u0300-\u036f]/g, '')
      .match(/[\p{L}\p{N}\p{M}]+/gu) ?? []
  );
}

/** The deeds that a text could mean. Every word that says anything has to fit, as a choice cannot be taken back. */
export function deedsMeant({ words }: Viewer, deeds: Deed[], typed: string): Deed[] {
  const suggested = deeds.filter((deed, index) => suggestionFor(deed, index, deeds) === oneLine(typed));
  if (suggested.length > 0) return suggested;
  const filler = new Set(wordsIn(words.say('do-filler')));
  const telling = (text: string): string[] => wordsIn(text).filter((word) => !filler.has(word));
  const wanted = telling(typed);
  const isStem = (word: string, of: string): boolean =>
    of === word || (word.length >= SHORTEST_STEM && of.startsWith(word));
  const tests: ((text: string) => boolean)[] = [
    (text) => wordsIn(typed).length > 0 && wordsIn(text).join() === wordsIn(typed).join(),
    (text) => wanted.length > 0 && telling(text).join() === wanted.join(),
    (text) => wanted.length > 0 && wanted.every((word) => wordsIn(text).some((each) => isStem(word, each))),
  ];
  const found =
    tests
      .map((test) => deeds.filter(({ label, also = [] }) => [label, ...also].some(test)))
      .find(({ length }) => length > 0) ?? [];
  // Of several places to walk to, the nearest comes first.
  return found.every(({ action }) => action.kind === 'travel') ? found.slice(0, 1) : found;
}

/** What follows a word such as "answer", for a riddle that takes a typed one. A wrong answer hurts, so none is guessed. */
export function answerIn({ words }: Viewer, { offer }: PlayerView, typed: string): Action | undefined {
  if (offer?.kind !== 'riddle' || offer.askedIn(words.language).options.length > 0) return undefined;
  const [, verb = '', text] = /^\s*(\S+)\s+(.+)$/.exec(typed) ?? [];
  return text && wordsIn(words.say('do-answering')).includes(wordsIn(verb).join())
    ? { kind: 'answer', text }
    : undefined;
}

export function isLooking({ words }: Viewer, typed: string): boolean {
  return words.items('do-looking').some((each) => wordsIn(each).join() === wordsIn(typed).join());
}
