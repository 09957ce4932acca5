import fc from 'fast-check';
import { expect, it } from 'vitest';
import { lessonStep } from '../../coach/method/lesson.ts';
import {
  type Board,
  type Direction,
  DIRECTIONS,
  isSolved,
  manhattan,
  OPPOSITE,
  slide,
  slideAll,
  solvedBoard,
} from '../../puzzle/board.ts';
import { parseBoard } from '../../puzzle/notation.ts';
import { deal } from '../../puzzle/shuffle.ts';
import { type Random, seededRandom } from '../../random.ts';
import { finish } from '../search.ts';
import { Solver } from '../solver.ts';
import { costliestShortcuts } from './costliest.ts';
import { estimateDistances } from './estimate.ts';
import { layOut } from './played-game.ts';
import { movesLost } from './shortcut.ts';

const solver = new Solver();
const SHORTEST_53 = parseBoard('14 13 3 10/12 5 6 7/1 8 2 11/0 9 4 15')!;
const letters = (text: string) => text.split('') as Direction[];
const takenBack = (moves: Direction[]) => [...moves, ...moves.toReversed().map((move) => OPPOSITE[move])];

const perfect = () => finish(solver.solve(SHORTEST_53)).moves;

/** Follows the lesson, but for `slips` moves in a hundred. */
function play(start: Board, random: Random, slips = 0) {
  const moves: Direction[] = [];
  for (let board = start; !isSolved(board); board = slide(board, moves.at(-1)!)!) {
    const slip = DIRECTIONS[random(4)];
    moves.push(random(100) < slips && slide(board, slip) ? slip : lessonStep(board)!.move);
  }
  return moves;
}

/** Checks each shortcut by replaying it, and the estimated distances against what is known. */
function shortcutsOf(start: Board, moves: Direction[]) {
  const game = finish(
    layOut(
      start,
      moves.map((direction) => ({ direction, atMs: 0 })),
    ),
  );
  const shortcuts = finish(costliestShortcuts(game));
  const solverMoves = finish(solver.solveRoughly(start)).length;
  const distances = finish(estimateDistances(game, solverMoves, shortcuts));

  const unsound = distances.filter((distance, at) => {
    const change = at > 0 ? Math.abs(distance - distances[at - 1]) : 1;
    return change !== 1 || distance < manhattan(game.boards[at]) || distance > moves.length - at;
  });
  expect([distances.length, distances[0] <= solverMoves, unsound]).toEqual([moves.length + 1, true, []]);

  const losses = shortcuts.map(movesLost);
  for (const [index, shortcut] of shortcuts.entries()) {
    const { from, to, way } = shortcut;
    expect(slideAll(game.boards[from], way)).toEqual(game.boards[to]);
    expect(losses[index]).toBeGreaterThanOrEqual(losses[index + 1] ?? 2);
    expect([way[0] === moves[from], way.at(-1) === moves[to - 1]]).toEqual([false, false]);
    expect(shortcuts.filter((other) => other.from < to && from < other.to)).toEqual([shortcut]);
    expect(Math.abs(distances[from] - distances[to])).toBeLessThanOrEqual(way.length);
  }
  return shortcuts.map((shortcut, index) => ({ ...shortcut, lost: losses[index] }));
}

it('finds no shortcut in a perfect game', () => {
  expect(shortcutsOf(SHORTEST_53, perfect())).toEqual([]);
});

it('shows a planted detour first, and a small slip apart from it', () => {
  const moves = perfect();
  const circle = ['LURD', 'RULD', 'LDRU', 'RDLU']
    .map((turn) => letters(turn.repeat(3)))
    .find((turn) => slideAll(SHORTEST_53, [...moves.slice(0, 30), ...turn]))!;
  const game = moves.toSpliced(30, 0, ...circle).toSpliced(20, 0, OPPOSITE[moves[19]], moves[19]);
  expect(shortcutsOf(SHORTEST_53, game)).toMatchObject([
    { from: expect.closeTo(32, -1), way: [], lost: 12 },
    { from: expect.closeTo(20, -1), way: [], lost: 2 },
  ]);
});

it('finds a detour that never repeats a position', () => {
  const start = slideAll(solvedBoard({ width: 5, height: 5 }), letters('RDLURRRDD'))!;
  expect(shortcutsOf(start, letters('UULLDLURDLU'))).toEqual([
    { from: 4, to: 11, way: letters('LDRUL'), lost: 2 },
  ]);
});

it('shows a long return to the same position whole', () => {
  const moves = perfect();
  const game = [...takenBack(moves.slice(0, 40)), ...moves];
  expect(shortcutsOf(SHORTEST_53, game)).toMatchObject([{ from: 0, to: 80, way: [] }]);
});

it('is sound on sloppy games', () => {
  const side = fc.integer({ min: 2, max: 4 });
  const property = fc.property(side, side, fc.nat(25), fc.integer(), (width, height, slips, seed) => {
    const random = seededRandom(seed);
    const start = deal({ width, height: width === 4 ? Math.min(height, 3) : height }, random);
    shortcutsOf(start, play(start, random, slips));
  });
  fc.assert(property, { numRuns: 30 });
});

it.each([
  { width: 5, height: 5, slips: 10, atLeast: 200 },
  { width: 2, height: 8, slips: 10, atLeast: 80 },
  { width: 10, height: 10, slips: 45, atLeast: 5000 },
])('estimates a $width×$height game within what is known', ({ slips, atLeast, ...size }) => {
  const random = seededRandom(6);
  const start = deal(size, random);
  const moves = play(start, random, slips);
  expect(moves.length).toBeGreaterThan(atLeast);
  expect(shortcutsOf(start, moves).map(({ way }) => way.length <= 26)).toEqual([true, true, true]);
});

it('refuses a game that is illegal or unfinished', () => {
  expect(() => shortcutsOf(SHORTEST_53, letters('LU'))).toThrow('Move 2 of the game is not legal');
  expect(() => shortcutsOf(SHORTEST_53, letters('L'))).toThrow('The game is not finished');
});
