import { type Board, type Direction, type Size, sizeKey, type SizeKey } from '../puzzle/board.ts';
import { boardFault } from '../puzzle/validity.ts';
import { solveLargeBoard, solveRoughly } from './approximate/large-board.ts';
import { gameDistances } from './exact/distances.ts';
import { Prober } from './exact/prober.ts';
import { shortestSolution } from './exact/shortest.ts';
import { type Grade, TableShelf } from './exact/table-shelf.ts';
import { isExactSize, play } from './grid.ts';
import type { Search, Solution } from './search.ts';

function refuseFaulty(board: Board): void {
  const fault = boardFault(board);
  if (fault) throw new RangeError(`The solver refuses this board: ${fault.kind}`, { cause: fault });
}

/**
 * Owns the tables. Its searches may be interleaved, and dropped at any pause.
 * Bad input throws a RangeError at the call, before any search.
 */
export class Solver {
  readonly #shelves = new Map<SizeKey, TableShelf>();

  solve(board: Board): Search<Solution> {
    refuseFaulty(board);
    return isExactSize(board) ? this.#solveExactly(board) : this.#solveLarge(board);
  }

  /** For what cannot wait for `solve`. A 4×4 needs no tables. */
  solveRoughly(board: Board): Search<Direction[]> {
    return solveRoughly(board, (rest) => shortestSolution(rest, this.#shelf(rest), new Prober()));
  }

  /** The exact distance to solved of `start`, and after each move. Only for exact sizes. */
  distances(start: Board, moves: readonly Direction[]): Search<number[]> {
    refuseFaulty(start);
    if (!isExactSize(start))
      throw new RangeError(`Exact distances stop at 4x4, and this is ${sizeKey(start)}`);
    play(start, moves);
    return gameDistances(start, moves, this.#shelf(start));
  }

  /** Builds 4×4 tables ahead of need, and returns their size in bytes. */
  *prepare(grade: Grade): Search<number> {
    const { bits } = yield* this.#shelf({ width: 4, height: 4 }).prepare(grade);
    return bits.byteLength;
  }

  /** Lets go of the large tables. A search that still needs them builds them again. */
  releaseLargeTables(): void {
    for (const shelf of this.#shelves.values()) shelf.releaseLarge();
  }

  #shelf(size: Size): TableShelf {
    const shelf = this.#shelves.get(sizeKey(size)) ?? new TableShelf(size);
    this.#shelves.set(sizeKey(size), shelf);
    return shelf;
  }

  *#solveExactly(board: Board): Search<Solution> {
    const prober = new Prober();
    const moves = yield* shortestSolution(board, this.#shelf(board), prober);
    return { moves, shortest: true, nodes: prober.nodes };
  }

  *#solveLarge(board: Board): Search<Solution> {
    const prober = new Prober();
    const solution = yield* solveLargeBoard(board, (rest) =>
      shortestSolution(rest, this.#shelf(rest), prober),
    );
    return { ...solution, nodes: solution.nodes + prober.nodes };
  }
}
