import { areHome, type Board, columnOf, type Direction, rowOf, slide } from '../../puzzle/board.ts';
import { mirrored, mirroredMoves } from '../../solver/grid.ts';
import { lessonStep, methodSteps, type StepKind } from '../method/index.ts';
import { remainder } from '../../solver/line-way.ts';
import type { Stage } from './stages.ts';
import type { PlayedGame } from '../../solver/played/played-game.ts';
import type { Span } from '../../solver/played/shortcut.ts';

/** These are the player's moves for one of the method's steps. `goal` is what the method takes from the same position. */
export interface PlayedStep extends Span {
  readonly kind: StepKind;
  readonly tiles: readonly number[];
  readonly goal: number;
}

/** The view is what is left of the board, on its side for a column. The method takes two rows by columns as it is. */
function asRows(board: Board, { kind, top, left, wanted }: Stage): { view: Board; isTurned: boolean } {
  const row = wanted.filter((tile) => rowOf(board, tile - 1) === top);
  const hasRow = kind === 'fringe' && areHome(board, row);
  const rest = remainder(board, { top: top + Number(hasRow), left });
  const isTurned = (hasRow || kind === 'columns' || kind === 'left') && rest.height > 2;
  return { view: isTurned ? mirrored(rest) : rest, isTurned };
}

/** This is the method's move for a stage. The board must have the stages before it home. */
export function methodMove(board: Board, stage: Stage): Direction {
  const { view, isTurned } = asRows(board, stage);
  const { move } = lessonStep(view)!;
  return isTurned ? mirroredMoves([move])[0] : move;
}

export function methodWayOf(start: Board, stage: Stage, wanted = stage.wanted): Direction[] {
  const moves: Direction[] = [];
  for (let board = start; !areHome(board, wanted); board = slide(board, moves.at(-1)!)!)
    moves.push(methodMove(board, stage));
  return moves;
}

/** Only rows and columns are played in the method's steps. */
export function stepsOf({ boards }: PlayedGame, stage: Stage): PlayedStep[] {
  if (stage.kind !== 'rows' && stage.kind !== 'columns') return [];
  const { view, isTurned } = asRows(boards[stage.from], stage);
  const realTile = (tile: number): number => {
    const row = rowOf(view, tile - 1);
    const column = columnOf(view, tile - 1);
    const corner = stage.top * boards[0].width + stage.left + 1;
    return corner + (isTurned ? column * boards[0].width + row : row * boards[0].width + column);
  };
  const steps: PlayedStep[] = [];
  const done: number[] = [];
  for (const { kind, tiles } of methodSteps(view)) {
    if (done.length === stage.wanted.length) break;
    done.push(...tiles.map(realTile));
    const from = steps.at(-1)?.to ?? stage.from;
    const all = [...stage.finished, ...done];
    const to = boards.findIndex((board, at) => at >= from && areHome(board, all));
    const goal = methodWayOf(boards[from], stage, done).length;
    steps.push({ kind, tiles: tiles.map(realTile), from, to, goal });
  }
  return steps;
}

/** A span is taught if each of its moves is the one that a step-by-step hint would have named. */
export function isTaught({ moves, boards }: PlayedGame, { from, to }: Span): boolean {
  return moves.slice(from, to).every((move, index) => lessonStep(boards[from + index])?.move === move);
}
