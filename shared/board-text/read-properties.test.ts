import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardText } from '../i18n/en/board-text.ts';
import {
  DIRECTIONS,
  GAP,
  isSolved,
  OPPOSITE,
  rowsOf,
  takenBack,
  sizeKey,
  slide,
  solvedBoard,
  swapCells,
} from '../puzzle/board.ts';
import { formatBoard, formatMoves } from '../puzzle/notation.ts';
import { deal } from '../puzzle/shuffle.ts';
import { boardFault } from '../puzzle/validity.ts';
import { seededRandom } from '../random.ts';
import { checkBoard } from './check.ts';
import { describeTextFault } from './describe.ts';
import { readBoardText } from './read.ts';

const FOUR = { width: 4, height: 4 };
const side = fc.oneof(fc.integer({ min: 2, max: 4 }), fc.integer({ min: 2, max: 10 }));
const sizes = fc.record({ width: side, height: side });
const boards = fc.tuple(sizes, fc.integer()).map(([size, seed]) => deal(size, seededRandom(seed)));
const grid = (board, between, gap = '0') =>
  rowsOf(board)
    .map((row) => row.map((tile) => tile || gap).join(between))
    .join('\n');
const forms = fc.constantFrom(
  formatBoard,
  (board) => `${sizeKey(board)}:${board.tiles.join()}`,
  (board) => JSON.stringify(rowsOf(board)),
  (board) => `My board:\n${grid(board, ' ', '_')}\n\nThanks`,
  (board) => grid(board, ' ', 'x'),
  (board) => grid(board, ' ', '*'),
  (board) => grid(board, ' ', '-'),
  (board) => grid(board, '\t', ''),
  (board) => grid(board, ',', ''),
);

test('reads back every board in every form', () => {
  fc.assert(
    fc.property(boards, forms, (board, write) => {
      expect(readBoardText(write(board), FOUR)).toEqual({ ok: true, value: { board } });
    }),
    { numRuns: 2000 },
  );
});

test('reads back every legal list of moves', () => {
  fc.assert(
    fc.property(sizes, fc.array(fc.constantFrom(...DIRECTIONS), { size: 'medium' }), (size, tries) => {
      let board = solvedBoard(size);
      const moves = [];
      for (const direction of ['R', ...tries]) {
        const next = slide(board, direction);
        if (next) moves.push(direction);
        board = next ?? board;
      }
      expect(readBoardText(formatMoves(moves), size)).toEqual(checkBoard(board));
      expect(readBoardText(`Solution: ${formatMoves(takenBack(moves))}`, size)).toEqual(checkBoard(board));
      const byGap = readBoardText(formatMoves(moves.map((move) => OPPOSITE[move])), size);
      expect(byGap.fault.offer).toEqual(isSolved(board) ? undefined : board);
    }),
    { numRuns: 500 },
  );
});

test('never takes a board with one wrong tile for another board', () => {
  fc.assert(
    fc.property(boards, forms, fc.nat(), fc.nat(120), (board, write, place, tile) => {
      const cell = place % board.tiles.length;
      const isGapByAnotherName = board.tiles[cell] === 0 && tile === board.tiles.length;
      fc.pre(tile !== board.tiles[cell] && !isGapByAnotherName);
      expect(readBoardText(write({ ...board, tiles: board.tiles.with(cell, tile) }), FOUR).ok).toBe(false);
    }),
    { numRuns: 3000 },
  );
});

test('offers a swap that mends any unsolvable board', () => {
  fc.assert(
    fc.property(boards, (solvable) => {
      const board = swapCells(solvable, solvable.tiles.indexOf(1), solvable.tiles.indexOf(2));
      const { fault } = readBoardText(formatBoard(board), FOUR);
      expect(fault).toMatchObject({ kind: 'unsolvable', board });
      expect(fault.mended).toEqual(swapCells(board, ...fault.swap.map((tile) => board.tiles.indexOf(tile))));
      expect(boardFault(fault.mended)).toBeUndefined();
    }),
    { numRuns: 300 },
  );
});

