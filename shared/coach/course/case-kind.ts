import { type Board, solvedBoard, swapCells } from '../../puzzle/board.ts';
import { isSolvable } from '../../puzzle/validity.ts';
import type { Random } from '../../random.ts';
import { type Drill, tileRun } from '../method/index.ts';

/** Drills are drawn from one kind of position. */
export interface CaseKind extends Omit<Drill, 'start'> {
  readonly side: number;
  /** These tiles, or the gap, always start in the same cell. */
  readonly pinned?: readonly (readonly [tile: number, cell: number])[];
  readonly fits?: (start: Board) => boolean;
}

export const upTo = (last: number): number[] => tileRun(1, last);

export function on4x4(
  finished: number[],
  wanted: number[],
  rest?: Pick<CaseKind, 'pinned' | 'fits'>,
): CaseKind {
  return { side: 4, finished, wanted, ...rest };
}

export const LAST_THREE = on4x4([...upTo(10), 13, 14], [11, 12, 15]);

/** Every solvable position of the case is as likely. */
export function drawDrill({ side, wanted, finished, pinned = [], fits }: CaseKind, random: Random): Drill {
  let start = solvedBoard({ width: side, height: side });
  const open = [...start.tiles.keys()].filter((cell) => !finished.includes(cell + 1));
  do {
    for (const [index, cell] of open.entries()) start = swapCells(start, cell, open[random(index + 1)]);
    for (const [tile, cell] of pinned) start = swapCells(start, start.tiles.indexOf(tile), cell);
  } while (!isSolvable(start) || fits?.(start) === false);
  return { start, wanted, finished };
}
