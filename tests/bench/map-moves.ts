import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Studio } from '../../src/core/screens/studio.ts';
import { transact } from '../../src/core/transaction.ts';
import { CellSet } from '../../src/engine/run/cell-set.ts';
import { createHero } from '../../src/features/adventure/heroes.ts';
import { act } from '../../src/features/adventure/play.ts';
import { RUN, runId } from '../../src/features/adventure/runs.ts';
import { runScreen } from '../../src/features/adventure/screens/screen.ts';
import { readStoredRun } from '../../src/features/adventure/slots.ts';
import { loadUpload } from '../../src/features/uploads/loading.ts';
import { publishDraft } from '../../src/features/uploads/publishing.ts';
import { createPainter } from '../../src/pictures/painter.ts';
import { content, testServices } from '../core/services.ts';
import { withFields } from '../engine/run/drawing.ts';
import { asText, openMap } from './large-maps.ts';
import { median, printTable } from './table.ts';

const ROUNDS = 10;
const MOVES_PER_ROUND = 30;
const CASES = [
  { side: 20, tasks: 4, explored: 0 },
  { side: 20, tasks: 4, explored: 0.9 },
  { side: 250, tasks: 20, explored: 0 },
  { side: 250, tasks: 20, explored: 0.9 },
  { side: 250, tasks: 500, explored: 0.9 },
];

/** Puts a hero where the board is full, beside a camp, having seen that share of the map and trodden a fifth of it. */
async function prepare(as, name, { side, tasks, explored }) {
  const cells = openMap(side, tasks);
  cells[0][0] = 'o';
  cells[8].splice(8, 2, 'camp', 'start');
  const { draftId, check } = await loadUpload(as(name), { fileName: name, bytes: Buffer.from(asText(cells)) });
  await publishDraft(as(name), { draft: draftId, hash: check.hash });
  await createHero(as(name), { name: 'Ada', class: 'warrior', map: name });
  await transact(as(name), async (tx) => {
    const { saved } = await readStoredRun(tx, name);
    const floor = saved.run.floors[saved.run.floor];
    const [seen, visited] = [new CellSet(floor.seen), new CellSet(floor.visited)];
    for (let cell = 0; cell < side * side * explored; cell++) {
      seen.add(cell);
      if (cell % 5 === 0) visited.add(cell);
    }
    tx.write(RUN, runId(name, name), {
      ...saved,
      run: withFields(saved.run, { seen: seen.pack(), visited: visited.pack() }),
    });
  });
}

async function timeMove(as, viewer, name, direction) {
  const began = performance.now();
  const { refusal, current } = await act(as(name), { kind: 'step', direction });
  const loaded = performance.now();
  const { files } = await runScreen(viewer, current);
  if (refusal || !files) throw new Error(`The move was refused (${refusal}) or has no picture`);
  return { session: loaded - began, screen: performance.now() - loaded, wall: performance.now() - began };
}

export async function reportMoves() {
  const folder = mkdtempSync(join(tmpdir(), 'wanderhold-'));
  const { as, database } = testServices(join(folder, 'bench.db'));
  const viewer = new Studio(content, createPainter(), console).viewer('en', { embeds: true, files: true });
  const results = CASES.map((each, index) => ({ ...each, name: `case${index}`, moves: [], cpu: [] }));
  for (const result of results) await prepare(as, result.name, result);

  // The cases take turns, so that other work on the machine weighs on all alike. The first round warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const result of results) {
      const before = process.cpuUsage();
      const moves = [];
      for (let n = 0; n < MOVES_PER_ROUND; n++)
        moves.push(await timeMove(as, viewer, result.name, n % 2 ? 'east' : 'west'));
      const { user, system } = process.cpuUsage(before);
      if (round === 0) continue;
      result.moves.push(...moves);
      result.cpu.push((user + system) / 1000 / MOVES_PER_ROUND);
    }
  }
  database.close();
  rmSync(folder, { recursive: true });

  const rows = results.map(({ side, tasks, explored, moves, cpu }) => {
    const ms = (part) => median(moves.map((move) => move[part])).toFixed(1);
    return {
      Map: `${side}×${side}, ${tasks} tasks, ${explored ? `${explored * 100}% seen` : 'fresh'}`,
      'Session ms': ms('session'),
      'Screen ms': ms('screen'),
      'Wall ms': ms('wall'),
      'CPU ms': median(cpu).toFixed(1),
    };
  });
  printTable(`A move: commit, load, screen and picture (median of ${ROUNDS * MOVES_PER_ROUND})`, rows);
}
