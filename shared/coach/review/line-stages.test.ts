import { expect, it } from 'vitest';
import { parseBoard } from '../../puzzle/notation.ts';
import { mirrored, mirroredMoves } from '../../solver/grid.ts';
import { layOut } from '../../solver/played/played-game.ts';
import { finish } from '../../solver/search.ts';
import { byLesson, playUntil } from '../testing/study-games.test-helper.ts';
import { lineStagesOf } from './line-stages.ts';

const START = parseBoard('14 13 3 10/12 5 6 7/1 8 2 11/0 9 4 15');
const MOVES = playUntil(START, byLesson);

/** Each move takes a second. */
function table(start, moves) {
  const timed = [...moves].map((direction, index) => ({ direction, atMs: 1000 * (index + 1) }));
  return lineStagesOf(finish(layOut(start, timed))).map(({ kind, first, last, from, to, timeMs }) => {
    expect(timeMs).toBe(1000 * (to - from));
    return `${kind} ${first}-${last}: ${to - from}`;
  });
}

it('finds rows for a row solver and columns for a column solver', () => {
  expect(table(START, MOVES)).toEqual(['rows 1-1: 41', 'rows 2-2: 23', 'rows 3-4: 19']);
  expect(table(mirrored(START), mirroredMoves(MOVES))).toEqual([
    'columns 1-1: 41',
    'columns 2-2: 23',
    'columns 3-4: 19',
  ]);
});

it('follows a fringe solver', () => {
  expect(table(parseBoard('0 2 3 4/1 5 7 8/9 6 11 12/13 10 14 15'), 'ULUULL')).toEqual([
    'rows 1-1: 1',
    'columns 1-1: 1',
    'rows 2-2: 1',
    'rows 3-4: 3',
  ]);
});

it('does not reopen a row for a slip that is taken back', () => {
  expect(table(START, MOVES.toSpliced(-1, 0, ...'DDDUUU'.split('')))).toEqual([
    'rows 1-1: 41',
    'rows 2-2: 23',
    'rows 3-4: 25',
  ]);
});
