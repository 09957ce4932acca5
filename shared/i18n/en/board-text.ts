import { count, moves } from './count.ts';

const cells = (amount: number): string => count(amount, { one: '# cell', other: '# cells' });
const tileName = (tile: number): string => (tile === 0 ? 'the gap (0)' : `tile ${tile}`);
const WAYS = { U: 'up', D: 'down', L: 'left', R: 'right' };

/** Why a text is not a playable board. Tile 0 is the gap; a size comes written, as `4×4`. */
export const boardText = {
  empty: 'Type or paste a board, a scramble, a solution, a slidysim replay link or a challenge.',
  tooLong: (limit: number): string =>
    `This text is too long: the limit is ${count(limit, { one: '# character', other: '# characters' })}. Paste fewer solves, or only the board or the challenge.`,
  noBoard: 'There is no board in this text. Write it row by row, with 0 for the gap: 1 2 3/4 5 0/7 8 6.',
  seed: (seed: string): string =>
    `“${seed}” is a random seed, which only the program that made it can read. Paste the full game ID, with a colon and all the tiles.`,
  badSize: (size: string, least: number, most: number): string =>
    `A board cannot be ${size}. Each side must be from ${least} to ${most} cells long.`,
  wrongCount: (size: string, expected: number, found: number): string =>
    `A ${size} board has ${expected} cells, counting the gap, but this one has ${found}.`,
  missingTile: (size: string, tile: number): string =>
    `This ${size} board is one cell short: ${tileName(tile)} is missing. Add it where it belongs.`,
  noShape: (found: number): string =>
    `No board has ${cells(found)}. Check the numbers, and put / between the rows.`,
  raggedRow: (row: number, found: number, expected: number): string =>
    `Row ${row} has ${cells(found)} but should have ${expected}. Make the rows the same length, with 0 for the gap.`,
  notATile: (text: string, row: number, column: number): string =>
    `“${text}” in row ${row}, column ${column} is not a tile. Write a whole number, or 0 for the gap.`,
  tileOutOfRange: (tile: number, row: number, column: number, highest: number, missing: number): string =>
    `Row ${row}, column ${column} holds ${tile}, but the tiles of this board end at ${highest}, and ${tileName(missing)} is missing.`,
  doubledTile: (tile: number, row: number, column: number, missing: number): string =>
    `Row ${row}, column ${column} repeats ${tileName(tile)}, and ${tileName(missing)} is missing. Change one of the two.`,
  illegalMove: (position: number, move: string, direction: keyof typeof WAYS, size: string): string =>
    `Move ${position} (${move}) is not possible on a ${size} board: no tile is left to slide ${WAYS[direction]}. Check the size; a letter is the way the tile moves.`,
  illegalSolution: (position: number, move: string, size: string): string =>
    `These moves solve no ${size} board: counting back from the solved board, move ${position} (${move}) is not possible.`,
  gapMoves: 'If the letters are the way the gap moves, they all fit, and you can open that board.',
  notAMove: (position: number, text: string): string =>
    `Move ${position} (“${text}”) is not a move. Write U, D, L or R, with a count if you like: R2 D3.`,
  hugeRepeat: (position: number, limit: number): string =>
    `Move ${position} repeats too often. No board lets more than ${limit} tiles slide the same way in a row.`,
  stuckSolution: (position: number, move: string): string =>
    `Move ${position} (${move}) of the solution is not possible on this board.`,
  shortSolution: (made: number): string =>
    `The solution ends after ${moves(made)}, and the board is not solved.`,
  damagedLink: 'This replay link is cut short or damaged. Copy the whole link again.',
  relayLink:
    'This link holds several solves: a relay, a marathon or an average. Paste the link or the moves of one solve.',
  emptyLink: 'This replay link holds no moves.',
  severalLinks: 'This text holds more than one replay link. Paste one at a time.',
  hugeLink: (limit: number): string =>
    `This replay link is too large: it unpacks to more than ${count(limit, { one: '# character', other: '# characters' })}.`,
  solved: 'This board is already solved. Mix up some tiles first.',
  unsolvable: (a: number, b: number): string =>
    `This board cannot be solved. However you slide, two tiles always end up in each other’s places. Swap ${a} and ${b} to mend it.`,
  gapFirst:
    'It also fits a goal with the gap first. You can open its twin: the same puzzle, turned half round and renumbered.',
  damagedCode:
    'This challenge code is damaged. Copy the whole message again, or ask your friend to resend it.',
  newerCode: 'This challenge comes from a newer version of Fifteen. Update the app to play it.',
  whichMoves: 'These moves can be read in more than one way. Choose the board that you mean.',
  whichShape: 'These numbers fit more than one shape of board. Which do you mean?',
  whichBoard: 'This text can be read as more than one board or challenge. Which do you mean?',
};