test('no other swap leaves more tiles at home', () => {
  const atHome = ({ tiles }) => tiles.filter((tile, cell) => tile === cell + 1).length;
  fc.assert(
    fc.property(
      boards.filter(({ tiles }) => tiles.length <= 16),
      (solvable) => {
        const board = swapCells(solvable, solvable.tiles.indexOf(1), solvable.tiles.indexOf(2));
        const cells = [...board.tiles.keys()].filter((cell) => board.tiles[cell] !== GAP);
        const counts = cells.flatMap((a) =>
          cells.filter((b) => b > a).map((b) => atHome(swapCells(board, a, b))),
        );
        expect(atHome(checkBoard(board).fault.mended)).toBe(Math.max(...counts));
      },
    ),
  );
});

test('a 4×4 scrambled from a gap-first goal is offered as the twin of the opposite moves', () => {
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...DIRECTIONS), { size: 'medium' }),
      fc.nat(999),
      (tries, number) => {
        let board = { ...FOUR, tiles: [...Array(16).keys()] };
        let twin = solvedBoard(FOUR);
        for (const direction of tries) {
          board = slide(board, direction) ?? board;
          twin = slide(twin, OPPOSITE[direction]) ?? twin;
        }
        const { fault } = readBoardText(`${number} ${board.tiles.join(' ')}`, FOUR);
        expect(fault).toMatchObject({ kind: 'unsolvable', board });
        expect(fault.offer).toEqual(isSolved(twin) ? undefined : twin);
      },
    ),
  );
});

test('reads back every timed list', () => {
  fc.assert(
    fc.property(fc.array(boards, { minLength: 2, maxLength: 12 }), (list) => {
      const readings = list.map((board, at) => ({ board, label: `${at + 1}. 1${at}.34` }));
      const text = readings.map(({ board, label }) => `${label}   ${formatBoard(board)}`).join('\n');
      expect(readBoardText(text, FOUR).fault.candidates).toEqual(readings);
    }),
  );
});

test('any text gives a playable board or a worded fault', () => {
  const scraps = fc.oneof(
    fc.nat(17).map(String),
    fc.constantFrom(
      ...Array.from(' \n\n\t,;/|[]_-.x*:=>#RDLU'),
      '4x4',
      '2x2:',
      '0x0',
      'Row 1',
      'blank',
      'PZL15-',
      '1e+99',
      '[td]',
      '\ud800',
    ),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const noise = fc.array(scraps, { maxLength: 60, size: 'max' }).map((parts) => parts.join(''));
  const spoiled = fc
    .tuple(boards, forms, fc.array(fc.tuple(fc.nat(), fc.nat(3), scraps), { maxLength: 4 }))
    .map(([board, write, edits]) =>
      edits.reduce(
        (text, [at, cut, scrap]) =>
          text.slice(0, at % text.length) + scrap + text.slice((at % text.length) + cut),
        write(board),
      ),
    );
  fc.assert(
    fc.property(fc.oneof(noise, spoiled), sizes, (text, size) => {
      const result = readBoardText(text, size);
      if (result.ok) expect(boardFault(result.value.board) ?? isSolved(result.value.board)).toBe(false);
      else expect(describeTextFault(result.fault, boardText)).not.toMatch(/undefined|NaN|Infinity|^$/);
    }),
    { numRuns: 5000 },
  );
});

test.each([
  ['1 2 3/4/7 8 6', 'Row 2 has 1 cell but should have 3.'],
  ['1 2 3/4 5 5/7 8 6', 'Row 2, column 3 repeats tile 5, and the gap (0) is missing.'],
  ['3x2:1,2,3,0,5', 'This 3×2 board is one cell short: tile 4 is missing.'],
  ['R2 D4', 'Move 2 (D4) is not possible on a 4×4 board: no tile is left to slide down.'],
  ['2 1 3/4 5 6/0 7 8', 'Swap 1 and 2'],
  ['1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0', 'Swap 14 and 15'],
  ['8 2 3/4 5 6/7 1 0', 'Swap 1 and 8'],
  ['3\n1 2 3\n4 5 5\n7 0 8', 'Row 2, column 3 repeats tile 5'],
  ['3 3\n1 2 3\n4 5\n7 0 8', 'Row 2 has 2 cells'],
  ['Solution: L4 U', 'move 1 (L4) is not possible'],
  ['4x4#12345', 'full game ID'],
])('the message for %j says %j', (text, words) => {
  expect(describeTextFault(readBoardText(text, FOUR).fault, boardText)).toContain(words);
});
