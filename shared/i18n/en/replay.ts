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
  copyPlayed: 'Copy these moves',
  copySolver: 'Copy the coach’s solution',
  copyStart: 'Copy the start board',
  solutionCopied: 'The solution is copied.',
  solution: 'The solution',
  solved: 'That solves it.',
  stepKeys: 'Space or → makes the next move',
};

export const review = {
  failed: 'The coach stopped before the review was complete.',

  studying: 'Studying the game…',
  goal: (goal: number): string => `Goal for three stars: ${moves(goal)}.`,
  shortest: (fewest: number): string => `Shortest: ${moves(fewest)}.`,
  bestKnown: (fewest: number): string => `Best known: ${moves(fewest)}.`,
  coached: (coached: number): string => `The coach gave ${moves(coached)}.`,
  perfect: { title: 'A perfect game!', fact: 'No way is shorter.' },
  goodStage: (stage: string): string => `${stage} went very well`,
  goodStep: (tiles: string): string => `${tiles} went home quickly`,
  goalMet: 'The Goal is met',
  finished: 'Solved to the end',
  ownMoves: (own: number): string => `${moves(own)} without the coach.`,
  tradeOff: 'The rest of the board may then take longer.',
  atStart: 'At the start',
  afterMove: (move: string): string => `After move ${move}`,
  afterMoves: (way: string, played: number): string => `${way}, after ${moves(played)}`,
  practise: 'Practise this',
  details: 'Replay and details',
  bestKnownColumn: 'Best known',
  fromStageStart:
    'Each stage counts from where it began, and leaves finished tiles alone. A short way through one stage can make the next longer, so the whole game has its own Goal and Shortest.',

  distance: 'Distance to solved',
  estimatedDistance: 'Distance to solved (estimate)',
  distanceAt: (move: string, left: number): string => `Move ${move}: ${moves(left)} from solved`,
  estimateAt: (move: string, left: number): string => `Move ${move}: about ${moves(left)} from solved`,
  chartSummary: (start: number, highest: number, away: number): string =>
    `The game began ${moves(start)} from solved and was never more than ${moves(highest)} from it. ` +
    count(away, { one: '# move led away from solved.', other: '# moves led away from solved.' }),
  wholeGame: 'Watch the whole game beside the coach’s',

  part: 'Stage',
  watchPart: (part: string, shorter: number): string => `${part}: watch it done in ${moves(shorter)}`,
  plusCoach: 'Moves after a plus sign were the coach’s.',
  inSeconds: (label: string): string => `${label} (s)`,
  more: 'The coach’s way, and copying',
};

/** A run of moves that had a shorter way, and the page that shows the two side by side. */
export const comparison = {
  wholeTitle: 'The whole game',
  took: (played: number, shorter: number): string =>
    `This took ${moves(played)} in the game. It can be done in ${moves(shorter)}.`,
  otherEnd: 'The marked tiles go home, and the others may end anywhere.',
  played: 'In the game',
  better: 'Better',
  arrived: (sooner: number): string => `There ${moves(sooner)} sooner`,
  previous: 'Previous',
  next: 'Next',
  moveList: 'Moves',
};
