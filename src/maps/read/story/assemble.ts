import { arrange, excerpt, FileRefusal, isError } from '../../problems.ts';
import type { Interpretation } from '../read.ts';
import type { ReadOptions } from '../reading.ts';
import type { Bundle } from './bundle.ts';
import { findMaps } from './maps.ts';
import { type Parts, partsOf } from './parts.ts';

/** Reads the files of a zip, or a lone story, as one adventure. */
export async function assembleAdventure(bundle: Bundle, options: ReadOptions): Promise<Interpretation> {
  const parts = partsOf(bundle, options);
  if (parts.stories.length === 0) return readOnlyMap(parts, options);
  // Ink's compiler takes longer to load than a map takes to read.
  return (await import('./story.ts')).readStory(bundle, parts, options);
}

/** A zip with one map and no story is that map. */
function readOnlyMap({ manifest, others }: Parts, options: ReadOptions): Interpretation {
  const { maps, problems: skipped } = findMaps(others, [], options, { monsters: manifest.monsters, hasStory: false });
  const [map, second] = maps;
  if (!map) throw new FileRefusal('zip-empty');
  if (second) {
    const files = excerpt(maps.map(({ file }) => file.path).join(', '), 200);
    throw new FileRefusal('maps-no-story', { files }, { file: second.file.path });
  }
  const { blueprint, ...reading } = map.reading;
  const problems = arrange([...manifest.problems, ...reading.problems, ...skipped]);
  if (!blueprint || problems.some(isError)) return { ...reading, problems };
  const { name = blueprint.name, monsters } = manifest.values;
  const merged = { ...blueprint, ...(name && { name }), monsters: { ...monsters, ...blueprint.monsters } };
  return { ...reading, problems, blueprint: merged };
}
