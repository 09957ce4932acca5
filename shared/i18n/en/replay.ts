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
  copySolver: 'Copy the solver’s solution',
  copyStart: 'Copy the start board',
  solutionCopied: 'The solution is copied.',
  solution: 'The solution',
  solved: 'That solves it.',
  stepKeys: 'Space or → makes the next move',
};

export const review = {
  studying: 'Studying your game…',
  refining: 'The chart is an estimate until the exact distances are ready.',
  failed: 'The solver stopped before the review was complete.',
  retry: 'Try again',

  perfect: 'A perfect game!',
  perfectMeans: (played: number): string => `You took ${moves(played)}, and no solution is shorter.`,
  overPar: (over: number): string => `${moves(over)} over par`,
  againstShortest: (played: number, par: number): string =>
    `You took ${moves(played)}. The shortest solution takes ${moves(par)}.`,
  overEstimate: (over: number): string => `At least ${moves(over)} over par`,
  againstEstimate: (played: number, par: number): string =>
    `You took ${moves(played)}. The best solution found takes ${moves(par)}; a shorter one may exist.`,
  unbeaten: 'No shorter solution found',
  unbeatenMeans: (played: number): string =>
    `You took ${moves(played)}. The solver did no better, though a shorter solution may exist.`,
  helped: 'The coach helped in this game.',

  distance: 'Distance to solved',
  estimatedDistance: 'Distance to solved (estimate)',
  distanceAt: (move: string, left: number): string => `Move ${move}: ${moves(left)} from solved`,
  estimateAt: (move: string, left: number): string => `Move ${move}: about ${moves(left)} from solved`,
  chartSummary: (start: number, highest: number, away: number): string =>
    `The game began ${moves(start)} from solved and was never more than ${moves(highest)} from it. ` +
    count(away, { one: '# move led away from solved.', other: '# moves led away from solved.' }),

  stretches: 'Where you lost most',
  explainsAll: 'That accounts for every move over par.',
  explainsSome: (saved: number): string =>
    `The shorter ways here save ${moves(saved)}. The rest went in other detours, or in how you went about each row.`,
  noneFound: 'No stretch with a shorter way was found. On a board this large, one may still exist.',
  wholeGame: 'Watch the whole game beside the solver’s',

  phases: 'Row by row',
  part: 'Part',
  /** A column: the moves in which the same row can be done. */
  possible: 'Possible',
  watchPart: (part: string, possible: number): string => `${part}: watch it done in ${moves(possible)}`,
  row: (row: number): string => `Row ${row}`,
  rows: (first: number, last: number): string => `Rows ${first}–${last}`,
  column: (column: number): string => `Column ${column}`,
  columns: (first: number, last: number): string => `Columns ${first}–${last}`,
  byCoachMeans: 'The coach finished this game, so it gets no verdict.',
};

/** A run of moves that had a shorter way, and the page that shows the two side by side. */
export const stretch = {
  title: (place: number, total: number): string => `Stretch ${place} of ${total}`,
  wholeTitle: 'You and the solver',
  span: (first: string, last: string): string => `Moves ${first}–${last}`,
  lost: (lost: number): string => `${moves(lost)} lost`,
  timeLost: (seconds: string): string => `about ${seconds} s`,
  loop: (played: number): string => `After ${moves(played)} you were back where you began.`,
  detour: (played: number, shorter: number): string =>
    `You took ${moves(played)} to a position that is ${moves(shorter)} away.`,
  placing: (tiles: readonly number[], played: number, shorter: number): string =>
    `Bringing ${new Intl.ListFormat('en-GB').format(tiles.map(String))} home took ${moves(played)}. It can be done in ${moves(shorter)}.`,
  finishing: (played: number, shorter: number): string =>
    `You took ${moves(played)} to finish from here. It can be done in ${moves(shorter)}.`,
  line: (played: number, shorter: number): string =>
    `Bringing the marked tiles home took ${moves(played)}. It can be done in ${moves(shorter)}.`,
  undone: (played: number): string =>
    `The marked tiles were already home. Moving them out and back took ${moves(played)}.`,
  otherEnd: 'The other tiles may end in different places.',
  sameEnd: 'Both ways end in the same position.',
  played: 'You played',
  shorter: 'The shorter way',
  length: (length: number): string => moves(length),
  stay: 'No move is needed.',
  arrived: (sooner: number): string => `There ${moves(sooner)} sooner`,
  previous: 'Previous',
  next: 'Next',
};
