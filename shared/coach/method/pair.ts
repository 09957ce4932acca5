import { type Board, gapCell, homeCell, swapCells } from '../../puzzle/board.ts';
import { avoiding, nudgeRoute, type Passage, type Route } from './gap-route.ts';
import type { Step } from './steps.ts';

/**
 * The second tile of a pair cannot enter its corner without pushing the first out, so they go in together:
 * `park` the first in the second's home, `line-up` the second behind it, and `turn-in` both.
 * `make-way` takes the second out of the first's home, where it would be shut in.
 */
export type PairTaskKind = 'park' | 'make-way' | 'line-up' | 'turn-in';

export interface Task<Kind> {
  readonly task: Kind;
  /** The task works on this tile. */
  readonly tile: number;
  /** The tile is heading for this cell. */
  readonly target: number;
  /** The gap goes this way to take the tile one cell on. The last cell is the tile's own. */
  readonly route: Route;
}

/** A column's pair is a row's pair mirrored in the diagonal, so one description serves both. */
interface Pair {
  readonly first: number;
  readonly second: number;
  readonly firstHome: number;
  /** The corner is the second tile's home. */
  readonly corner: number;
  /** This step leads from a home into the unsolved part: down for a row, right for a column. */
  readonly away: number;
  /** The block is the two homes and the two cells next to them. */
  readonly block: readonly number[];
  readonly locked: readonly number[];
}

export function pairTask(board: Board, step: Step, locked: readonly number[]): Task<PairTaskKind> {
  const [first, second] = step.tiles;
  const [firstHome, corner] = step.tiles.map((tile) => homeCell(board, tile));
  const away = step.kind === 'row-pair' ? board.width : 1;
  const block = [firstHome, corner, firstHome + away, corner + away];
  const pair = { first, second, firstHome, corner, away, block, locked };
  const nudge = (task: PairTaskKind, tile: number, target: number, mayPass: Passage): Task<PairTaskKind> => ({
    task,
    tile,
    target,
    route: nudgeRoute(board, tile, target, mayPass)!,
  });

  const { tiles } = board;
  const behind = corner + away;
  if (tiles[behind] === second) {
    if (tiles[corner] === first) return nudge('turn-in', first, firstHome, avoiding([...locked, behind]));
    if (tiles[firstHome] === first && gapCell(board) === corner) {
      return nudge('turn-in', second, corner, avoiding(locked));
    }
  }
  if (tiles[firstHome] === first && tiles[behind] === second) {
    // Parking may take the second tile out on its way. That is the end of making way, and is told as that.
    const route = parkingRoute(board, pair).slice(0, -2);
    if ([gapCell(board), ...route].at(-2) === behind + away)
      return { task: 'make-way', tile: second, target: behind + away, route };
  }
  if (isInTheWay(board, pair)) {
    const side = [corner, behind].includes(tiles.indexOf(second)) ? corner : firstHome;
    return nudge('make-way', second, side + 2 * away, keepingFirstNear(board, pair));
  }
  if (tiles[corner] === first) return nudge('line-up', second, behind, avoiding([...locked, corner]));
  return { task: 'park', tile: first, target: corner, route: parkingRoute(board, pair) };
}

/** The route leaves the second tile where it is when that costs nothing. */
function parkingRoute(board: Board, { first, second, corner, locked }: Pair): Route {
  const direct = nudgeRoute(board, first, corner, avoiding(locked))!;
  const careful = nudgeRoute(board, first, corner, avoiding([...locked, board.tiles.indexOf(second)]));
  return careful?.length === direct.length ? careful : direct;
}

/**
 * The second tile is in the way if both are in the block, and parking the first shuts it in. Looking ahead
 * lets the lesson do without memory: making way unparks the first tile, and must not be undone at once.
 */
function isInTheWay(board: Board, pair: Pair): boolean {
  const { first, second, firstHome, corner, away, block } = pair;
  if (![first, second].every((tile) => block.includes(board.tiles.indexOf(tile)))) return false;

  let parked = board;
  while (parked.tiles[corner] !== first) {
    parked = swapCells(parked, gapCell(parked), parkingRoute(parked, pair)[0]);
  }
  return parked.tiles[gapCell(parked) === firstHome ? firstHome + away : firstHome] === second;
}

/** If the first tile left the block, parking it again could bring the second back in. */
function keepingFirstNear(board: Board, { first, block, locked }: Pair): Passage {
  const isOpen = avoiding(locked);
  return (from, to) => isOpen(from, to) && (board.tiles[to] !== first || block.includes(from));
}
