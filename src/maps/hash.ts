import { createHash } from 'node:crypto';
import type { StoryBlueprint } from '../engine/run/adventure.ts';
import type { Blueprint } from '../engine/run/blueprint.ts';

/** A map's name by its contents, whatever file they came in. It is also the seed of the map's proof. */
export function hashOf({ cells, ...settings }: Blueprint): string {
  const byKey = Object.entries(settings)
    .filter(([, value]) => value !== undefined)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  return createHash('sha256')
    .update(JSON.stringify([byKey, cells]))
    .digest('hex')
    .slice(0, 24);
}

export function hashOfStory(story: StoryBlueprint): string {
  return createHash('sha256').update(JSON.stringify(story)).digest('hex').slice(0, 24);
}
