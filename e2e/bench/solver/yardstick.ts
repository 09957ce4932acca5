import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { finish } from '../../../shared/solver/search.ts';
import { Solver } from '../../../shared/solver/solver.ts';
import { figureAfter, percentile, runBench, runScript } from './measure.ts';
import type { Options } from './options.ts';

/** Runs another solver's script with a file of the boards as its last argument, and returns what it prints. */
export function runYardstick({ yardstick = [], instances }: Options): string {
  const solver = new Solver();
  const lines = instances.map(({ id, board, shortest }) =>
    [id, board.tiles.join(' '), shortest ?? finish(solver.solve(board)).moves.length].join('\t'),
  );
  const folder = mkdtempSync(join(tmpdir(), 'fifteen-bench-'));
  try {
    const file = join(folder, 'boards.tsv');
    writeFileSync(file, lines.join('\n'));
    return runScript([...yardstick, file]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Times both solvers in turn, each in a fresh process, so that a machine's changing load hits them alike. */
export function benchAgainstYardstick(options: Options): void {
  const ratios = Array.from({ length: options.rounds }, (_, round) => {
    const report = runBench([...options.boardArguments, `--tables=${options.tables}`]);
    if (round === 0) process.stdout.write(report);
    const ours = figureAfter('mean', report);
    const theirs = figureAfter('mean', runYardstick(options));
    console.log(`# round ${round + 1}: ${ours} ms against ${theirs} ms, ${(ours / theirs).toFixed(2)} ×`);
    return ours / theirs;
  });
  console.log(`# median round: ${percentile(ratios, 50).toFixed(2)} × the yardstick`);
}
