import { describe, expect, it } from 'vitest';
import { areHome, slide } from '../puzzle/board.ts';
import { parseBoard } from '../puzzle/notation.ts';
import { seededRandom } from '../random.ts';
import { Solver } from '../solver/solver.ts';
import { CHAPTERS, generateDrill, SHORTER } from './course.ts';
import { drillFigures, isMet, methodWay, slipOf } from './drill.ts';

function drillsOf(chapter, count) {
  const random = seededRandom(20);
  return Array.from({ length: count }, (_, turn) => generateDrill(chapter, turn, random));
}

function positions(start, moves) {
  const boards = [start];
  for (const move of moves) boards.push(slide(boards.at(-1), move));
  return boards;
}

/** Breadth first over the cells of the gap and the goal's tiles. It shares no code with the product. */
function fewestMoves({ start: { width, tiles }, goal, finished }) {
  let level = [[0, ...goal].map((tile) => tiles.indexOf(tile))];
  const keyOf = (cells) => cells.reduce((key, cell) => key * tiles.length + cell, 0);
  const seen = new Set(level.map(keyOf));
  for (let moves = 0; level.length > 0; moves++) {
    const next = [];
    for (const cells of level) {
      if (goal.every((tile, index) => cells[index + 1] === tile - 1)) return moves;
      const [gap] = cells;
      const sideways = [gap - 1, gap + 1].filter((to) => Math.floor(to / width) === Math.floor(gap / width));
      for (const to of [gap - width, gap + width, ...sideways]) {
        if (to < 0 || to >= tiles.length || finished.includes(to + 1)) continue;
        const moved = cells.map((cell) => (cell === gap ? to : cell === to ? gap : cell));
        if (seen.has(keyOf(moved))) continue;
        seen.add(keyOf(moved));
        next.push(moved);
      }
    }
    level = next;
  }
}

it.each([...CHAPTERS, ...SHORTER])('the method meets the goal of %s without a slip', (chapter) => {
  for (const drill of drillsOf(chapter, { whole4: 2, whole3: 6, shortRows: 6 }[chapter] ?? 30)) {
    const boards = positions(drill.start, methodWay(drill, drill.start));
    expect(boards.findIndex((board) => isMet(drill, board))).toBe(boards.length - 1);
    expect(boards.every((board) => areHome(board, drill.finished))).toBe(true);
    expect(boards.map((_, index) => slipOf(drill, boards.slice(0, index + 1))).filter(Boolean)).toEqual([]);
  }
});

it.each([
  ['oneTile', 30],
  ['rowEnd', 30],
  ['columns', 30],
  ['lastThree', 12],
  ['whole3', 3],
  ['shortRow', 2],
  ['shortRows', 4],
])('the figures of %s agree with an independent search', (chapter, count) => {
  const solver = new Solver();
  for (const drill of drillsOf(chapter, count)) {
    const search = drillFigures(solver, drill);
    let step = search.next();
    while (!step.done) step = search.next();
    expect(step.value).toEqual({ method: methodWay(drill, drill.start).length, fewest: fewestMoves(drill) });
  }
});

describe('slipOf', () => {
  const drill = { start: parseBoard('1 5 3 4/6 0 7 8/9 10 11 12/13 15 14 2'), goal: [2], finished: [1] };
  const slipAfter = (moves, of = drill) => slipOf(of, positions(of.start, moves));

  it('offers the last position that had the finished tiles home', () => {
    expect(slipAfter('R')).toBeUndefined();
    expect(slipAfter('RD')).toEqual({ kind: 'finished-tile', backTo: 1 });
    expect(slipAfter('RDL')).toEqual({ kind: 'finished-tile', backTo: 1 });
    expect(slipAfter('RDU')).toBeUndefined();
  });

  it('counts what was finished on the way on a whole board', () => {
    const whole = { start: parseBoard('0 1 3/4 8 2/7 5 6'), goal: [1, 2, 3, 4, 5, 6, 7, 8], finished: [] };
    expect(slipAfter('LURD', whole)).toEqual({ kind: 'finished-tile', backTo: 3 });
  });

  it('sees a circle although blank tiles have changed places, and allows a short try', () => {
    expect(slipAfter('LR')).toBeUndefined();
    expect(slipAfter('LURD')).toBeUndefined();
    expect(slipAfter('LLURRD')).toEqual({ kind: 'circle', backTo: 0 });
    expect(slipAfter('DLLURRD')).toEqual({ kind: 'circle', backTo: 1 });
  });
});
