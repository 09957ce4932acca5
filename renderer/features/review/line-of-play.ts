import { type Board, type Direction, gapCell, slideAll, takenBack } from '../../../shared/puzzle/board.ts';

export interface TileMove {
  readonly tile: number;
  readonly direction: Direction;
}

/** A start and legal moves from it. It keeps one board and walks it to the position asked for. */
export class LineOfPlay {
  readonly start: Board;
  #board: Board;
  #position = 0;

  constructor(
    start: Board,
    readonly moves: readonly Direction[],
  ) {
    this.start = this.#board = start;
  }

  /** The board after that many moves; past the end, the last one. */
  boardAt(position: number): Board {
    const from = this.#position;
    const to = Math.min(position, this.moves.length);
    if (from === to) return this.#board;
    const between = this.moves.slice(Math.min(from, to), Math.max(from, to));
    this.#board = slideAll(this.#board, from < to ? between : takenBack(between))!;
    this.#position = to;
    return this.#board;
  }

  /** The move made from a position, if there is one. */
  moveFrom(position: number): TileMove | undefined {
    if (position < 0 || position >= this.moves.length) return undefined;
    const gap = gapCell(this.boardAt(position));
    return { tile: this.boardAt(position + 1).tiles[gap], direction: this.moves[position] };
  }
}
