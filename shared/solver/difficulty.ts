import {
  type Board,
  cellDistance,
  gapCell,
  homeCell,
  type Size,
  solvedBoard,
  swapCells,
} from '../puzzle/board.ts';
import type { Random } from '../random.ts';
import type { Search } from './search.ts';
import { neighbours } from './grid.ts';
import { WayFinder } from './way-between.ts';

export type Level = 'easy' | 'medium';

/** The length of a board's shortest solution lies from `min` to `max`, both included. */
export interface Band {
  readonly min: number;
  readonly max: number;
}

const MOVES_PER_CELL: Record<Level, Band> = { easy: { min: 0.6, max: 1 }, medium: { min: 1.5, max: 2 } };
/** No 2×2 board needs more than 6 moves. */
const TWO_BY_TWO: Record<Level, Band> = { easy: { min: 2, max: 3 }, medium: { min: 4, max: 6 } };

const NODES_PER_PROOF = 200_000;

export function difficultyBand({ width, height }: Size, level: Level): Band {
  const cells = width * height;
  if (cells === 4) return TWO_BY_TWO[level];
  const { min, max } = MOVES_PER_CELL[level];
  return { min: Math.round(min * cells), max: Math.round(max * cells) };
}

/**
 * A board whose true distance is in the band, on every size and with no solver tables: the walk that
 * made it proves the band's top, and a search that finds nothing shorter proves its bottom.
 */
export function* gradedDeal(size: Size, level: Level, random: Random): Search<Board> {
  const { min, max } = difficultyBand(size, level);
  const solved = solvedBoard(size);
  const finder = new WayFinder(size);
  for (;;) {
    const board = wander(solved, min + random(max - min + 1), random);
    const { atLeast } = yield* finder.find(board, solved, min - 1, NODES_PER_PROOF);
    if (atLeast >= min) return board;
  }
}

/** One step in this many may be any step, so that some tiles end up in each other's way. */
const FREE_STEP = 4;

/** A walk that never takes a move back, and mostly takes tiles farther from home. */
function wander(start: Board, length: number, random: Random): Board {
  let board = start;
  let previous: number | undefined;
  for (let step = 0; step < length; step++) {
    const gap = gapCell(board);
    const onward = neighbours(board, gap).filter((cell) => cell !== previous);
    const outward = onward.filter((cell) => leadsOutward(board, cell, gap));
    const choices = outward.length > 0 && random(FREE_STEP) > 0 ? outward : onward;
    board = swapCells(board, gap, choices[random(choices.length)]);
    previous = gap;
  }
  return board;
}

function leadsOutward(board: Board, cell: number, gap: number): boolean {
  const home = homeCell(board, board.tiles[cell]);
  return cellDistance(board, gap, home) > cellDistance(board, cell, home);
}
