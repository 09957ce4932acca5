import { expect, it } from 'vitest';
import { parseBoard } from '../../puzzle/notation.ts';
import { deal } from '../../puzzle/shuffle.ts';
import { seededRandom } from '../../random.ts';
import { mirrored, mirroredMoves } from '../../solver/grid.ts';
import { layOut } from '../../solver/played/played-game.ts';
import { finish } from '../../solver/search.ts';
import { byFringe, byLesson, playUntil } from '../testing/study-games.test-helper.ts';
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

it('takes a column that came home by chance for no stage', () => {
  expect(table(parseBoard('6 2 3/4 1 5/7 8 0'), 'RRDLDRUULLDDRUULDDRULURDDLUURDLU')).toEqual([
    expect.stringMatching(/^rows 1-1/),
    expect.stringMatching(/^rows 2-3/),
  ]);
});

it.each([
  ['1 8 6/2 0 4/7 5 3', 'RDLRLULUDDRRULLURDDLUURDLU'],
  [
    '4 2 15 7/9 8 6 3/12 1 0 14/13 5 11 10',
    'RLDRURDLDRUULDLURDLURDLDRULLDRUUURDLURDLDRURDLULULDRLDRURDLULDRURULLDRRULL',
  ],
])('takes no detour of a row solver for work on a column: %s', (board, moves) => {
  expect(table(parseBoard(board), moves).join()).not.toContain('columns');
});

/** Counts the games, of 500, in which a player's stages hold a column. */
function withColumns(player, side) {
  const random = seededRandom(side);
  const starts = Array.from({ length: 500 }, () => deal({ width: side, height: side }, random));
  return starts.filter((start) => table(start, playUntil(start, player)).join().includes('columns')).length;
}

it('never finds a column in the method’s games, and nearly always in a fringe solver’s', () => {
  expect([withColumns(byLesson, 3), withColumns(byLesson, 4)]).toEqual([0, 0]);
  expect(withColumns(byFringe, 4)).toBeGreaterThan(480);
});

it('does not reopen a row for a slip that is taken back', () => {
  expect(table(START, MOVES.toSpliced(-1, 0, ...'DDDUUU'.split('')))).toEqual([
    'rows 1-1: 41',
    'rows 2-2: 23',
    'rows 3-4: 25',
  ]);
});
