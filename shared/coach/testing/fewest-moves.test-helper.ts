import type { Drill } from '../method/drill.ts';

/**
 * The fewest moves for a drill, and where the gap and the `carried` tiles are after each such way.
 * Breadth first over their cells. It shares no code with the product.
 */
export function fewestMoves(
  { start: { width, tiles }, wanted, finished }: Drill,
  carried: readonly number[] = [],
): { moves: number; ends: number[][] } {
  let level = [[0, ...wanted, ...carried].map((tile) => tiles.indexOf(tile))];
  const keyOf = (cells: number[]): number => cells.reduce((key, cell) => key * tiles.length + cell, 0);
  const seen = new Set(level.map(keyOf));
  for (let moves = 0; ; moves++) {
    const ends = level.filter((cells) => wanted.every((tile, index) => cells[index + 1] === tile - 1));
    if (ends.length > 0 || level.length === 0) return { moves, ends };
    level = level.flatMap((cells) => {
      const [gap] = cells;
      const sideways = [gap - 1, gap + 1].filter((to) => Math.floor(to / width) === Math.floor(gap / width));
      return [gap - width, gap + width, ...sideways]
        .filter((to) => to in tiles && !finished.includes(to + 1))
        .map((to) => cells.map((cell) => (cell === gap ? to : cell === to ? gap : cell)))
        .filter((moved) => seen.size < seen.add(keyOf(moved)).size);
    });
  }
}
