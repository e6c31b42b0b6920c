import type { Rules } from '../../engine/rules.ts';
import type { StoryBlueprint } from '../../engine/run/adventure.ts';
import { hashOf, hashOfStory } from '../hash.ts';
import type { Interpretation } from '../read/read.ts';
import type { Legend } from '../read/reading.ts';
import { mendMap } from './mend.ts';
import type { Proof } from './proof/proof.ts';
import { proveMap } from './proof/prove.ts';
import { proveStory } from './story/prove-story.ts';

export interface CheckOrder {
  bytes: Uint8Array;
  legend: Legend;
  rules: Rules;
  /** Whether to judge the map as `mendMap` leaves it. */
  mend?: boolean;
}

/** A file, read and judged. Only an `invalid` one has no hash, and neither a blueprint nor a story. */
export interface Check extends Interpretation {
  verdict: Proof['verdict'] | 'invalid';
  hash?: string;
  /** For a story: each ending that it names, and whether the proof reached it. */
  endings?: { name: string; reached: boolean }[];
  par?: number;
  difficulty?: Extract<Proof, { verdict: 'winnable' }>['difficulty'];
  /** Whether it was not proved winnable, and mending would change it. */
  isMendable?: boolean;
}

function* judgeStory(reading: Interpretation, story: StoryBlueprint, rules: Rules): Generator<Check> {
  const unproved = { ...reading, hash: hashOfStory(story) };
  yield { ...unproved, verdict: 'unknown', endings: story.endings.map((name) => ({ name, reached: false })) };
  const proof = proveStory(story, rules);
  const { verdict, endings } = proof;
  const grade = proof.verdict === 'winnable' ? { par: proof.par, difficulty: proof.difficulty } : {};
  yield { ...unproved, ...grade, verdict, endings, problems: [...proof.problems, ...reading.problems] };
}

/** Yields what is known after each step, so that a check which is stopped early still has its reading to show. */
export function* judge(reading: Interpretation, { rules, mend }: CheckOrder): Generator<Check> {
  if (reading.story) return yield* judgeStory(reading, reading.story, rules);
  if (!reading.blueprint) return yield { ...reading, verdict: 'invalid' };
  const mended = mend ? mendMap(reading.blueprint, rules) : undefined;
  const blueprint = mended?.blueprint ?? reading.blueprint;
  const problems = [...(mended?.problems ?? []), ...reading.problems];
  const unproved = { ...reading, blueprint, cells: blueprint.cells, problems, hash: hashOf(blueprint) };
  yield { ...unproved, verdict: 'unknown' };
  const proof = proveMap(blueprint, rules);
  const grade =
    proof.verdict === 'winnable'
      ? { par: proof.par, difficulty: proof.difficulty }
      : { isMendable: !mend && mendMap(blueprint, rules) !== undefined };
  yield { ...unproved, ...grade, verdict: proof.verdict, problems: [...proof.problems, ...problems] };
}
