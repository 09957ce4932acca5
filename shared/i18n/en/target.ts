import { count, moves } from './count.ts';

export const target = {
  name: 'Target',
  toCome: (solves: number): string =>
    count(solves, {
      one: 'Finish # more solve to get a Target.',
      other: 'Finish # more solves to get a Target.',
    }),
  title: (time: string): string => `Target: ${time}`,
  seconds: (seconds: number): string => `${seconds} s`,
  average: (time: string): string => `Now ${time}`,
  averageMeans: (solves: number): string => `The average of your last ${solves} finished solves`,
  pace: 'Moves a second',
  nowAndWanted: (now: string, wanted: string): string => `${now} now, ${wanted} for the Target`,
  byMoves: 'Fewer moves will help most.',
  byPace: 'More pace will help most.',
  where: {
    moves: (stage: string): string => `You can save most in ${stage.toLowerCase()}.`,
    stops: (stage: string): string => `You stop most in ${stage.toLowerCase()}.`,
    slow: (stage: string): string => `You can gain most time in ${stage.toLowerCase()}.`,
  },
  reached: 'You have reached your Target!',
  next: 'Next Target',
  credit: 'Figures: slidysim’s leaderboard, by the Speedsliding Atlas',
  ownBest: (solves: number): string => `The Target is your own best average of ${solves}.`,
  change: 'Change the Target',
  set: 'Set',
  automatic: 'Always my next time',
  level: (time: string, played: number, pace: string): string =>
    `${time}: ${moves(played)}, ${pace} a second`,
  source:
    'The moves are medians of real players’ best averages on slidysim’s leaderboard, as the Speedsliding Atlas publishes it. Players with the same time differ widely.',
};

/** These are the trainer's two ways to practise pace. */
export const pace = {
  fewestMoves: 'Fewest moves',
  keepMoving: 'Keep moving',
  about: 'Learn to look ahead, so that your hands never have to wait.',
  neverStop: 'Go as slowly as you like, but once you start, do not stop.',
  noStops: 'No stops!',
  streak: (stages: number): string => `That is ${stages} in a row. Try a little faster.`,
  keepItUp: 'Keep that even pace in the next one.',
  stoppedHere: (time: string): string => `You stopped here for ${time} s`,
  stops: (stops: number): string => `It was the longest of ${stops} stops.`,
  lookAhead: 'Move more slowly, and look for the next tile as you go.',
  faster: 'Faster',
  goalFirst: 'Meet the Goal first. Then play the same moves against the clock.',
  asFastAsYouCan: (goal: number): string => `The same ${moves(goal)}, as fast as you can`,
  clockStarts: 'The clock starts at your first move.',
  result: (time: string, perSecond: string): string => `${time} s · Moves a second: ${perSecond}`,
  restart: 'Restart, and try to beat it.',
  newBest: 'That is your best here!',
  bestSoFar: (time: string): string => `Your best here is ${time} s.`,
  overGoal: (played: number, goal: number): string => `You took ${moves(played)}. A best time needs ${goal}.`,
};
