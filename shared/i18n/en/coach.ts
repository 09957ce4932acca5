import type { Direction } from '../../puzzle/board.ts';
import { count } from './count.ts';
import { WAYS } from './ways.ts';

const remain = (amount: number): string => count(amount, { one: '# move remains', other: '# moves remain' });

export const coach = {
  slide: (tile: number, direction: Direction): string => `Slide [${tile}] ${WAYS[direction]}.`,
  slideMarked: 'Slide the tile with the arrow.',
  /** Spoken only. `key` is the arrow on the key, which Settings can invert. */
  press: (key: Direction): string => `Press the ${WAYS[key]} arrow.`,
  remainShortest: (amount: number): string => `${remain(amount)} on the shortest way.`,
  remainFound: (amount: number): string => `${remain(amount)} on the best way found.`,
  preparing: 'The coach is getting ready…',
  searching: 'The coach is thinking…',
  solving: 'The coach is solving it. Press any key to stop.',
  stop: 'Stop',
  stopped: 'Stopped. It is your turn.',
  slideBlank: (direction: Direction): string => `Slide the tile with the big arrow ${WAYS[direction]}.`,
};

/** A tile's “home” is its cell on the solved board. Of a pair, `first` is parked and `second` follows it. */
export const lesson = {
  /** Spoken only, before the number of a tile that a message writes as `[4]`. */
  tile: 'tile',
  title: 'Lesson',
  step: (number: number, total: number): string => `Step ${number} of ${total}`,
  leave: 'Turn hints off',
  left: 'Hints are off. It is your turn.',

  goalTile: (tile: number): string => `Bring [${tile}] home`,
  goalPair: (first: number, second: number): string => `Bring [${first}] and [${second}] home together`,

  parkInRow: (tile: number): string => `Put [${tile}] in the corner for now`,
  parkInColumn: (tile: number): string => `Put [${tile}] at the bottom for now`,
  makeWay: (tile: number): string => `Move [${tile}] out of the way`,
  lineUpInRow: (tile: number, first: number): string => `Bring [${tile}] under [${first}]`,
  lineUpInColumn: (tile: number, first: number): string => `Bring [${tile}] to the right of [${first}]`,
  turnIn: (tile: number): string => `Now slide [${tile}] home`,
  follow: (tile: number): string => `Let [${tile}] follow`,
  clockwise: 'Turn the last three clockwise',
  anticlockwise: 'Turn the last three anticlockwise',
  makeRoom: (tile: number, direction: Direction): string =>
    `Follow the arrows to make room. Then [${tile}] can slide ${WAYS[direction]}.`,
  /** Spoken only. */
  goesTo: (tile: number, row: number, column: number): string =>
    `Take [${tile}] to row ${row}, column ${column}.`,
  recap: 'Rows, then columns, then the last three tiles. That solves every board.',
  keepOn: 'Keep hints on',
};

export const reasons = {
  bring: (tile: number): string =>
    `Make room in front of [${tile}], and slide it in. Do that until it is home.`,
  park: (first: number, second: number): string =>
    `If [${first}] goes home first, [${second}] cannot get in. So [${first}] waits at the flag.`,
  tooClose: (tile: number): string => `[${tile}] is too close, and would get stuck. Move it away first.`,
  trapped: (first: number, second: number): string =>
    `[${first}] is home, so [${second}] cannot get in. Move [${second}] away, and start the two again.`,
  lineUp: (first: number, second: number): string =>
    `Leave [${first}] where it is. With [${second}] behind it, the two go in like a train.`,
  turnIn: (first: number, second: number): string =>
    `The two are ready. [${first}] goes in first, and [${second}] follows it.`,
  circle: (tile: number): string => `These three can only go round. This way, [${tile}] gets home soon.`,
  setback: 'You moved a tile that was home. That is fine: just bring it back first.',
};
