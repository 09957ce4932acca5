import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type Board, DIRECTIONS, slide, slideAll, solvedBoard } from '../puzzle/board.ts';
import { parseBoard } from '../puzzle/notation.ts';
import { deal } from '../puzzle/shuffle.ts';
import { seededRandom } from '../random.ts';
import { finish } from './search.ts';
import { WayFinder } from './way-between.ts';

/** Breadth first: every board within `radius` moves, with its distance. */
function around(centre: Board, radius: number) {
  const found = new Map([[centre.tiles.join(), { board: centre, distance: 0 }]]);
  for (const { board, distance } of found.values()) {
    for (const next of distance < radius ? DIRECTIONS.map((move) => slide(board, move)) : []) {
      if (next && !found.has(next.tiles.join())) {
        found.set(next.tiles.join(), { board: next, distance: distance + 1 });
      }
    }
  }
  return [...found.values()];
}

describe('WayFinder', () => {
  it('agrees with a breadth-first search, wherever the gap ends', () => {
    const side = fc.integer({ min: 2, max: 10 });
    const property = fc.property(side, side, fc.integer(), (width, height, seed) => {
      const random = seededRandom(seed);
      const from = deal({ width, height }, random);
      const finder = new WayFinder(from);
      const boards = around(from, width * height <= 10 ? 14 : 6);
      for (let round = 0; round < 10; round++) {
        const { board, distance } = boards[random(boards.length)];
        const way = finish(finder.find(from, board, distance + 4, Infinity)).moves;
        expect([way.length, slideAll(from, way)]).toEqual([distance, board]);
        if (distance > 0)
          expect(finish(finder.find(from, board, distance - 1, Infinity))).toEqual({ atLeast: distance });
      }
    });
    fc.assert(property, { numRuns: 40 });
  });

  it('goes on after a pause, and gives up when its budget is spent', () => {
    const swapped = parseBoard('2 1 3 4/5 6 7 8/9 10 11 12/13 15 14 0')!;
    const solved = solvedBoard(swapped);
    const finder = new WayFinder(swapped);
    expect(finish(finder.find(swapped, solved, 80, 1))).toEqual({ atLeast: 4 });
    const way = finish(finder.find(swapped, solved, 80, Infinity)).moves;
    expect(slideAll(swapped, way)).toEqual(solved);
  });
});
