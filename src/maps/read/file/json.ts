import { MAX_JSON_NODES, MAX_NESTING } from '../../limits.ts';
import { excerpt, FileRefusal, type Place } from '../../problems.ts';

export function parseJson(text: string): unknown {
  refuseCostlyJson(text);
  try {
    return JSON.parse(text);
  } catch (thrown) {
    const message = thrown instanceof Error ? thrown.message : '';
    const [, reason = message, offset] = /^(.*) in JSON at position (\d+)/s.exec(message) ?? [];
    throw new FileRefusal('json-syntax', { reason: excerpt(reason, 100) }, offset ? placeAt(text, Number(offset)) : {});
  }
}

/**
 * The worker's heap cap is not enough: `JSON.parse` takes over 500 MB, much of it off the heap, for 8 MiB of
 * brackets.
 */
function refuseCostlyJson(text: string): void {
  let depth = 0;
  let nodes = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (inString) {
      if (character === '\\') at++;
      inString = character !== '"';
    } else if (character === '}' || character === ']') {
      depth--;
    } else if (character === '"' || character === '{' || character === '[') {
      inString = character === '"';
      if (!inString && ++depth > MAX_NESTING)
        throw new FileRefusal('nested-too-deep', { limit: MAX_NESTING }, placeAt(text, at));
      if (++nodes > MAX_JSON_NODES) throw new FileRefusal('too-many-parts', { limit: MAX_JSON_NODES });
    }
  }
}

function placeAt(text: string, offset: number): Place {
  let line = 1;
  let start = 0;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', start)) {
    line++;
    start = at + 1;
  }
  return { line, column: offset - start + 1 };
}
