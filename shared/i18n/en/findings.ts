import { count, moves } from './count.ts';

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
  bars: 'A bar is the time lost: solid for spare moves, striped for pauses.',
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

export const insights = {
  title: 'Insights',
  span: 'Games',
  last: (games: number): string => `Last ${games}`,
  studying: 'Studying your games…',
  needsMore: (games: number): string =>
    count(games, { one: 'Win # more game of this size', other: 'Win # more games of this size' }),
  whatComes:
    'Then this shows where your time and moves go, and what to practise. Only Random deals and Daily Puzzles that you won without help count.',
  practise: (chapter: string): string => `Practise: ${chapter}`,
  spare: 'Spare moves',
  pauses: 'Pauses',
  cost: 'Lost',
  habits: {
    tile: 'Single tiles go home by long ways',
    'row-pair': 'The last two tiles of a row take long',
    trap: 'You bring the last two tiles of a row home one by one, which traps the corner',
    'column-pair': 'The columns of the last two rows take long',
    'last-three': 'The last three tiles go home by a long way',
  },
  habit: (habit: string, over: number): string =>
    `${habit}: about ${moves(over)} a game more than the method takes.`,
  byMoves: (stage: string, spare: number): string =>
    `${stage} has most to give: about ${moves(spare)} a game could be saved there.`,
  byPauses: (stage: string, time: string): string =>
    `${stage} has most to give: you pause there for about ${time} s a game.`,
  seconds: (time: string): string => `${time} s`,
  /** What is lost on the weakness, in the older half of the games and in the newer. */
  trends: {
    better: (before: string, now: string): string =>
      `It is getting better: the loss has fallen from ${before} to ${now} a game.`,
    same: 'It has not changed much over these games.',
    worse: (before: string, now: string): string =>
      `Lately the loss has risen, from ${before} to ${now} a game.`,
  },
  movesFirst: (spare: string, paused: string): string =>
    `Moves have more to give than pace: spare moves cost you ${spare} s a game, and pauses ${paused} s.`,
  paceFirst: (spare: string, paused: string): string =>
    `Pace has more to give than moves: pauses cost you ${paused} s a game, and spare moves ${spare} s.`,
  means: (way: string, games: number): string =>
    `${way}: ${count(games, { one: '# game', other: 'means of # games' })}.`,
};
