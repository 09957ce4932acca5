import type * as en from '../en/target.ts';
import { moves } from './count.ts';

export const target: typeof en.target = {
  name: 'Целевое время',
  toCome: (solves) => `Сборок до целевого времени: ${solves}.`,
  title: (time) => `Целевое время: ${time}`,
  seconds: (seconds) => `${seconds} с`,
  average: (time) => `Сейчас ${time}`,
  averageMeans: (solves) => `Среднее последних ${solves} законченных сборок`,
  pace: 'Ходов в секунду',
  nowAndWanted: (now, wanted) => `сейчас ${now}, нужно ${wanted}`,
  byMoves: 'Важнее делать меньше ходов.',
  byPace: 'Важнее поднять темп.',
  where: {
    moves: (stage) => `Больше всего лишних: ${stage.toLowerCase()}.`,
    stops: (stage) => `Больше всего остановок: ${stage.toLowerCase()}.`,
    slow: (stage) => `Самый большой запас времени: ${stage.toLowerCase()}.`,
  },
  reached: 'Целевое время достигнуто!',
  next: 'Следующее',
  credit: 'Данные: рейтинг slidysim, по Speedsliding Atlas',
  ownBest: (solves) => `Целевое время — ваше лучшее среднее из ${solves}.`,
  change: 'Изменить целевое время',
  set: 'Выбрать',
  automatic: 'Всегда следующее для меня',
  level: (time, played, pace) => `${time}: ${moves(played)}, ${pace} в секунду`,
  source:
    'Ходы — это медианы по лучшим средним настоящих игроков из рейтинга slidysim, который публикует Speedsliding Atlas. Игроки с одним временем сильно различаются.',
};
