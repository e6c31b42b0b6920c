import { posix } from 'node:path';
import { tagIn } from '../../../engine/story/markup.ts';
import { MAX_PICTURE_BYTES, MAX_PICTURE_MEGAPIXELS, MAX_PICTURES, MEBIBYTE, STORED_PICTURE } from '../../limits.ts';
import { error, excerpt, FileRefusal, isError, note, type Problem } from '../../problems.ts';
import type { Bundle, BundledFile } from './bundle.ts';
import { PICTURE_ENDING, pictureStem } from './paths.ts';
import { declaredSize } from './picture-header.ts';
import { missingName } from './references.ts';
import type { Survey } from './survey.ts';

const shortName = (path: string): string => posix.basename(pictureStem(path));

/** The pictures that a story shows, by the names in its tags. The others in its zip are never opened. */
export async function readPictures(
  survey: Survey,
  bundle: Bundle,
): Promise<{ pictures: Record<string, string>; problems: Problem[] }> {
  const { shown, problems } = findPictures(survey, bundle);
  const files = [...new Set(shown.values())];
  const surplus = files[MAX_PICTURES];
  if (surplus) throw new FileRefusal('many-pictures', { limit: MAX_PICTURES }, { file: surplus.path });
  problems.push(...files.flatMap(checkHeader));
  if (files.length === 0 || problems.some(isError)) return { pictures: {}, problems };

  const { encodePicture } = await import('./encode-picture.ts');
  const encoded = new Map<BundledFile, string>();
  for (const file of files) {
    const jpeg = await encodePicture(Buffer.from(file.read())).catch(() => undefined);
    if (jpeg) encoded.set(file, jpeg.toString('base64'));
    else problems.push(error('picture-damaged', {}, { file: file.path }));
  }
  const names = [...shown].sort(([a], [b]) => (a < b ? -1 : 1));
  return { pictures: Object.fromEntries(names.map(([name, file]) => [name, encoded.get(file) ?? ''])), problems };
}

function findPictures(
  { tags }: Survey,
  { files, isLone }: Bundle,
): { shown: Map<string, BundledFile>; problems: Problem[] } {
  const pictures = files.filter(({ path }) => PICTURE_ENDING.test(path));
  const shown = new Map<string, BundledFile>();
  const problems: Problem[] = [];
  const seen = new Set<string>();
  for (const { text, isWhole, place } of tags) {
    const name = isWhole ? tagIn([text], 'picture')?.toLowerCase() : undefined;
    if (name === undefined || seen.has(name)) continue;
    seen.add(name);
    const [file, other] = picturesCalled(pictureStem(name), pictures);
    if (other) problems.push(error('name-twice', { name: excerpt(name) }, { file: other.path }));
    else if (file) shown.set(name, file);
    // A story that was written for another player still plays without its pictures.
    else if (isLone) problems.push(note('picture-not-sent', { name: excerpt(name) }, place));
    else
      problems.push(
        missingName(
          'picture',
          name,
          pictures.map(({ path }) => shortName(path)),
          place,
        ),
      );
  }
  // A name that is worked out as the story runs may be that of any picture.
  if (tags.some(({ text, isWhole }) => !isWhole && tagIn([`${text}…`], 'picture'))) {
    for (const file of pictures) if (!shown.has(shortName(file.path))) shown.set(shortName(file.path), file);
  }
  return { shown, problems };
}

/** Those at that very path or, failing that, at a path that ends so, or of that name in any folder. */
function picturesCalled(stem: string, pictures: readonly BundledFile[]): BundledFile[] {
  const matches = [
    pictures.filter(({ path }) => pictureStem(path) === stem),
    pictures.filter(({ path }) => pictureStem(path).endsWith(`/${stem}`)),
    pictures.filter(({ path }) => shortName(path) === posix.basename(stem)),
  ];
  return matches.find((files) => files.length > 0) ?? [];
}

/** A few bytes can declare more pixels than there is memory for, so this comes before any decoding. */
function checkHeader({ path: file, size, read }: BundledFile): Problem[] {
  const limits = { bytes: MAX_PICTURE_BYTES / MEBIBYTE, pixels: MAX_PICTURE_MEGAPIXELS, side: STORED_PICTURE.side };
  if (size > MAX_PICTURE_BYTES) return [error('picture-too-large', limits, { file })];
  const declared = declaredSize(Buffer.from(read()));
  if (!declared) return [error('picture-damaged', {}, { file })];
  return declared.width * declared.height > MAX_PICTURE_MEGAPIXELS * 1e6
    ? [error('picture-too-large', limits, { file })]
    : [];
}
