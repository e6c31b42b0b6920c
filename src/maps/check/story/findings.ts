import type { Adventure } from '../../../engine/run/adventure.ts';
import { cellName } from '../../../engine/run/geometry.ts';
import { floorIn, heroIn } from '../../../engine/run/solo.ts';
import { withoutHtml } from '../../../engine/story/markup.ts';
import { STORY_LIMITS } from '../../../engine/story/state.ts';
import { error, excerpt, note, type Problem } from '../../problems.ts';
import { type Moment, trailTo } from './moment.ts';

export const STORY_PROOF_CODES = [
  'proof-story-error',
  'proof-story-limit',
  'proof-story-ran-out',
  'proof-story-dead-end',
  'proof-story-shut-door',
  'proof-story-more',
  'proof-story-no-ending',
  'proof-story-unreached',
  'proof-story-misfit',
  'proof-story-cut-short',
  'proof-story-needs-foresight',
] as const;
type Code = (typeof STORY_PROOF_CODES)[number];

const MAX_SHOWN = 8;
/** A long way is shown by this many of its first and last decisions. */
const [FIRST, LAST] = [3, 6];
const NAME_LENGTH = 28;
/** Each way in which a story can leave something to chance, in ink or as it is compiled. */
const CHANCE = /RANDOM|\{\s*~|shuffle|check\s*\(|"(?:l?rnd|seq)"/;

/** The decisions that lead to a moment, for a problem to quote. */
export function pathTo(end: Moment): { path: string; count: number } {
  const names = trailTo(end).flatMap(({ option }) =>
    option ? excerpt(withoutHtml(option.names[0] ?? ''), NAME_LENGTH) : [],
  );
  const shown = names.length > FIRST + LAST + 1 ? [...names.slice(0, FIRST), '…', ...names.slice(-LAST)] : names;
  return { path: shown.join(' → '), count: names.length };
}

/** The endings and mistakes that the search has met, with heroes of all classes, and the shortest way to each mistake. */
export class StoryFindings {
  readonly endings = new Set<string>();
  readonly #adventure: Adventure;
  readonly #had = new Set<string>();
  readonly #mistakes = new Map<string, { code: Code; values: Problem['values']; moment: Moment }>();

  constructor(adventure: Adventure) {
    this.#adventure = adventure;
  }

  get unreached(): string[] {
    return this.#adventure.story?.endings.filter((name) => !this.endings.has(name)) ?? [];
  }

  /** Shortest first. A mistake before any decision stops every player, and is an error, unless chance may avoid it. */
  get problems(): Problem[] {
    const all = [...this.#mistakes.values()].sort((a, b) => a.moment.depth - b.moment.depth);
    const isCertain = !Object.values(this.#adventure.story?.files ?? {}).some((text) => CHANCE.test(text));
    const shown = all
      .slice(0, MAX_SHOWN)
      .map(({ code, values, moment }) =>
        (isCertain && failsAtOnce(moment) ? error : note)(code, { ...values, ...pathTo(moment) }),
      );
    return all.length > MAX_SHOWN ? [...shown, note('proof-story-more', { count: all.length - MAX_SHOWN })] : shown;
  }

  /** The doors whose key, lever or item the search never came by. */
  get shutDoors(): Problem[] {
    return Object.entries(this.#adventure.story?.maps ?? {})
      .flatMap(([map, { things = {} }]) =>
        Object.entries(things).flatMap(([door, { needs }]) =>
          needs && !this.#had.has(needs) ? note('proof-story-shut-door', { map, door, needs }) : [],
        ),
      )
      .slice(0, MAX_SHOWN);
  }

  notice(moment: Moment): void {
    const { saved, options, option } = moment;
    const { story, phase } = saved;
    for (const word of [...saved.items, ...saved.flags, ...heroIn(saved).pack.potions, ...heroIn(saved).pack.gear])
      this.#had.add(word);
    if (story?.fault?.why === 'error') {
      const detail = excerpt(story.fault.detail?.replace(/^RUNTIME ERROR: /, '') ?? '', 200);
      this.#keep('proof-story-error', detail, { detail }, moment);
    } else if (story?.fault) {
      const { why } = story.fault;
      this.#keep('proof-story-limit', `${why} ${option?.id}`, { why, limit: STORY_LIMITS[why] }, moment);
    } else if (phase.kind === 'won') {
      if (story?.ending) this.endings.add(story.ending);
      if (story?.ranOut) this.#keep('proof-story-ran-out', `${saved.floor} ${floorIn(saved).cell}`, {}, moment);
    } else if (phase.kind === 'exploring' && options.every(({ kind }) => kind === 'rest')) {
      const world = this.#adventure.floors.get(saved.floor);
      const cell = world ? cellName(world.positionOf(floorIn(saved).cell)) : '';
      this.#keep('proof-story-dead-end', saved.floor, { map: saved.floor, cell }, moment);
    }
  }

  #keep(code: Code, subject: string, values: Problem['values'], moment: Moment): void {
    const known = this.#mistakes.get(`${code} ${subject}`);
    if (!known || moment.depth < known.moment.depth) this.#mistakes.set(`${code} ${subject}`, { code, values, moment });
  }
}

function failsAtOnce({ depth, isReplay, saved }: Moment): boolean {
  return depth === 0 && isReplay && saved.story?.fault !== undefined;
}
