import { describe, expect, test } from 'vitest';
import {
  type Board,
  cellDistance,
  DIRECTIONS,
  gapCell,
  isSolved,
  manhattan,
  movingCell,
  OPPOSITE,
  slide,
  solvedBoard,
} from '../../puzzle/board.ts';
import { parseBoard } from '../../puzzle/notation.ts';
import { deal } from '../../puzzle/shuffle.ts';
import { seededRandom } from '../../random.ts';
import { play } from '../grid.ts';
import { finish } from '../search.ts';
import { Solver } from '../solver.ts';

const FOUR = { width: 4, height: 4 };

/** Every board of a size, with its distance, by breadth-first search. */
function* allBoards(size) {
  const keyOf = ({ tiles }) => tiles.reduce((key, tile) => key * tiles.length + tile, 0);
  let level = [solvedBoard(size)];
  const seen = new Set(level.map(keyOf));
  for (let distance = 0; level.length > 0; distance++) {
    const further = [];
    for (const board of level) {
      yield { board, distance };
      for (const direction of DIRECTIONS) {
        const next = slide(board, direction);
        if (next && seen.size < seen.add(keyOf(next)).size) further.push(next);
      }
    }
    level = further;
  }
}

/** The textbook IDA* with the Manhattan sum, sharing nothing with the solver. */
function plainDistance(board: Board) {
  const tiles = [...board.tiles];
  const away = tiles.map((_, tile) => tiles.map((_, cell) => cellDistance(board, cell, tile - 1)));
  const neighbours = tiles.map((_, cell) => DIRECTIONS.flatMap((way) => movingCell(board, cell, way) ?? []));
  const reaches = (gap, lastGap, estimate, movesLeft) => {
    if (estimate > movesLeft) return false;
    if (estimate === 0) return true;
    for (const cell of neighbours[gap]) {
      if (cell === lastGap) continue;
      const tile = tiles[cell];
      tiles[gap] = tile;
      if (reaches(cell, gap, estimate + away[tile][gap] - away[tile][cell], movesLeft - 1)) return true;
      tiles[cell] = tile;
    }
    return false;
  };
  let length = manhattan(board);
  while (!reaches(gapCell(board), -1, manhattan(board), length)) length += 2;
  return length;
}

function wander(start: Board, length: number, random) {
  const moves = [];
  for (let board = start; moves.length < length;) {
    const direction = DIRECTIONS[random(4)];
    const next = OPPOSITE[direction] === moves.at(-1) ? undefined : slide(board, direction);
    if (!next) continue;
    moves.push(direction);
    board = next;
  }
  return moves;
}

function solvedLength(solver: Solver, board: Board) {
  const { moves, shortest } = finish(solver.solve(board));
  return shortest && isSolved(play(board, moves)) ? moves.length : undefined;
}

describe('the shortest solution', () => {
  test.each([
    [2, 2, 12],
    [2, 3, 360],
    [3, 2, 360],
    [2, 4, 20_160],
    [4, 2, 20_160],
    [3, 3, 181_440],
  ])('agrees with a breadth-first search on all of %i×%i', (width, height, count) => {
    const solver = new Solver();
    const found = { count: 0, wrong: [] };
    for (const { board, distance } of allBoards({ width, height })) {
      found.count++;
      if (solvedLength(solver, board) !== distance) found.wrong.push(board);
    }
    expect(found).toEqual({ count, wrong: [] });
  });

  test.each([
    [3, 4],
    [4, 3],
  ])('agrees with a plain IDA* on %i×%i', (width, height) => {
    const solver = new Solver();
    const random = seededRandom(width);
    const boards = Array.from({ length: 12 }, () => deal({ width, height }, random));
    expect(boards.map((board) => solvedLength(solver, board))).toEqual(boards.map(plainDistance));
  });

  test('agrees with a plain IDA* on 4×4, with each grade of tables as the solver moves up', () => {
    const solver = new Solver();
    const random = seededRandom(4);
    const boards = Array.from({ length: 24 }, (_, index) =>
      play(solvedBoard(FOUR), wander(solvedBoard(FOUR), 2 * index + 1, random)),
    );
    const expected = boards.map(plainDistance);
    const dealt = Array.from({ length: 6 }, () => deal(FOUR, random));
    const dealtLengths = dealt.map((board) => solvedLength(solver, board));
    for (const grade of ['starter', 'small', 'large'] as const) {
      finish(solver.prepare(grade));
      expect(boards.map((board) => solvedLength(solver, board))).toEqual(expected);
      expect(dealt.map((board) => solvedLength(solver, board))).toEqual(dealtLengths);
    }
    solver.releaseLargeTables();
    expect(solvedLength(solver, parseBoard('14 13 3 10/12 5 6 7/1 8 2 11/0 9 4 15'))).toBe(53);
  });
});

describe('the distances of a game', () => {
  const solver = new Solver();
  const boardsOf = (start, moves) =>
    moves.reduce((boards, move) => [...boards, slide(boards.at(-1), move)], [start]);

  test('count down through a perfect game', () => {
    const start = parseBoard('1 0 3 4/5 2 7 8/9 6 11 12/13 10 14 15');
    expect(finish(solver.distances(start, Array.from('UUULL')))).toEqual([5, 4, 3, 2, 1, 0]);
    expect(finish(solver.distances(start, []))).toEqual([5]);
  });

  test('follow a game that passes through the solved board and takes moves back', () => {
    expect(finish(solver.distances(solvedBoard(FOUR), Array.from('RLRDULDDU')))).toEqual([
      0, 1, 0, 1, 2, 1, 0, 1, 2, 1,
    ]);
  });

  test.each([
    [2, 2, 30],
    [4, 2, 300],
    [3, 4, 300],
    [4, 4, 20],
  ])('equal those of solving each board, in unfinished and won games on %i×%i', (width, height, length) => {
    const random = seededRandom(length);
    for (let game = 0; game < 2; game++) {
      const start = deal({ width, height }, random);
      const aimless = wander(start, length, random);
      const won = [...aimless, ...finish(solver.solve(play(start, aimless))).moves];
      const expected = boardsOf(start, won).map((board) => solvedLength(solver, board));
      expect(finish(solver.distances(start, won))).toEqual(expected);
      expect(finish(solver.distances(start, aimless))).toEqual(expected.slice(0, length + 1));
    }
  });

  test('move up to better tables when the boards ahead look costly, and stay right', () => {
    const start = parseBoard('1 12 13 0/3 5 7 8/6 11 10 2/14 15 9 4');
    const moves = Array.from(
      'UUDURDLDRURDLURRULLDRULLDRDLUUDUURDDLURDDLRLUURDLURRDLURRDLURULLDDRULULDDRUULRLDDRDUULURDDLUURDRULDRRULRLRLDLLURDRULDRRULLDRULDLU',
    );
    const fresh = new Solver();
    finish(fresh.prepare('starter'));
    const builds = (from) =>
      [...fresh.distances(play(start, moves.slice(0, from)), moves.slice(from))].some(
        ({ activity }) => activity === 'tables',
      );
    expect(builds(60)).toBe(false);
    expect(builds(0)).toBe(true);
    expect(finish(new Solver().distances(start, moves))).toEqual(
      boardsOf(start, moves).map((board) => solvedLength(fresh, board)),
    );
  });

  test('cope with 5,000 moves', () => {
    const start = solvedBoard({ width: 3, height: 3 });
    const moves = wander(start, 5000, seededRandom(5));
    expect(finish(solver.distances(start, moves))).toEqual(
      boardsOf(start, moves).map((board) => solvedLength(solver, board)),
    );
  });
});
