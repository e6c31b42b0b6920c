import type { Viewer } from '../../../core/screens/studio.ts';
import type { Monster } from '../../../engine/entities/monster.ts';
import { PLACE_WORDS } from '../../../engine/run/blueprint.ts';
import type { Position } from '../../../engine/run/geometry.ts';
import type { Caption, OverviewScene } from '../../../pictures/scene.ts';
import { tileOf } from '../../adventure/index.ts';
import type { Findings } from './findings.ts';

function find(cells: string[][], word: string): Position | undefined {
  const y = cells.findIndex((row) => row.includes(word));
  return y < 0 ? undefined : { x: cells[y]?.indexOf(word) ?? 0, y };
}

/** The whole of a map, without fog. Undefined if not even its grid could be read. */
export function overviewScene(
  viewer: Viewer,
  title: Caption,
  { sketch, problems, ...read }: Pick<Findings, 'cells' | 'blueprint' | 'sketch' | 'problems'>,
): OverviewScene | undefined {
  const cells = sketch?.cells ?? read.cells;
  const blueprint = sketch ?? read.blueprint;
  const columns = Math.max(0, ...(cells ?? []).map((row) => row.length));
  if (!cells || columns === 0) return undefined;
  const monsters = new Map(Object.entries({ ...viewer.content.rules.monsters, ...blueprint?.monsters }));
  const world = { monster: (word: string): Monster | undefined => monsters.get(word) };
  const known = new Set([...PLACE_WORDS, ...monsters.keys()]);
  const things = new Map<string, { is: string; icon?: string }>([
    ...Object.entries(blueprint?.things ?? {}),
    ...Object.entries(blueprint?.scenes ?? {}).map(([word, scene]) => [word, { ...scene, is: 'scene' }] as const),
  ]);
  return {
    theme: blueprint?.theme ?? 'meadow',
    title,
    columns,
    rows: cells.length,
    tileAt({ x, y }) {
      const word = cells[y]?.[x] ?? '';
      const thing = things.get(word);
      if (thing) return tileOf(viewer, world, thing.is, undefined, thing);
      return known.has(word) ? tileOf(viewer, world, word) : 'unknown';
    },
    start: find(cells, 'start') ?? (read.blueprint && find(cells, 'o')),
    wrap: blueprint?.wrap ?? false,
    flagged: problems.flatMap(({ cell, severity }) => (cell && severity === 'error' ? [cell] : [])),
  };
}

/** The overview as a file, with its alt text. */
export async function overviewPicture(
  viewer: Viewer,
  scene: OverviewScene | undefined,
): Promise<[Buffer | undefined, string]> {
  if (!scene) return [undefined, ''];
  const alt = viewer.words.say('overview-alt', { rows: scene.rows, columns: scene.columns });
  return [await viewer.paint((painter) => painter.overview(scene)), alt];
}
