import {
  type Board,
  type Direction,
  DIRECTIONS,
  gapCell,
  manhattan,
  sameBoard,
  slide,
} from '../../puzzle/board.ts';
import type { Search } from '../../solver/search.ts';
import type { Solver } from '../../solver/solver.ts';

/**
 * A plan is a solution that is kept from one hint to the next. Above 4×4 a fresh solution at each move
 * could send the player back and forth for ever; one plan cannot.
 */
export interface Plan {
  readonly start: Board;
  readonly moves: readonly Direction[];
  readonly shortest: boolean;
}

export interface Hint {
  readonly tile: number;
  readonly move: Direction;
  /** This is the rest of the plan, `move` first. Its length is the number of moves that remain. */
  readonly moves: readonly Direction[];
  /** It is proven that no solution from this board has fewer moves. */
  readonly shortest: boolean;
}

/** This needs no search. There is no hint when the board is solved, or is nowhere on the plan. */
export function hintFrom(plan: Plan, board: Board): Hint | undefined {
  const moves = restOfPlan(plan, board);
  if (!moves?.length) return undefined;
  const [move] = moves;
  return {
    tile: slide(board, move)!.tiles[gapCell(board)],
    move,
    moves,
    shortest: plan.shortest || moves.length === manhattan(board),
  };
}

/** The plan passes through `board`. It is `previous` if that does, else the best that a search finds. */
export function* planHints(solver: Solver, board: Board, previous?: Plan): Search<Plan> {
  if (previous && restOfPlan(previous, board)) return previous;
  const { moves, shortest } = yield* solver.solve(board);
  const fresh = { start: board, moves, shortest };
  if (shortest || !previous) return fresh;

  // Approximate solutions of neighbouring boards differ widely, and one slip should not cost twenty moves.
  return DIRECTIONS.reduce((best: Plan, move) => {
    const next = slide(board, move);
    const rest = next && restOfPlan(previous, next);
    return rest && rest.length + 1 < best.moves.length ? { ...best, moves: [move, ...rest] } : best;
  }, fresh);
}

/** Should the plan pass the board twice, the later visit counts, so that following it never goes round. */
function restOfPlan({ start, moves }: Plan, board: Board): Direction[] | undefined {
  let current = start;
  let found = sameBoard(start, board) ? 0 : undefined;
  for (const [index, move] of moves.entries()) {
    current = slide(current, move)!;
    if (sameBoard(current, board)) found = index + 1;
  }
  return found === undefined ? undefined : moves.slice(found);
}
