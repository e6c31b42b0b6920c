import type { Rules } from '../game/rules.ts';
import { hashOf } from './hash.ts';
import type { Proof } from './proof/proof.ts';
import { proveMap } from './proof/prove.ts';
import { readMap } from './read.ts';
import type { Legend, Reading } from './reading.ts';

export interface CheckOrder {
  bytes: Uint8Array;
  legend: Legend;
  rules: Rules;
}

/** A file, read and judged. Only an `invalid` one has no blueprint and no hash. */
export interface Check extends Reading {
  verdict: Proof['verdict'] | 'invalid';
  hash?: string;
  par?: number;
  difficulty?: Extract<Proof, { verdict: 'winnable' }>['difficulty'];
}

/** Yields what is known after each step, so that a check which is stopped early still has its reading to show. */
export function* checkMap({ bytes, legend, rules }: CheckOrder): Generator<Check> {
  const reading = readMap(bytes, { monsters: Object.keys(rules.monsters), legend });
  if (!reading.blueprint) return yield { ...reading, verdict: 'invalid' };
  const hash = hashOf(reading.blueprint);
  yield { ...reading, hash, verdict: 'unknown' };
  const proof = proveMap(reading.blueprint, rules);
  const grade = proof.verdict === 'winnable' ? { par: proof.par, difficulty: proof.difficulty } : {};
  yield { ...reading, ...grade, hash, verdict: proof.verdict, problems: [...proof.problems, ...reading.problems] };
}
