import { describe, expect, it } from 'vitest';
import { areHome, slide } from '../../puzzle/board.ts';
import { parseBoard } from '../../puzzle/notation.ts';
import { seededRandom } from '../../random.ts';
import { finish } from '../../solver/search.ts';
import { Solver } from '../../solver/solver.ts';
import { CHAPTERS, generateDrill } from '../course/course.ts';
import { isMet, methodWay, shortestWay, slipOf } from './drill.ts';
import { fewestMoves } from '../testing/fewest-moves.test-helper.ts';

function drillsOf(chapter, count) {
  const random = seededRandom(20);
  return Array.from({ length: count }, (_, turn) => generateDrill(chapter, turn, random));
}

function positions(start, moves) {
  const boards = [start];
  for (const move of moves) boards.push(slide(boards.at(-1), move));
  return boards;
}

it.each([...CHAPTERS, 'shortRow', 'secondRow', 'shortRows'])(
  'the method meets the goal of %s without a slip',
  (chapter) => {
    for (const drill of drillsOf(chapter, { whole4: 2, whole3: 6, shortRows: 6 }[chapter] ?? 30)) {
      const boards = positions(drill.start, methodWay(drill, drill.start));
      expect(boards.findIndex((board) => isMet(drill, board))).toBe(boards.length - 1);
      expect(boards.every((board) => areHome(board, drill.finished))).toBe(true);
      expect(boards.map((_, index) => slipOf(drill, boards.slice(0, index + 1))).filter(Boolean)).toEqual([]);
    }
  },
);

it.each([
  ['oneTile', 30],
  ['rowEnd', 30],
  ['columns', 30],
  ['lastThree', 12],
  ['whole3', 3],
  ['shortRow', 2],
  ['shortRows', 4],
])('the shortest way of %s agrees with an independent search', (chapter, count) => {
  const solver = new Solver();
  for (const drill of drillsOf(chapter, count)) {
    expect(finish(shortestWay(solver, drill, drill.start))).toHaveLength(fewestMoves(drill).moves);
  }
});

describe('slipOf', () => {
  const drill = { start: parseBoard('1 5 3 4/6 0 7 8/9 10 11 12/13 15 14 2'), wanted: [2], finished: [1] };
  const slipAfter = (moves, of = drill) => slipOf(of, positions(of.start, moves));

  it('offers the last position that had the finished tiles home', () => {
    expect(slipAfter('R')).toBeUndefined();
    expect(slipAfter('RD')).toEqual({ kind: 'finished-tile', backTo: 1 });
    expect(slipAfter('RDL')).toEqual({ kind: 'finished-tile', backTo: 1 });
    expect(slipAfter('RDU')).toBeUndefined();
  });

  it('counts what was finished on the way on a whole board', () => {
    const whole = { start: parseBoard('0 1 3/4 8 2/7 5 6'), wanted: [1, 2, 3, 4, 5, 6, 7, 8], finished: [] };
    expect(slipAfter('LURD', whole)).toEqual({ kind: 'finished-tile', backTo: 3 });
    expect(slipOf(whole, positions(whole.start, 'LURD'), false)).toBeUndefined();
  });

  it('sees a circle although blank tiles have changed places, and allows a short try', () => {
    expect(slipAfter('LR')).toBeUndefined();
    expect(slipAfter('LURD')).toBeUndefined();
    expect(slipAfter('LLURRD')).toEqual({ kind: 'circle', backTo: 0 });
    expect(slipAfter('DLLURRD')).toEqual({ kind: 'circle', backTo: 1 });
  });
});
