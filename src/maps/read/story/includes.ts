import { posix } from 'node:path';
import { excerpt, FileRefusal } from '../../problems.ts';
import { fileNameOf, foldPath } from './paths.ts';

const COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;

/** The names after `INCLUDE` in an ink file, with their lines. */
export function includesIn(text: string): { name: string; line: number }[] {
  const lines = text.replace(COMMENT, (comment) => comment.replace(/[^\n]/g, '')).split('\n');
  return lines.flatMap((written, index) => {
    const name = /^INCLUDE\s+(.+)/.exec(written.trim())?.[1];
    return name ? { name, line: index + 1 } : [];
  });
}

/** The file that an include means: from one of the files that lead to it, or else the only one of that name. */
export function findIncluded(name: string, from: readonly string[], paths: readonly string[]): string | undefined {
  for (const file of from) {
    const wanted = foldPath(posix.join(posix.dirname(file), name.replaceAll('\\', '/')));
    const found = paths.find((path) => foldPath(path) === wanted);
    if (found) return found;
  }
  const [only, other] = paths.filter((path) => fileNameOf(path) === fileNameOf(name));
  return other ? undefined : only;
}

/** The file that no other includes. */
export function mainStoryOf(texts: ReadonlyMap<string, string>): string {
  const paths = [...texts.keys()].sort((a, b) => a.split('/').length - b.split('/').length);
  const [topmost = ''] = paths;
  const included = new Set(
    [...texts].flatMap(([path, text]) =>
      [...new Set(includesIn(text).map(({ name }) => name))]
        .slice(0, paths.length * 2)
        .map((name) => findIncluded(name, [topmost, path], paths)),
    ),
  );
  const roots = paths.filter((path) => !included.has(path));
  if (roots.length > 1)
    throw new FileRefusal('many-stories', { files: excerpt(roots.join(', '), 200) }, { file: roots[1] });
  // With none, the files include one another, and each counts once wherever it begins.
  return roots[0] ?? topmost;
}
