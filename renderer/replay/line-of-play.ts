import { type Board, type Direction, gapCell, OPPOSITE, slide } from '../../shared/puzzle/board.ts';

export interface TileMove {
  readonly tile: number;
  readonly direction: Direction;
}

/** A start and legal moves from it. It keeps one board and walks it to the position asked for. */
export class LineOfPlay {
  readonly start: Board;
  readonly moves: readonly Direction[];
  #board: Board;
  #position = 0;

  constructor(start: Board, moves: readonly Direction[]) {
    this.start = this.#board = start;
    this.moves = moves;
  }

  /** The board after that many moves; past the end, the last one. */
  boardAt(position: number): Board {
    while (this.#position < Math.min(position, this.moves.length))
      this.#board = slide(this.#board, this.moves[this.#position++])!;
    while (this.#position > position)
      this.#board = slide(this.#board, OPPOSITE[this.moves[--this.#position]])!;
    return this.#board;
  }

  /** The move made from a position, if there is one. */
  moveFrom(position: number): TileMove | undefined {
    if (position < 0 || position >= this.moves.length) return undefined;
    const gap = gapCell(this.boardAt(position));
    return { tile: this.boardAt(position + 1).tiles[gap], direction: this.moves[position] };
  }
}
