import { count, moves } from './count.ts';

export const unfinished = {
  race: 'Race',
  opened: 'Opened board',
  boardOf: (event: string, board: number, boards: number): string => `${event}, board ${board} of ${boards}`,
  withMoves: (game: string, made: number): string => `${game}, ${moves(made)}`,
  badge: 'Unfinished',
  continueGame: (game: string): string => `Continue: ${game}`,
  days: (games: number): string =>
    count(games, { one: '# puzzle waits in the calendar', other: '# puzzles wait in the calendar' }),
  offScreen: (game: string): string => `You have an unfinished game (${game}).`,
  sameBoardTitle: 'Make your unfinished game practice?',
  sameBoard: (game: string): string =>
    `This board is from your unfinished game (${game}). If you open it, that game becomes practice.`,
  openAnyway: 'Open the board',
};
