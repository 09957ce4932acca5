import type { FaultMessages } from '../../board-text/describe.ts';
import { MAX_SIDE, MIN_SIDE } from '../../puzzle/board.ts';
import { formatSize } from '../format.ts';
import { count, moves, numeral } from './count.ts';
import { WAYS } from './ways.ts';

const cells = (amount: number): string => count(amount, { one: '# cell', other: '# cells' });
const tileName = (tile: number): string => (tile === 0 ? 'the gap (0)' : `tile ${tile}`);

const QUESTIONS = {
  moves: 'These moves can be read in more than one way. Choose the board that you mean.',
  lines: 'These lines may be one scramble or several. Choose the board that you mean.',
  shape: 'These numbers fit more than one shape of board. Which do you mean?',
  several: 'This text can be read as more than one board or challenge. Which do you mean?',
};

/** These say why a text is not a playable board. Tile 0 is the gap. */
export const boardText: FaultMessages = {
  empty: 'Type or paste a board, a scramble, a solution, a slidysim replay link or a challenge.',
  'too-long': ({ limit }) =>
    `This text is too long: the limit is ${count(limit, { one: '# character', other: '# characters' })}. Paste fewer solves, or only the board or the challenge.`,
  'too-many-lines': ({ limit }) =>
    `This text has more than ${count(limit, { one: '# line', other: '# lines' })}. Paste fewer solves.`,
  'no-board': 'There is no board in this text. Write it row by row, with 0 for the gap: 1 2 3/4 5 0/7 8 6.',
  seed: ({ seed }) =>
    `“${seed}” is a random seed, which only the program that made it can read. Paste the full game ID, with a colon and all the tiles.`,
  'bad-size': ({ width, height }) =>
    `A board cannot be ${formatSize({ width, height })}. Each side must be from ${MIN_SIDE} to ${MAX_SIDE} cells long.`,
  'wrong-count': ({ size, found }) =>
    `A ${formatSize(size)} board has ${size.width * size.height} cells, counting the gap, but this one has ${numeral(found)}.`,
  'missing-tile': ({ size, missing }) =>
    `This ${formatSize(size)} board is one cell short: ${tileName(missing)} is missing. Add it where it belongs.`,
  'no-shape': ({ found }) => `No board has ${cells(found)}. Check the numbers, and put / between the rows.`,
  'ragged-row': ({ row, found, expected }) =>
    `Row ${row} has ${cells(found)} but should have ${expected}. Make the rows the same length, with 0 for the gap.`,
  'not-a-tile': ({ text, row, column }) =>
    `“${text}” in row ${row}, column ${column} is not a tile. Write a whole number, or 0 for the gap.`,
  'tile-out-of-range': ({ tile, row, column, highest, missing }) =>
    `Row ${row}, column ${column} holds ${tile}, but the tiles of this board end at ${highest}, and ${tileName(missing)} is missing.`,
  'doubled-tile': ({ tile, row, column, missing }) =>
    `Row ${row}, column ${column} repeats ${tileName(tile)}, and ${tileName(missing)} is missing. Change one of the two.`,
  'illegal-move': ({ position, move, direction, size }) =>
    `Move ${numeral(position)} (${move}) is not possible on a ${formatSize(size)} board: no tile is left to slide ${WAYS[direction]}. Check the size; a letter is the way the tile moves.`,
  'illegal-solution': ({ position, move, size }) =>
    `These moves solve no ${formatSize(size)} board: counting back from the solved board, move ${numeral(position)} (${move}) is not possible.`,
  'not-a-move': ({ position, move }) =>
    `Move ${numeral(position)} (“${move}”) is not a move. Write U, D, L or R, with a count if you like: R2 D3.`,
  'huge-repeat': ({ position, limit }) =>
    `Move ${numeral(position)} repeats too often. No board lets more than ${limit} tiles slide the same way in a row.`,
  'stuck-solution': ({ position, move }) =>
    `Move ${numeral(position)} (${move}) of the solution is not possible on this board.`,
  'short-solution': ({ made }) => `The solution ends after ${moves(made)}, and the board is not solved.`,
  'damaged-link': 'This replay link is cut short or damaged. Copy the whole link again.',
  'relay-link':
    'This link holds several solves: a relay, a marathon or an average. Paste the link or the moves of one solve.',
  'empty-link': 'This replay link holds no moves.',
  'several-links': 'This text holds more than one replay link. Paste one at a time.',
  'huge-link': ({ limit }) =>
    `This replay link is too large: it unpacks to more than ${count(limit, { one: '# character', other: '# characters' })}.`,
  solved: 'This board is already solved. Mix up some tiles first.',
  unsolvable: ({ swap: [a, b] }) =>
    `This board cannot be solved. However you slide, two tiles always end up in each other’s places. Swap ${a} and ${b} to mend it.`,
  'damaged-code':
    'This challenge code is damaged. Copy the whole message again, or ask your friend to resend it.',
  'newer-code': 'This challenge comes from a newer version of Fifteen. Update the app to play it.',
  'damaged-export':
    'This csTimer export is cut short or damaged. Export it again, and drop the file on the window.',
  'other-puzzle': 'This session is for another kind of puzzle.',
  'bad-entries': 'No entry of this text can be played.',
  ambiguous: ({ about }) => QUESTIONS[about],
};
