import { expect, test } from 'vitest';
import { seededRandom } from '../random.ts';
import { DIRECTIONS, isSolved, rowsOf, slide, solvedBoard, swapCells, takenBack } from '../puzzle/board.ts';
import { replay, toRecord } from '../puzzle/game-record.ts';
import { simulate } from '../coach/testing/simulated-players.test-helper.ts';
import { stagesOf } from '../coach/review/stages.ts';
import { mirrored, mirroredMoves } from '../solver/grid.ts';
import { layOut } from '../solver/played/played-game.ts';
import { finish } from '../solver/search.ts';
import { act, startGame } from '../puzzle/game.ts';
import { deal } from '../puzzle/shuffle.ts';
import { gridsStage, gridsStages, shadeOf } from './grids.ts';

const begin = (start) => startGame({ id: 'game', origin: 'custom', start });
const play = (game, actions) => [...actions].reduce((each, action) => act(each, action, 0), game);
const swapped = (width, height, ...pairs) =>
  pairs.reduce((board, [a, b]) => swapCells(board, a, b), solvedBoard({ width, height }));

/** The shade of each home, row by row. */
function shades(game) {
  const { board } = game;
  const stage = gridsStage(game);
  const signs = { first: '#', second: 'o', aside: '.' };
  const tiles = board.tiles.map((_, cell) => shadeOf(board, cell, stage)).map((each) => signs[each] ?? each);
  return rowsOf({ ...board, tiles })
    .map((row) => row.join(''))
    .join(' ');
}

const times = (count, row) => Array(count).fill(row).join(' ');

test.each([
  [5, 5, '00000 01111 01222 01233 01234'],
  [7, 3, '0000000 0111111 0122222'],
  [6, 6, times(6, '###ooo')],
  [7, 7, times(7, '####ooo')],
  [10, 6, times(6, '#####ooooo')],
  [6, 9, `${times(5, '######')} ${times(4, 'oooooo')}`],
])('a deal of %i×%i begins as %s', (width, height, expected) => {
  expect(shades(begin(deal({ width, height }, seededRandom(1))))).toBe(expected);
});

test('a sorted half shows its rows and then its fringes, and a solved one gives way to the other', () => {
  expect(shades(begin(swapped(7, 7, [0, 42], [4, 5])))).toBe(
    '0000... 1111... 2222... 3333... 3444... 3455... 3456...',
  );
  expect(shades(begin(swapped(7, 7, [4, 5], [6, 13])))).toBe(
    '....000 ....111 ....222 ....333 ....444 ....455 ....456',
  );
});

test('each half of 10×10 is halved again', () => {
  const left = (row) => `${row}.....`;
  const right = (row) => `.....${row}`;
  const halves = [...Array(5).fill('#####'), ...Array(5).fill('ooooo')];
  const fringes = ['00000', '01111', '01222', '01233', '01234'];
  const aside = Array(5).fill('.....');
  for (const [pair, rows] of [
    [[0, 90], halves.map(left)],
    [[0, 1], [...fringes, ...aside].map(left)],
    [[50, 51], [...aside, ...fringes].map(left)],
    [[5, 95], halves.map(right)],
    [[5, 6], [...fringes, ...aside].map(right)],
    [[55, 56], [...aside, ...fringes].map(right)],
  ])
    expect(shades(begin(swapped(10, 10, pair)))).toBe(rows.join(' '));
});

test('a tile may step back over the line, and only Undo brings the halves back', () => {
  // Tile 34 is the last stranger on the left, with the gap on its right.
  const start = begin(swapped(6, 6, [0, 1], [32, 33], [33, 35]));
  const halves = shades(start);
  const sorted = play(start, 'R');
  expect(gridsStage(sorted).halves).toBeUndefined();
  expect(play(sorted, 'L').board).toEqual(start.board);
  for (const actions of ['L', 'LL', 'Lz', 'zy', 'h'])
    expect(shades(play(sorted, actions))).toBe(shades(sorted));
  for (const actions of ['z', 'Lzz', 'zL']) expect(shades(play(sorted, actions))).toBe(halves);
});

test('the colours follow whichever way the player sorts, and move on where the review ends the sorting', () => {
  const random = seededRandom(2);
  const game = simulate('grids', deal({ width: 6, height: 6 }, random), random);
  const turned = { start: mirrored(game.start), moves: mirroredMoves(game.moves) };
  const firstHalves = [game, turned].map(({ start, moves }) => {
    const timed = moves.map((direction) => ({ direction, atMs: 0 }));
    const [sort, half] = stagesOf(finish(layOut(start, timed)));
    const stages = gridsStages(start, moves);
    expect(stages.findIndex((stage) => !stage.halves)).toBe(sort.to);
    expect(stages[sort.to - 1].halves[0]).toEqual(stages[sort.to].area);
    expect(gridsStage(play(begin(start), moves.slice(0, sort.to)))).toEqual(stages[sort.to]);
    return `${half.kind} ${stages[sort.to].area.width}×${stages[sort.to].area.height}`;
  });
  expect(firstHalves.toSorted()).toEqual(['left 3×6', 'top 6×3']);
});

test.each([6, 7, 10])('a game of side %i only moves on, and is the same when loaded at any move', (side) => {
  const random = seededRandom(side);
  const moves = [];
  let board = solvedBoard({ width: side, height: side });
  while (moves.length < 1500) {
    const direction = DIRECTIONS[random(4)];
    const next = slide(board, direction);
    if (!next || isSolved(next)) continue;
    board = next;
    moves.push(direction);
  }
  let game = begin(board);
  const seen = [shades(game)];
  for (const move of takenBack(moves)) {
    game = play(game, move);
    const now = shades(game);
    if (now !== seen.at(-1)) seen.push(now);
    if (random(100) === 0) expect(shades(replay(toRecord(game)))).toBe(now);
  }
  expect(seen.length).toBeGreaterThan(2);
  expect(new Set(seen).size).toBe(seen.length);
  expect(gridsStage(game)).toBeUndefined();
});
