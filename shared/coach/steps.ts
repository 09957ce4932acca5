import { areHome, type Board, type Direction, rowOf, slide } from '../puzzle/board.ts';
import { mirrored, mirroredMoves } from '../solver/grid.ts';
import { type GoalKind, lessonGoals } from './lesson-goal.ts';
import { lessonStep } from './lesson.ts';
import { remainder } from './line-way.ts';
import type { Part } from './parts.ts';
import type { PlayedGame } from './played-game.ts';
import type { Span } from './shortcut.ts';

/** The player's moves for one of the method's goals, and what the method takes from the same position. */
export interface Step extends Span {
  readonly kind: GoalKind;
  readonly method: number;
}

/** What is left of the board, on its side where the part is a column. The method takes two rows by columns as it is. */
function asRows(board: Board, { kind, top, left, goal }: Part): { view: Board; isTurned: boolean } {
  const hasRow =
    kind === 'fringe' &&
    areHome(
      board,
      goal.filter((tile) => rowOf(board, tile - 1) === top),
    );
  const rest = remainder(board, { top: top + Number(hasRow), left });
  const isTurned = (hasRow || kind === 'columns' || kind === 'left') && rest.height > 2;
  return { view: isTurned ? mirrored(rest) : rest, isTurned };
}

/** The method's move for a part, on a board that has the parts before it home. */
export function methodMove(board: Board, part: Part): Direction {
  const { view, isTurned } = asRows(board, part);
  const { move } = lessonStep(view)!;
  return isTurned ? mirroredMoves([move])[0] : move;
}

export function methodWayOf(start: Board, part: Part, goal = part.goal): Direction[] {
  const moves: Direction[] = [];
  for (let board = start; !areHome(board, goal); board = slide(board, moves.at(-1)!)!)
    moves.push(methodMove(board, part));
  return moves;
}

/** Only rows and columns are played in the method's steps. */
export function stepsOf({ boards }: PlayedGame, part: Part): Step[] {
  if (part.kind !== 'rows' && part.kind !== 'columns') return [];
  const { view, isTurned } = asRows(boards[part.from], part);
  const realTile = (tile: number): number => {
    const [row, column] = [rowOf(view, tile - 1), (tile - 1) % view.width];
    return (
      (part.top + (isTurned ? column : row)) * boards[0].width + part.left + (isTurned ? row : column) + 1
    );
  };
  const [steps, done]: [Step[], number[]] = [[], []];
  for (const { kind, tiles } of lessonGoals(view)) {
    if (done.length === part.goal.length) break;
    done.push(...tiles.map(realTile));
    const [from, all] = [steps.at(-1)?.to ?? part.from, [...part.finished, ...done]];
    const to = boards.findIndex((board, at) => at >= from && areHome(board, all));
    steps.push({ kind, from, to, method: methodWayOf(boards[from], part, done).length });
  }
  return steps;
}

/** Whether each of these moves is the one that a step-by-step hint would have named. */
export function isTaught({ moves, boards }: PlayedGame, { from, to }: Span): boolean {
  return moves.slice(from, to).every((move, index) => lessonStep(boards[from + index])?.move === move);
}
