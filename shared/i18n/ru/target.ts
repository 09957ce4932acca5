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

export const pace: typeof en.pace = {
  fewestMoves: 'Меньше ходов',
  keepMoving: 'Без остановок',
  about: 'Учитесь смотреть вперёд, чтобы руки никогда не ждали.',
  neverStop: 'Можно как угодно медленно, но после первого хода не останавливайтесь.',
  noStops: 'Ни одной остановки!',
  streak: (stages) => `Уже ${stages} подряд. Попробуйте чуть быстрее.`,
  keepItUp: 'Держите такой же ровный темп и дальше.',
  stoppedHere: (time) => `Здесь вы остановились на ${time} с`,
  stops: (stops) => `Всего остановок: ${stops}.`,
  lookAhead: 'Двигайте медленнее и на ходу ищите следующую плитку.',
  faster: 'Быстрее',
  goalFirst: 'Сначала уложитесь в цель. Потом повторите те же ходы на время.',
  asFastAsYouCan: (goal) => `Снова ${moves(goal)}, как можно быстрее`,
  clockStarts: 'Время пойдёт с первого хода.',
  result: (time, perSecond) => `${time} с · Ходов в секунду: ${perSecond}`,
  restart: 'Начните заново и побейте это время.',
  newBest: 'Это ваш рекорд здесь!',
  bestSoFar: (time) => `Ваш рекорд здесь: ${time} с.`,
  overGoal: (played, goal) => `Вы сделали ${moves(played)}. Для рекорда нужно ${goal}.`,
};
