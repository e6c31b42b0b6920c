import { arrange, type Problem, problemFrom } from '../problems.ts';
import type { Grid, GridFormat } from '../read/grid/grid.ts';
import { openSource } from '../read/source.ts';
import { countTiles, type TiledMap } from '../read/tiled/model.ts';

interface GridInspection {
  format: GridFormat;
  rows: number;
  columns: number;
  /** How often each token is written, in its own case. Empty cells are under the empty string. */
  tokens: Record<string, number>;
}

interface TiledInspection {
  format: TiledMap['format'];
  rows: number;
  columns: number;
  orientation: string;
  /** The tile layers, with their groups flattened. `tiles` counts the cells that have one. */
  layers: { name: string; visible: boolean; tiles: number }[];
  objects: number;
}

export type MapInspection = GridInspection | TiledInspection;

/** What a file holds, as it is written. It never throws. A grid with a ragged row gives an inspection and an error. */
export function inspectMap(bytes: Uint8Array): { inspection?: MapInspection; problems: Problem[] } {
  try {
    const source = openSource(bytes, []);
    if ('map' in source) return { inspection: inspectTiled(source.map), problems: source.problems };
    const problems = arrange([...source.problems, ...source.settings.problems, ...source.grid.problems]);
    return { inspection: inspectGrid(source.grid), problems };
  } catch (thrown) {
    return { problems: [problemFrom(thrown)] };
  }
}

function inspectGrid({ format, rows, columns }: Grid): GridInspection {
  const counts = new Map<string, number>();
  for (const { tokens } of rows) {
    for (const token of tokens) counts.set(token, (counts.get(token) ?? 0) + 1);
  }
  return { format, rows: rows.length, columns, tokens: Object.fromEntries(counts) };
}

function inspectTiled({ format, bounds, orientation, layers, objects }: TiledMap): TiledInspection {
  return {
    format,
    rows: bounds.height,
    columns: bounds.width,
    orientation,
    layers: layers.map((layer) => ({ name: layer.name, visible: layer.visible, tiles: countTiles(layer) })),
    objects: objects.length,
  };
}
