import type * as en from '../en/unfinished.ts';
import { count, moves } from './count.ts';

export const unfinished: typeof en.unfinished = {
  race: 'Гонка',
  opened: 'Открытое поле',
  boardOf: (event, board, boards) => `${event}, поле ${board} из ${boards}`,
  withMoves: (game, made) => `${game}, ${moves(made)}`,
  badge: 'Начата',
  continueGame: (game) => `Продолжить: ${game}`,
  days: (games) =>
    count(games, {
      one: '# игра ждёт в календаре',
      few: '# игры ждут в календаре',
      other: '# игр ждут в календаре',
    }),
  offScreen: (game) => `У вас есть незавершённая игра (${game}).`,
  sameBoardTitle: 'Сделать незавершённую игру тренировкой?',
  sameBoard: (game) =>
    `Это поле из вашей незавершённой игры (${game}). Если открыть его, та игра станет тренировкой.`,
  openAnyway: 'Открыть поле',
};
