import { expect, test } from 'vitest';
import { DIRECTIONS, sizeOfKey, slide, solvedBoard } from './board.ts';
import { boardFault, isSolvable } from './validity.ts';

function boardOf(text) {
  const rows = text.split('/').map((row) => row.split(' ').map(Number));
  return { width: rows[0].length, height: rows.length, tiles: rows.flat() };
}

function eachArrangement(rest, visit, placed = []) {
  if (rest.length === 0) visit(placed);
  rest.forEach((tile, at) => eachArrangement(rest.toSpliced(at, 1), visit, [...placed, tile]));
}

test.each([
  ['1 2 3/4 5 0/7 8 6', undefined],
  ['1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12', undefined],
  ['1 2 3/4 5 6/8 7 0', { kind: 'unsolvable' }],
  ['1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0', { kind: 'unsolvable' }],
  ['1 2 0', { kind: 'bad-size', width: 3, height: 1 }],
  ['1 2/0', { kind: 'wrong-count', found: 3, expected: 4 }],
  ['1 2/0 4', { kind: 'tile-out-of-range', tile: 4, highest: 3, missing: 3 }],
  ['1 2.5/0 3', { kind: 'tile-out-of-range', tile: 2.5, highest: 3, missing: 2 }],
  ['1 2/2 3', { kind: 'doubled-tile', tile: 2, missing: 0 }],
])('the fault of %s is %j', (text, fault) => {
  expect(boardFault(boardOf(text))).toEqual(fault);
});

test.each([
  ['2x3', 360],
  ['3x2', 360],
  ['3x3', 181_440],
])('the parity rule agrees with a full search of %s', (key, count) => {
  const size = sizeOfKey(key);
  const solved = solvedBoard(size);
  const reached = new Map([[solved.tiles.join(''), solved]]);
  for (const board of reached.values())
    for (const next of DIRECTIONS.flatMap((direction) => slide(board, direction) ?? []))
      reached.set(next.tiles.join(''), next);

  const disagreements = [];
  eachArrangement(solved.tiles, (tiles) => {
    if (isSolvable({ ...size, tiles }) !== reached.has(tiles.join(''))) disagreements.push(tiles);
  });
  expect(reached.size).toBe(count);
  expect(disagreements).toEqual([]);
});
