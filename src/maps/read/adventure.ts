import { MAX_FILE_BYTES } from '../limits.ts';
import { problemFrom } from '../problems.ts';
import { isZip } from './file/text.ts';
import { type Interpretation, readMap } from './read.ts';
import type { ReadOptions } from './reading.ts';
import { loneBundle, openBundle } from './story/bundle.ts';
import { storyFormatOf } from './story/detect.ts';

/** Reads whatever an author can upload: a map, an ink story, or a zip of both. Like `readMap`, it never throws. */
export async function readAdventure(bytes: Uint8Array, options: ReadOptions): Promise<Interpretation> {
  try {
    if (bytes.length > MAX_FILE_BYTES) return readMap(bytes, options);
    const zipped = isZip(bytes) ? openBundle(bytes) : undefined;
    if (zipped) return await (await import('./story/assemble.ts')).assembleAdventure(zipped, options);
    const asMap = readMap(bytes, options);
    const format = asMap.blueprint ? undefined : storyFormatOf(bytes, options.monsters);
    if (!format) return asMap;
    return await (await import('./story/assemble.ts')).assembleAdventure(loneBundle(bytes, format), options);
  } catch (thrown) {
    return { questions: [], problems: [problemFrom(thrown)] };
  }
}
