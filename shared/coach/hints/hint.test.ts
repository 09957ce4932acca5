import { describe, expect, it, vi } from 'vitest';
import { type Board, type Direction, isSolved, slide, slideAll, solvedBoard } from '../../puzzle/board.ts';
import { formatBoard, formatMoves, parseBoard } from '../../puzzle/notation.ts';
import { deal } from '../../puzzle/shuffle.ts';
import { seededRandom } from '../../random.ts';
import { finish } from '../../solver/search.ts';
import { Solver } from '../../solver/solver.ts';
import { hintFrom, type Plan, planHints } from './hint.ts';

const solver = new Solver();
const moves = (letters: string) => letters.split('') as Direction[];
const scrambled = (side: number, letters: string) =>
  slideAll(solvedBoard({ width: side, height: side }), moves(letters))!;

/** Asks for a hint before every move, as a player would, and returns the counts that the hints gave. */
function followHints(start: Board) {
  const counts: number[] = [];
  let plan: Plan | undefined;
  for (let board = start; !isSolved(board);) {
    plan = finish(planHints(solver, board, plan));
    const hint = hintFrom(plan, board)!;
    counts.push(hint.moves.length);
    board = slide(board, hint.move)!;
  }
  return counts;
}

const countdown = (length: number) => Array.from({ length }, (_, index) => length - index);

describe('hints', () => {
  it('solves R2D3 by U3L2', () => {
    const board = scrambled(4, 'RRDDD');
    expect(formatBoard(board)).toBe('1 0 3 4/5 2 7 8/9 6 11 12/13 10 14 15');
    const hint = hintFrom(finish(planHints(solver, board)), board)!;
    expect([hint.tile, hint.move, formatMoves(hint.moves), hint.shortest]).toEqual([2, 'U', 'U3L2', true]);
  });

  it('finishes a 4×4 in the fewest moves', () => {
    expect(followHints(parseBoard('14 13 3 10/12 5 6 7/1 8 2 11/0 9 4 15')!)).toEqual(countdown(53));
  });

  it('counts down by one on a large board, with a single search', () => {
    const solve = vi.spyOn(solver, 'solve');
    const counts = followHints(deal({ width: 6, height: 5 }, seededRandom(6)));
    expect(counts).toEqual(countdown(counts.length));
    expect(solve).toHaveBeenCalledTimes(1);
    solve.mockRestore();
  });

  it('has no hint off the plan or on a solved board, and has one again after a step back', () => {
    const plan = { start: scrambled(5, 'RRDD'), moves: moves('UULL'), shortest: true };
    expect(hintFrom(plan, scrambled(5, 'RRDR'))).toBeUndefined();
    expect(hintFrom(plan, scrambled(5, ''))).toBeUndefined();
    expect(hintFrom(plan, scrambled(4, 'RRD'))).toBeUndefined();
    expect(hintFrom(plan, scrambled(5, 'RRDRL'))?.moves).toEqual(moves('ULL'));
  });

  it('skips a loop in the plan', () => {
    const plan = { start: scrambled(5, 'RR'), moves: moves('DULL'), shortest: false };
    expect(hintFrom(plan, plan.start)?.moves).toEqual(moves('LL'));
  });

  it('says shortest only when that is proven', () => {
    const start = scrambled(5, 'RDLU');
    const longWay = { start, moves: moves('RDLURDLU'), shortest: false };
    expect(hintFrom(longWay, start)?.shortest).toBe(false);
    expect(hintFrom(longWay, slideAll(start, moves('RDLURD'))!)?.shortest).toBe(true);
  });

  it('leads back to the plan after one slip, unless a fresh solution is better', () => {
    const previous = { start: scrambled(5, 'RRDD'), moves: moves('UULL'), shortest: false };
    const board = slide(previous.start, 'R')!;
    const planWith = (letters: string) => {
      const solve = vi.spyOn(solver, 'solve').mockImplementation(function* () {
        yield { activity: 'search' };
        return { moves: moves(letters), shortest: false, nodes: 0 };
      });
      const plan = finish(planHints(solver, board, previous));
      solve.mockRestore();
      return plan.moves.join('');
    };
    expect(planWith('LUULLRL')).toBe('LUULL');
    previous.moves = moves('UULLRLRL');
    expect(planWith('LUULLDU')).toBe('LUULLDU');
  });
});
