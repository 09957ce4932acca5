import { type Board, cellDistance, columnOf, gapCell } from '../../puzzle/board.ts';
import { neighbours } from '../../solver/grid.ts';

/** A route is the cells that the gap visits, in order, without the one that it starts from. */
export type Route = readonly number[];

/** A passage tells whether the gap may step from one cell to its neighbour. */
export type Passage = (from: number, to: number) => boolean;

export function avoiding(cells: readonly number[]): Passage {
  const closed = new Set(cells);
  return (_, to) => !closed.has(to);
}

/** The route is a shortest one. It is undefined when `target` is walled off. */
function gapRoute(board: Board, target: number, mayPass: Passage): Route | undefined {
  const gap = gapCell(board);
  const cameFrom = new Map([[gap, gap]]);
  // A map's iterator also visits what is added on the way, so it is the queue too.
  for (const cell of cameFrom.keys()) {
    if (cell === target) {
      const route: number[] = [];
      for (let at = cell; at !== gap; at = cameFrom.get(at)!) route.unshift(at);
      return route;
    }
    for (const next of neighbours(board, cell)) {
      if (!cameFrom.has(next) && mayPass(cell, next)) cameFrom.set(next, cell);
    }
  }
  return undefined;
}

/**
 * This route takes `tile` one cell nearer to `target`: the gap walks round to the cell in front of the
 * tile, and the route's last step slides the tile in. Of two cells in front it takes the one that the gap
 * reaches sooner, which makes the quick zigzag of a practised player.
 */
export function nudgeRoute(board: Board, tile: number, target: number, mayPass: Passage): Route | undefined {
  const cell = board.tiles.indexOf(tile);
  const distance = cellDistance(board, cell, target);
  const mostlyAcross = 2 * Math.abs(columnOf(board, cell) - columnOf(board, target)) >= distance;
  const onLongerSide = (front: number): number => Number((Math.abs(front - cell) === 1) === mostlyAcross);

  const [shortest] = neighbours(board, cell)
    .filter((front) => cellDistance(board, front, target) < distance)
    .sort((a, b) => onLongerSide(b) - onLongerSide(a))
    .map((front) => gapRoute(board, front, (from, to) => to !== cell && mayPass(from, to)))
    .filter((route) => route !== undefined)
    .sort((a, b) => a.length - b.length);
  return shortest && [...shortest, cell];
}
