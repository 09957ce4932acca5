import type { Direction } from '../../puzzle/board.ts';
import { count } from './count.ts';

const WAYS: Record<Direction, string> = { U: 'up', D: 'down', L: 'left', R: 'right' };

const remain = (amount: number): string => count(amount, { one: '# move remains', other: '# moves remain' });

export const coach = {
  slide: (tile: number, direction: Direction): string => `Slide ${tile} ${WAYS[direction]}.`,
  slideMarked: 'Slide the tile with the arrow.',
  /** Spoken only. `key` is the arrow on the key, which Settings can invert. */
  press: (key: Direction): string => `Press the ${WAYS[key]} arrow.`,
  remainShortest: (amount: number): string => `${remain(amount)} on the shortest way.`,
  remainFound: (amount: number): string => `${remain(amount)} on the best way found.`,
  preparing: 'The coach is getting ready…',
  searching: 'The coach is thinking…',
  solving: 'The coach is solving. Any key or click stops it.',
  stop: 'Stop',
  stopped: 'Stopped. The board is yours.',
};

/** A tile's “home” is its cell on the solved board. Of a pair, `first` is parked and `second` follows it. */
export const lesson = {
  /** Spoken only, before the number of a tile that a message writes as `[4]`. */
  tile: 'tile',
  title: 'Lesson',
  step: (number: number, total: number): string => `Step ${number} of ${total}`,
  leave: 'Leave lesson',
  left: 'The lesson is over. The board is yours.',

  goalTile: (tile: number): string => `Bring ${tile} home`,
  goalPair: (first: number, second: number): string => `Bring ${first} and ${second} home together`,
  goalLastThree: (a: number, b: number, c: number): string => `Bring ${a}, ${b} and ${c} home`,

  parkInRow: (tile: number): string => `Park ${tile} in the corner`,
  parkInColumn: (tile: number): string => `Park ${tile} at the bottom`,
  makeWay: (tile: number): string => `Take ${tile} out of the way`,
  lineUpInRow: (tile: number, first: number): string => `Bring ${tile} under ${first}`,
  lineUpInColumn: (tile: number, first: number): string => `Bring ${tile} to the right of ${first}`,
  turnIn: (tile: number): string => `Turn ${tile} in`,
  follow: (tile: number): string => `Let ${tile} follow`,
  clockwise: (tile: number): string => `Turn clockwise, with ${tile}`,
  anticlockwise: (tile: number): string => `Turn anticlockwise, with ${tile}`,
  walkGap: (tile: number): string => `Walk the gap along the dots, ahead of ${tile}.`,
  /** Spoken only. */
  goesTo: (tile: number, row: number, column: number): string =>
    `${tile} goes to row ${row}, column ${column}.`,
  recap:
    'Rows from the top, the last two rows by columns, then the last three tiles: that solves every board.',
  keepOn: 'Keep hints on',
};

export const reasons = {
  bring: (tile: number): string =>
    `Walk the gap round to the side of ${tile} that faces its home, slide it in, and repeat.`,
  park: (first: number, second: number): string =>
    `Once ${first} is home, ${second} cannot get in. So ${first} waits on the home of ${second}.`,
  shutIn: (first: number, second: number): string =>
    `So close to a parked ${first}, ${second} would be shut in. First take ${second} away.`,
  trapped: (first: number, second: number): string =>
    `With ${first} home, ${second} cannot get in. Take ${second} away, and then park ${first}.`,
  lineUp: (first: number, second: number): string =>
    `Leave ${first} parked. With ${second} behind it, the two go in like a train.`,
  turnIn: (first: number, second: number): string =>
    `Lined up like this, ${first} slides home and ${second} follows it.`,
  circle: (first: number): string =>
    `The last three can only go round. Turn the way that brings ${first} home sooner.`,
  setback: 'That moved a finished tile. No harm done: bring it home again first.',
};
