import { describe, expect, it } from 'vitest';
import {
  type Board,
  gapCell,
  homeCell,
  isSolved,
  type Size,
  slide,
  solvedBoard,
  swapCells,
} from '../../puzzle/board.ts';
import { formatBoard, parseBoard } from '../../puzzle/notation.ts';
import { deal } from '../../puzzle/shuffle.ts';
import { isSolvable } from '../../puzzle/validity.ts';
import { seededRandom } from '../../random.ts';
import { type LessonStep, lessonStep, turnOf } from './lesson.ts';

/** Follows the lesson while `goOn` holds, and fails on a cycle, a step back or a touched finished cell. */
function follow(start: Board, goOn = (_step: LessonStep) => true) {
  const steps: LessonStep[] = [];
  const seen = new Set<string>();
  let board = start;
  for (let step = lessonStep(board); step && goOn(step); step = lessonStep(board)) {
    const next = slide(board, step.move)!;
    const key = `${step.number} ${board.tiles.join()}`;
    const sound =
      !seen.has(key) &&
      step.number >= (steps.at(-1)?.number ?? 1) &&
      step.locked.every((cell) => homeCell(next, next.tiles[cell]) === cell) &&
      next.tiles[gapCell(board)] === step.movingTile &&
      (step.action === 'slide-tile') === (step.movingTile === step.tile);
    if (!sound) expect.fail(`${formatBoard(start)} goes wrong at ${formatBoard(board)}`);
    seen.add(key);
    steps.push(step);
    board = next;
  }
  return { board, steps };
}

function story(text: string): string[] {
  const lines = follow(parseBoard(text)!).steps.map(({ tiles, task }) => `${task} ${tiles.join('+')}`);
  return lines.filter((line, index) => line !== lines[index - 1]);
}

/** Every way to place `tiles` and the gap in the cells that are not finished. */
function* placements(size: Size, tiles: number[], finished: number[]): Generator<Board> {
  const open = solvedBoard(size)
    .tiles.map((_, cell) => cell)
    .filter((cell) => !finished.includes(cell + 1));
  function* place(board: Board, rest: number[], free: number[]): Generator<Board> {
    if (rest.length === 0) yield isSolvable(board) ? board : swapCells(board, free[0], free[1]);
    for (const cell of rest.length > 0 ? free : []) {
      const others = free.filter((other) => other !== cell);
      yield* place(swapCells(board, board.tiles.indexOf(rest[0]), cell), rest.slice(1), others);
    }
  }
  yield* place(solvedBoard(size), [...tiles, 0], open);
}

describe('lessonStep', () => {
  it('has nothing to teach on a solved board', () => {
    expect(lessonStep(solvedBoard({ width: 4, height: 4 }))).toBeUndefined();
  });

  it('finishes a random board of every size', () => {
    const random = seededRandom(6);
    for (let width = 2; width <= 10; width++) {
      for (let height = 2; height <= 10; height++) {
        for (let round = 0; round < (width * height <= 16 ? 20 : 1); round++) {
          expect(isSolved(follow(deal({ width, height }, random)).board)).toBe(true);
        }
      }
    }
  });

  it('wins on every size in spite of random slips', () => {
    const random = seededRandom(20);
    for (let width = 2; width <= 10; width++) {
      for (let height = 2; height <= 10; height++) {
        let board = deal({ width, height }, random);
        for (let slip = 0; slip < 5; slip++) {
          let movesLeft = random(2 * width * height);
          board = follow(board, () => movesLeft-- > 0).board;
          for (let stray = random(6); stray >= 0; stray--) board = slide(board, 'UDLR'[random(4)]) ?? board;
        }
        expect(isSolved(follow(board).board)).toBe(true);
      }
    }
  });

  // The lesson looks only at the goal's tiles and the gap, so this covers wherever a player may stray.
  it.each([
    { width: 4, height: 4, tiles: [2], finished: [1] },
    { width: 4, height: 4, tiles: [3, 4], finished: [1, 2] },
    { width: 5, height: 3, tiles: [4, 5], finished: [1, 2, 3] },
    { width: 3, height: 3, tiles: [2, 3], finished: [1] },
    { width: 2, height: 5, tiles: [1, 2], finished: [] },
    { width: 2, height: 3, tiles: [1, 2], finished: [] },
    { width: 5, height: 2, tiles: [1, 6], finished: [] },
    { width: 4, height: 3, tiles: [6, 10], finished: [1, 2, 3, 4, 5, 9] },
  ])('brings $tiles home from every position on $width×$height', ({ tiles, finished, ...size }) => {
    for (const start of placements(size, tiles, finished)) {
      const { board } = follow(start, (step) => step.tiles[0] === tiles[0]);
      expect([...finished, ...tiles].every((tile) => board.tiles[tile - 1] === tile)).toBe(true);
    }
  });

  it.each([
    { tiles: [3, 4], finished: [1, 2] },
    { tiles: [9, 13], finished: [1, 2, 3, 4, 5, 6, 7, 8] },
  ])(
    'takes the second of $tiles all the way to the cell that it names, when it makes way',
    ({ tiles, finished }) => {
      const starts = [...placements({ width: 4, height: 4 }, tiles, finished)].filter(
        (start) => lessonStep(start)?.task === 'make-way',
      );
      expect(starts.length).toBeGreaterThan(20);
      for (const start of starts) {
        const { tile, target } = lessonStep(start)!;
        const { board } = follow(start, (step) => step.task === 'make-way');
        expect(board.tiles[target], formatBoard(start)).toBe(tile);
      }
    },
  );

  it('says which way the last three turn', () => {
    expect(['0 1/3 2', '0 2/1 3'].map((text) => turnOf(lessonStep(parseBoard(text)!)!))).toEqual([
      'anticlockwise',
      'clockwise',
    ]);
  });

  it('takes the goals of a 4×4 in the order that people learn', () => {
    const { steps } = follow(parseBoard('14 13 3 10/12 5 6 7/1 8 2 11/0 9 4 15')!);
    const goals = new Set(steps.map(({ number, count, tiles }) => `${number}/${count} ${tiles.join('+')}`));
    expect([...goals].join(', ')).toBe(
      '1/9 1, 2/9 2, 3/9 3+4, 4/9 5, 5/9 6, 6/9 7+8, 7/9 9+13, 8/9 10+14, 9/9 11+12+15',
    );
  });

  it('describes a step in full', () => {
    expect(lessonStep(parseBoard('1 2 7 3/5 6 11 4/9 10 0 8/13 14 15 12')!)).toEqual({
      kind: 'row-pair',
      task: 'turn-in',
      tiles: [3, 4],
      homes: [2, 3],
      tile: 3,
      target: 2,
      locked: [0, 1],
      number: 3,
      count: 9,
      route: [6, 2, 3],
      action: 'walk-gap',
      move: 'D',
      movingTile: 11,
    });
  });

  it('frees a swapped pair, then parks, lines up and turns in', () => {
    const tasks = ['make-way', 'park', 'line-up', 'turn-in'];
    expect(story('1 3 2/4 0 5/8 7 6').slice(0, 4)).toEqual(tasks.map((task) => `${task} 2+3`));
    expect(story('4 0 2/1 3 5').slice(0, 4)).toEqual(tasks.map((task) => `${task} 1+4`));
  });

  it('turns the last three the shorter way round', () => {
    expect(follow(parseBoard('0 1/3 2')!).steps.map(({ move }) => move)).toEqual(['L', 'U']);
    expect(follow(parseBoard('0 2/1 3')!).steps.map(({ move }) => move)).toEqual(['U', 'L']);
  });
});
