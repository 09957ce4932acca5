import type * as en from '../en/unfinished.ts';
import { count, moves } from './count.ts';

export const unfinished: typeof en.unfinished = {
  race: 'Rennen',
  opened: 'Geöffnetes Brett',
  boardOf: (event, board, boards) => `${event}, Brett ${board} von ${boards}`,
  withMoves: (game, made) => `${game}, ${moves(made)}`,
  badge: 'Angefangen',
  continueGame: (game) => `Weiter: ${game}`,
  days: (games) =>
    count(games, { one: '# Puzzle wartet im Kalender', other: '# Puzzles warten im Kalender' }),
  offScreen: (game) => `Du hast ein angefangenes Spiel (${game}).`,
  sameBoardTitle: 'Angefangenes Spiel zum Training machen?',
  sameBoard: (game) =>
    `Dieses Brett stammt aus deinem angefangenen Spiel (${game}). Wenn du es öffnest, wird das Spiel zum Training.`,
  openAnyway: 'Brett öffnen',
};
