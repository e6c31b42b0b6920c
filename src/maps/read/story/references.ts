import type { Blueprint } from '../../../engine/run/blueprint.ts';
import { positionNamed } from '../../../engine/run/geometry.ts';
import { BINDINGS, NO_FOOTING } from '../../../engine/story/bindings.ts';
import { TAG_LENGTHS, type TagName, tagIn, wholeTagIn } from '../../../engine/story/markup.ts';
import { error, excerpt, note, type Place, type Problem } from '../../problems.ts';
import { nearest } from '../meaning/vocabulary.ts';
import { type BundledMap, knotFor } from './maps.ts';
import type { Survey } from './survey.ts';

/** The first value of each call of those names, as the game will read it. Undefined where it is not written out. */
export function namesPassedTo({ calls }: Survey, ...names: string[]): (string | undefined)[] {
  return calls.filter(({ name }) => names.includes(name)).map(({ values: [first] }) => first?.trim().toLowerCase());
}

function valuesOf(tags: Survey['tags'], name: TagName): string[] {
  return tags.flatMap(({ text, isWhole }) => (isWhole && tagIn([text], name)) || []);
}

export function endingsOf({ tags }: Survey): string[] {
  return [...new Set(valuesOf(tags, 'ending'))];
}

export function titleOf({ tags }: Survey): string | undefined {
  return valuesOf(
    tags.filter(({ isGlobal }) => isGlobal),
    'title',
  )[0];
}

export function noteLongTags({ tags }: Survey): Problem[] {
  return tags.flatMap(({ text, place }) =>
    Object.entries(TAG_LENGTHS)
      .filter(([tag, limit]) => (wholeTagIn([text], tag)?.length ?? 0) > limit)
      .map(([tag, limit]) => note('tag-too-long', { tag, limit }, place)),
  );
}

/** An item needs no description, so a name is doubted only if it is nearly one of those `known`. */
export function noteMisspeltItems({ calls }: Survey, known: readonly string[]): Problem[] {
  return calls.flatMap(({ name: call, values: [first], place }) => {
    const name = ['give', 'has', 'take'].includes(call) && first?.trim().toLowerCase();
    const suggestion = name && !known.includes(name) && nearest(name, known);
    return name && suggestion ? note('item-misspelt', { name: excerpt(name), suggestion }, place) : [];
  });
}

/** An error for a name that is none of the choices. It offers the nearest, if one is near. */
export function missingName(what: string, name: string, choices: readonly string[], place: Place): Problem {
  const suggestion = nearest(name, choices);
  const values = { what, name: excerpt(name) };
  return suggestion ? error('name-misspelt', { ...values, suggestion }, place) : error('name-missing', values, place);
}

/** Checks that whatever the story names of its maps is there, and the other way round. */
export function checkReferences(survey: Survey, maps: readonly BundledMap[], monsters: readonly string[]): Problem[] {
  const problems: Problem[] = [];
  const names = maps.map(({ name }) => name);
  const foes = [...monsters, ...maps.flatMap(({ settings }) => settings?.monsters.map(({ word }) => word) ?? [])];
  for (const {
    name,
    values: [first, cell],
    place,
  } of survey.calls) {
    if (first === undefined) continue;
    if (name === 'fight' && !foes.includes(first.toLowerCase()))
      problems.push(missingName('monster', first, foes, place));
    if (name !== 'explore' && name !== 'enter') continue;
    const map = maps.find((each) => each.name === first.trim().toLowerCase());
    if (!map) problems.push(missingName('map', first, names, place));
    else if (cell && map.reading.blueprint && !hasFooting(map.reading.blueprint, cell))
      problems.push(error('enter-cell', { map: excerpt(first), cell: excerpt(cell) }, place));
  }

  for (const { file, settings } of maps) {
    for (const { word, kind, line } of settings?.own ?? []) {
      if (kind === 'scene' && !knotFor(word, survey.knots))
        problems.push(missingName('knot', word, survey.ownKnots, { file: file.path, line }));
    }
  }

  for (const [name, { place }] of new Map(survey.externals.map((each) => [each.name, each]))) {
    if (!survey.knots.includes(name) && !Object.hasOwn(BINDINGS, name))
      problems.push(error('external-no-fallback', { name: excerpt(name) }, place));
  }
  // A misspelt name would leave its map unvisited too.
  return problems.length > 0 ? problems : noteUnvisited(survey, maps);
}

function hasFooting({ cells, things }: Blueprint, name: string): boolean {
  const at = positionNamed(name);
  const word = at && cells[at.y]?.[at.x];
  return word !== undefined && !NO_FOOTING.includes(things?.[word]?.is ?? word);
}

function noteUnvisited(survey: Survey, maps: readonly BundledMap[]): Problem[] {
  // `explore` itself passes its map on to `enter`, so one unknown name is always there.
  const named = namesPassedTo(survey, 'explore', 'enter');
  if (named.filter((name) => name === undefined).length > 1) return [];
  return maps
    .filter(({ name }) => !named.includes(name))
    .map(({ name, file }) => note('map-unvisited', { name: excerpt(name) }, { file: file.path }));
}
