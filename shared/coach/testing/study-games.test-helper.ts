import { type Board, type Direction, DIRECTIONS } from '../../puzzle/board.ts';
import type { GameRecord } from '../../puzzle/game-record.ts';
import { formatBoard } from '../../puzzle/notation.ts';
import type { Random } from '../../random.ts';
import { lessonStep } from '../method/lesson.ts';

// The rules are written again here, so that a fault in the product's cannot vouch for itself.

function slid(board: Board, move: Direction): Board | undefined {
  const { width, height, tiles } = board;
  const gap = tiles.indexOf(0);
  const row = Math.floor(gap / width) + { U: 1, D: -1, L: 0, R: 0 }[move];
  const column = (gap % width) + { U: 0, D: 0, L: 1, R: -1 }[move];
  if (row < 0 || row >= height || column < 0 || column >= width) return undefined;
  const cell = row * width + column;
  return { width, height, tiles: tiles.with(gap, tiles[cell]).with(cell, 0) };
}

export function positions(start: Board, moves: readonly Direction[]): Board[] {
  const boards = [start];
  for (const move of moves) boards.push(slid(boards.at(-1)!, move)!);
  return boards;
}

export const home = ({ tiles }: Board, wanted: readonly number[]): boolean =>
  wanted.every((tile) => tiles[tile - 1] === tile);

export const allTiles = ({ tiles }: Board): number[] => tiles.slice(1).map((_, index) => index + 1);

/** The lesson's move for the part below `top` rows and right of `left` columns, maybe turned on its side. */
export function partMove(board: Board, top: number, left: number, isTurned: boolean): Direction {
  const rows = board.height - top;
  const columns = board.width - left;
  const [width, height] = isTurned ? [rows, columns] : [columns, rows];
  const cells = Array.from({ length: rows * columns }, (_, index) => {
    const down = Math.floor(index / width);
    const across = index % width;
    return (top + (isTurned ? across : down)) * board.width + left + (isTurned ? down : across);
  });
  const tiles = cells.map((cell) => cells.indexOf(board.tiles[cell] - 1) + 1);
  const { move } = lessonStep({ width, height, tiles })!;
  return isTurned ? ({ U: 'L', L: 'U', D: 'R', R: 'D' } as const)[move] : move;
}

export type Player = (board: Board) => Direction;

export const byLesson: Player = (board) => lessonStep(board)!.move;
export const byColumns: Player = (board) => partMove(board, 0, 0, true);

export const byFringe: Player = (board) => {
  const { width, height } = board;
  let top = 0;
  let left = 0;
  while (height - top > 2 && width - left > 2) {
    const isColumn = top > left;
    const line = Array.from(
      { length: isColumn ? height - top : width - left },
      (_, index) => top * width + left + 1 + index * (isColumn ? width : 1),
    );
    if (!home(board, line)) return partMove(board, top, left, isColumn);
    if (isColumn) left++;
    else top++;
  }
  return partMove(board, top, left, false);
};

/** Now and then wanders off for a few moves, four times at most. */
export function sloppy(player: Player, random: Random): Player {
  let detours = 4;
  let astray = 0;
  return (board) => {
    if (astray === 0 && random(25) === 0 && detours-- > 0) astray = 1 + random(10);
    if (astray === 0) return player(board);
    astray--;
    const legal = DIRECTIONS.filter((move) => slid(board, move));
    return legal[random(legal.length)];
  };
}

export function playUntil(start: Board, player: Player, goal = allTiles(start)): Direction[] {
  const moves: Direction[] = [];
  for (let board = start; !home(board, goal); board = slid(board, moves.at(-1)!)!) moves.push(player(board));
  return moves;
}

export interface TestGame {
  readonly start: Board;
  readonly moves: readonly Direction[];
  /** The time before each move. */
  readonly delays: readonly number[];
  readonly coached?: string;
  /** With this, a move that takes back the latest one is made by Undo. */
  readonly usesUndo?: boolean;
}

export function steady(start: Board, moves: readonly Direction[]): TestGame {
  return { start, moves, delays: moves.map((_, index) => (index === 0 ? 0 : 300)) };
}

export function recordOf({ start, moves, delays, coached, usesUndo }: TestGame): GameRecord {
  const done: Direction[] = [];
  const actions = moves.map((move) => {
    const isUndo = usesUndo && ['UD', 'DU', 'LR', 'RL'].includes(`${done.at(-1)}${move}`);
    if (isUndo) done.pop();
    else done.push(move);
    return isUndo ? 'z' : move;
  });
  const log = (coached ? 'h0' : '') + actions.map((action, index) => action + delays[index]).join('');
  return { id: 'game', origin: 'custom', start: formatBoard(start), log, coached };
}
