import { columnOf, rowOf, type Size } from '../../puzzle/board.ts';

/** What a beam search aims at, and how it judges a board on the way there. A lower score is better. */
export interface Scoring {
  /** The goal is to bring home the tiles from 1 to this one. */
  readonly lastGoalTile: number;
  /** The cost of a tile that belongs in `home` and stands in `cell`. */
  readonly tileCost: (home: number, cell: number) => number;
  /** The cost of two tiles that are both in their home row, or column, but must pass each other. */
  readonly rowConflict: (row: number) => number;
  readonly columnConflict: (column: number) => number;
  /** The cost of each step from the gap to the nearest goal tile that is not home. */
  readonly gapPull: number;
}

// The weights are fitted by an evolution strategy on random boards. Squared distances do most of the work:
// a tile left far behind costs up to five moves a step to fetch, while tiles that travel together cost about one.

function isEdge(line: number, lines: number): boolean {
  return line === 0 || line === lines - 1;
}

/** Edges leave less room to turn, so tiles that belong there or stand there cost more. */
function axisCost(home: number, at: number, lines: number): number {
  const away = Math.abs(home - at);
  if (away === 0) return 0;
  return (away + 0.34 * away ** 2) * (isEdge(home, lines) ? 1.42 : 1) + (isEdge(at, lines) ? 0.55 : 0);
}

/** For solving a whole board in one search. */
export function wholeBoardScoring(size: Size): Scoring {
  const { width, height } = size;
  return {
    lastGoalTile: width * height - 1,
    tileCost: (home, cell) => {
      if (home === cell) return 0;
      const row = rowOf(size, home);
      const column = columnOf(size, home);
      const atRow = rowOf(size, cell);
      const atColumn = columnOf(size, cell);
      const diagonal = 0.33 * Math.abs((row - atRow) * (column - atColumn));
      // The last step home is worth less than the others, since the tile may well have to move again.
      const discount = isEdge(row, height) === isEdge(column, width) ? 0.6 : 0.85;
      return axisCost(row, atRow, height) + axisCost(column, atColumn, width) + diagonal - discount;
    },
    rowConflict: (row) => (isEdge(row, height) ? 4.8 : 2.2),
    columnConflict: (column) => (isEdge(column, width) ? 4.8 : 2.2),
    gapPull: 0,
  };
}

/** For solving the top row, while the other tiles drift home. */
export function topRowScoring(size: Size): Scoring {
  return {
    lastGoalTile: size.width,
    tileCost: (home, cell) => {
      if (home === cell) return 0;
      const row = rowOf(size, home);
      const column = columnOf(size, home);
      const down = Math.abs(row - rowOf(size, cell));
      const across = Math.abs(column - columnOf(size, cell));
      if (row === 0) return 6.5 * across + 12 * down + 1.9 * (down ** 2 + across ** 2) - 2.5;
      // The next rows and the first columns are solved next.
      const urgency = 1 + 1.45 * 0.46 ** (row - 1) + 1.5 * 0.46 ** column;
      return (across + 0.7 * across ** 2 + 1.15 * (down + 0.7 * down ** 2) - 1) * urgency;
    },
    rowConflict: (row) => (row === 0 ? 21 : 5),
    columnConflict: () => 5,
    gapPull: 5.5,
  };
}

/** For solving the top rows in the fewest moves, whatever becomes of the other tiles. */
export function onlyRowsScoring(size: Size, rows: number): Scoring {
  const scoring = rows === 1 ? topRowScoring(size) : wholeBoardScoring(size);
  const lastGoalTile = rows * size.width;
  return {
    ...scoring,
    lastGoalTile,
    tileCost: (home, cell) => (home < lastGoalTile ? scoring.tileCost(home, cell) : 0),
    rowConflict: (row) => (row < rows ? scoring.rowConflict(row) : 0),
    columnConflict: () => 0,
  };
}
