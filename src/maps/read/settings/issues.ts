import type { z } from 'zod';
import { clip, error } from '../../problems.ts';
import { nearest } from '../meaning/suggest.ts';
import type { Problem } from '../reading.ts';
import type { Conformer } from './conform.ts';

/** Puts what the schema objects to in an author's terms. */
export function describeIssue(issue: z.core.$ZodIssue, conformer: Conformer): Problem {
  const steps = issue.path.map((step) => (typeof step === 'number' ? String(step + 1) : clip(String(step))));
  const key = steps.join(' > ');
  const place = { line: conformer.lineAt(issue.path) };
  const written = conformer.writtenAt(issue.path)?.value;
  const value = typeof written === 'string' ? clip(written) : '…';

  switch (issue.code) {
    case 'invalid_type':
      if (written === undefined) return error('setting-missing', { key, field: steps.at(-1) ?? key }, place);
      return error('setting-type', { key, expected: issue.expected }, place);
    case 'invalid_value': {
      const choices = issue.values.map(String);
      const values = { key: steps[0] ?? key, value, choices: choices.join(', ') };
      const suggestion = nearest(value, choices);
      if (!suggestion) return error('setting-not-a-choice', values, place);
      return error('setting-choice', { ...values, suggestion }, place);
    }
    case 'too_big':
      return error('setting-too-big', { key, kind: issue.origin, limit: Number(issue.maximum) }, place);
    case 'too_small':
      return error('setting-too-small', { key, kind: issue.origin, limit: Number(issue.minimum) }, place);
    case 'invalid_key':
      return error('monster-word', { word: steps.at(-1) ?? key }, place);
    default:
      return error('setting-invalid', { key, field: steps.at(-1) ?? key, reason: issue.message }, place);
  }
}
