import type * as en from '../en/unfinished.ts';
import { count, moves } from './count.ts';

export const unfinished: typeof en.unfinished = {
  race: 'Перегони',
  opened: 'Відкрите поле',
  boardOf: (event, board, boards) => `${event}, поле ${board} з ${boards}`,
  withMoves: (game, made) => `${game}, ${moves(made)}`,
  badge: 'Розпочата',
  continueGame: (game) => `Продовжити: ${game}`,
  days: (games) =>
    count(games, {
      one: '# гра чекає в календарі',
      few: '# гри чекають у календарі',
      other: '# ігор чекають у календарі',
    }),
  offScreen: (game) => `У вас є незавершена гра (${game}).`,
  sameBoardTitle: 'Зробити незавершену гру тренуванням?',
  sameBoard: (game) =>
    `Це поле з вашої незавершеної гри (${game}). Якщо відкрити його, та гра стане тренуванням.`,
  openAnyway: 'Відкрити поле',
};
