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
