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
  parShortest: (played: string, par: string): string => `You ${played} · shortest ${par}`,
  parFound: (played: string, par: string): string => `You ${played} · best known ${par}`,
};

/** A tile's “home” is its cell on the solved board. Of a pair, `first` is parked and `second` follows it. */
export const lesson = {
  title: 'Lesson',
  step: (number: number, total: number): string => `Step ${number} of ${total}`,
  leave: 'Leave lesson',
  left: 'The lesson is over. The board is yours.',

  goalTile: (tile: number): string => `Bring ${tile} home`,
  goalPair: (first: number, second: number): string => `Bring ${first} and ${second} home together`,
  goalLastThree: (a: number, b: number, c: number): string => `Bring ${a}, ${b} and ${c} home`,

  bringFirst: (tile: number): string =>
    `Rows are solved from the top. The dashed cell is the home of ${tile}. To get it there, put the gap ahead of it and slide it in.`,
  bringNext: (tile: number): string =>
    `Walk the gap round to the side of ${tile} that faces its dashed home, slide it in, and repeat. Go round finished tiles.`,
  bringNewRow: (tile: number): string =>
    `A row is done, and never has to move again. What is left is a smaller puzzle, and it starts with ${tile}.`,
  parkInRow: (first: number, second: number): string =>
    `Alone, ${second} could only get in by pushing ${first} out. So park ${first} in the corner, on the home of ${second}, even if it is home already.`,
  parkInColumn: (first: number, second: number): string =>
    `Two rows leave no room to go round, so they are solved by columns, in pairs. First park ${first} on the home of ${second}.`,
  makeWayInRow: (first: number, second: number): string =>
    `Here ${second} would be shut in next to ${first}. Take ${second} two rows down, even if that moves ${first}, and then park ${first}.`,
  makeWayInColumn: (first: number, second: number): string =>
    `Here ${second} would be shut in next to ${first}. Take ${second} two columns right, even if that moves ${first}, and then park ${first}.`,
  lineUpInRow: (first: number, second: number): string =>
    `Leave ${first} parked, and bring ${second} just below it. Then the two can go in one after the other, like a train.`,
  lineUpInColumn: (first: number, second: number): string =>
    `Leave ${first} parked, and bring ${second} just to its right. Then the two can go in one after the other, like a train.`,
  turnIn: (first: number, second: number): string =>
    `They are lined up. With the gap on its home, ${first} slides in and ${second} follows. Neither pushes the other out.`,
  circle: 'Three tiles in four cells can only go round. Keep them going the same way until all are home.',
  setback:
    'That moved a finished tile. No harm done: bring it home again first, and then carry on from where you were.',

  walkGap: (tile: number, direction: Direction, ahead: number): string =>
    `Slide ${tile} ${WAYS[direction]}, to get the gap ahead of ${ahead}.`,
  slideIn: (tile: number, direction: Direction): string => `Slide ${tile} ${WAYS[direction]}, into the gap.`,

  recap:
    'Rows from the top, the last two rows by columns, then the last three tiles: that solves every board.',
  keepOn: 'Keep hints on',
};
