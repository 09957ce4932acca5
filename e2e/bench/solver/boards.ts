import { isSolved, manhattan, slideAll } from '../../../shared/puzzle/board.ts';
import { finish, type Solution } from '../../../shared/solver/search.ts';
import { Solver } from '../../../shared/solver/solver.ts';
import { describeTimes, mean, sum, timed } from './measure.ts';
import type { Instance, Options } from './options.ts';

export function checkSolution({ id, board, shortest }: Instance, solution: Solution): void {
  const end = slideAll(board, solution.moves);
  if (!end || !isSolved(end)) throw new Error(`Board ${id}: the moves do not solve it`);
  const { length } = solution.moves;
  if (shortest !== undefined && (solution.shortest ? length !== shortest : length < shortest))
    throw new Error(`Board ${id}: ${length} moves, but the file says that the shortest is ${shortest}`);
}

/** One line a board, then a summary. */
export function benchBoards({ instances, tables }: Options): void {
  const solver = new Solver();
  const [bytes, buildMs] = timed(() => finish(solver.prepare(tables)));

  const results = instances.map((instance) => {
    const [solution, ms] = timed(() => finish(solver.solve(instance.board)));
    const { moves, shortest, nodes } = solution;
    const label = shortest ? 'shortest' : 'approximate';
    console.log([instance.id, moves.length, label, ms.toFixed(2), nodes, moves.join('')].join('\t'));
    checkSolution(instance, solution);
    return { ...solution, ms };
  });

  const total = sum(results.map(({ moves }) => moves.length));
  const times = (lengths: number[]): string => (total / sum(lengths)).toFixed(4);
  const known = instances.flatMap(({ shortest }) => shortest ?? []);
  console.log(`# ${tables} tables: ${(bytes / 1e6).toFixed(1)} MB, build ${buildMs.toFixed(0)} ms`);
  console.log(
    `# ${results.length} boards, ${results.filter(({ shortest }) => shortest).length} proven shortest`,
  );
  console.log(
    `# moves: sum ${total}, ${times(instances.map(({ board }) => manhattan(board)))} × the Manhattan sum` +
      (known.length === instances.length ? `, ${times(known)} × the shortest` : ''),
  );
  console.log(`# ${describeTimes(results.map(({ ms }) => ms))}`);
  console.log(`# nodes generated a board: ${mean(results.map(({ nodes }) => nodes)).toFixed(0)}`);
}
