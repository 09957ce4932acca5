import { moves } from './count.ts';

export const stages = {
  row: (row: number): string => `Row ${row}`,
  rows: (first: number, last: number): string => `Rows ${first}–${last}`,
  column: (column: number): string => `Column ${column}`,
  columns: (first: number, last: number): string => `Columns ${first}–${last}`,
  fringe: (row: number, column: number): string => `Row ${row} with column ${column}`,
  halves: {
    sort: 'Sorting the halves',
    left: 'The left half',
    right: 'The right half',
    top: 'The top half',
    bottom: 'The bottom half',
  },
  ways: {
    rows: 'Played by rows',
    columns: 'Played by columns',
    fringes: 'Played by fringes',
    halves: 'Played by halves (grids)',
  },
};

export const advice = {
  pause: 'Look ahead for the next tile',
  circle: 'Try not to go in circles',
  brokenLine: 'Leave finished tiles alone',
  loneCorner: (first: number, last: number): string => `Bring [${first}] and [${last}] in together`,
  fewerMoves: (stage: string): string => `${stage} can be done in fewer moves`,
};

export const findings = {
  title: 'What could be better',
  atMove: (move: string): string => `Before move ${move}`,
  span: (first: string, last: string): string => `Moves ${first}–${last}`,
  pause: (time: string, tile: number): string => `The game stood still for ${time} s before [${tile}] moved.`,
  circle: (played: number): string => `After ${moves(played)}, every tile was back where it had been.`,
  circles: (played: number): string =>
    `A few short detours led back to where they began. They took ${moves(played)} in all.`,
  brokenLine: (stage: string, played: number): string =>
    `${stage} was done, and came apart. It was whole again after ${moves(played)}.`,
  loneCorner: (first: number, last: number, played: number): string =>
    `[${first}] was home first, so [${last}] could not get in. It took another ${moves(played)}.`,
  againstGoal: (played: number, goal: number): string =>
    `That took ${moves(played)}. The Goal for it is ${moves(goal)}.`,
  shorterWay: (played: number, shorter: number): string =>
    `That took ${moves(played)}. There is a way with ${moves(shorter)}.`,
};
