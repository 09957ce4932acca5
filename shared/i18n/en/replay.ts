import { count, moves } from './count.ts';

/** The buttons that play a game, in Replay and Review alike. */
export const playback = {
  controls: 'Playback',
  play: 'Play',
  pause: 'Pause',
  toStart: 'To the start',
  toEnd: 'To the end',
  previous: 'Previous move',
  next: 'Next move',
  space: 'Space',
  withKey: (action: string, key: string): string => `${action} (${key})`,
  speed: 'Speed',
  times: (factor: string): string => `${factor}×`,
  position: 'Position',
  move: 'Move',
  /** After a large count of moves: "12" then "of 83". */
  outOf: (total: string): string => `of ${total}`,
  moveOf: (move: string, total: string): string => `Move ${move} of ${total}`,
};

export const pastGame = {
  tryFromHere: 'Try from here',
  copyPlayed: 'Copy your solution',
  copySolver: 'Copy the coach’s solution',
  copyStart: 'Copy the start board',
  solutionCopied: 'The solution is copied.',
  solution: 'The solution',
  solved: 'That solves it.',
  stepKeys: 'Space or → makes the next move',
};

export const review = {
  studying: 'Studying your game…',
  refining: 'The chart is an estimate until the exact distances are ready.',
  failed: 'The coach stopped before the review was complete.',
  retry: 'Try again',

  perfect: 'A perfect game!',
  helped: 'The coach helped in this game.',

  distance: 'Distance to solved',
  estimatedDistance: 'Distance to solved (estimate)',
  distanceAt: (move: string, left: number): string => `Move ${move}: ${moves(left)} from solved`,
  estimateAt: (move: string, left: number): string => `Move ${move}: about ${moves(left)} from solved`,
  chartSummary: (start: number, highest: number, away: number): string =>
    `The game began ${moves(start)} from solved and was never more than ${moves(highest)} from it. ` +
    count(away, { one: '# move led away from solved.', other: '# moves led away from solved.' }),
  wholeGame: 'Watch the whole game beside the coach’s',

  part: 'Part',
  /** A column: the moves in which the same row can be done. */
  possible: 'Possible',
  watchPart: (part: string, possible: number): string => `${part}: watch it done in ${moves(possible)}`,
  againstMethod: (played: number, method: number): string =>
    `You took ${moves(played)}; the method takes ${method}.`,
  withCoach: (own: number, coached: number): string => `You made ${moves(own)}, and the coach ${coached}.`,
  plusCoach: 'Moves after a plus sign were the coach’s.',
  usual: (games: number, mean: number): string => `Your mean over ${games} recent games is ${mean}.`,
  shortest: (par: number): string => `The shortest way is ${par}.`,
  bestKnown: (par: number): string => `The best way known is ${par}.`,
  fix: 'Fix my mistakes',
  method: 'Method',
  inSeconds: (label: string): string => `${label} (s)`,
  fromWhereYouBegan:
    'Method and Possible count from where you began each stage. A dash means that no shorter way is known.',
  staysEstimate: 'The coach ran out of time for the exact distances, so the chart stays an estimate.',
  more: 'The coach’s way, and copying',
};

/** A run of moves that had a shorter way, and the page that shows the two side by side. */
export const stretch = {
  wholeTitle: 'The whole game',
  span: (first: string, last: string): string => `Moves ${first}–${last}`,
  took: (played: number, shorter: number): string =>
    `This took ${moves(played)} in the game. It can be done in ${moves(shorter)}.`,
  otherEnd: 'The marked tiles go home, and the others may end anywhere.',
  played: 'As played',
  shorter: 'The shorter way',
  length: (length: number): string => moves(length),
  arrived: (sooner: number): string => `There ${moves(sooner)} sooner`,
  previous: 'Previous',
  next: 'Next',
  moveList: 'Moves',
};
