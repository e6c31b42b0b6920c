import { Catalogue } from '../content/catalogue.ts';
import { inspectMap, type MapInspection } from '../maps/check/inspect.ts';
import { printable, printProblems, readMapPath } from './map-file.ts';

function describe(inspection: MapInspection): string[] {
  const size = `${inspection.format}, ${inspection.rows} rows by ${inspection.columns} columns`;
  const row = (count: number, name: string): string => `${`${count}`.padStart(7)}  ${printable(name)}`;
  if ('tokens' in inspection) {
    const tokens = Object.entries(inspection.tokens).sort(([, a], [, b]) => b - a);
    return [size, ...tokens.map(([token, count]) => row(count, token || '(empty)'))];
  }
  const layers = inspection.layers.map(({ name, visible, tiles }) => row(tiles, visible ? name : `${name} (hidden)`));
  return [`${size}, ${printable(inspection.orientation)}`, ...layers, row(inspection.objects, '(objects)')];
}

export async function inspect(file: string, options: { json?: boolean }): Promise<void> {
  const { inspection, problems } = inspectMap(await readMapPath(file));
  // A flaw that did not stop the inspection is for `map check` to refuse.
  const told = inspection ? problems.map((problem) => ({ ...problem, severity: 'note' as const })) : problems;
  printProblems(new Catalogue().default, told);
  if (inspection) console.log(options.json ? JSON.stringify(inspection) : describe(inspection).join('\n'));
  else process.exitCode = 1;
}
