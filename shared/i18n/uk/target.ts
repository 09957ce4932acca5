import type * as en from '../en/target.ts';
import { moves } from './count.ts';

export const target: typeof en.target = {
  name: 'Цільовий час',
  toCome: (solves) => `Збірок до цільового часу: ${solves}.`,
  title: (time) => `Цільовий час: ${time}`,
  seconds: (seconds) => `${seconds} с`,
  average: (time) => `Зараз ${time}`,
  averageMeans: (solves) => `Середнє останніх ${solves} завершених збірок`,
  pace: 'Ходів за секунду',
  nowAndWanted: (now, wanted) => `зараз ${now}, потрібно ${wanted}`,
  byMoves: 'Важливіше робити менше ходів.',
  byPace: 'Важливіше підняти темп.',
  where: {
    moves: (stage) => `Найбільше зайвих: ${stage.toLowerCase()}.`,
    stops: (stage) => `Найбільше зупинок: ${stage.toLowerCase()}.`,
    slow: (stage) => `Найбільший запас часу: ${stage.toLowerCase()}.`,
  },
  reached: 'Цільового часу досягнуто!',
  next: 'Наступний',
  credit: 'Дані: рейтинг slidysim, за Speedsliding Atlas',
  ownBest: (solves) => `Цільовий час — ваше найкраще середнє з ${solves}.`,
  change: 'Змінити цільовий час',
  set: 'Вибрати',
  automatic: 'Завжди наступний для мене',
  level: (time, played, pace) => `${time}: ${moves(played)}, ${pace} за секунду`,
  source:
    'Ходи — це медіани найкращих середніх справжніх гравців із рейтингу slidysim, який публікує Speedsliding Atlas. Гравці з однаковим часом дуже різняться.',
};

export const pace: typeof en.pace = {
  fewestMoves: 'Менше ходів',
  keepMoving: 'Без зупинок',
  about: 'Учіться дивитися наперед, щоб руки ніколи не чекали.',
  neverStop: 'Можна як завгодно повільно, але після першого ходу не зупиняйтеся.',
  noStops: 'Жодної зупинки!',
  streak: (stages) => `Уже ${stages} поспіль. Спробуйте трохи швидше.`,
  keepItUp: 'Тримайте такий самий рівний темп і далі.',
  stoppedHere: (time) => `Тут ви зупинилися на ${time} с`,
  stops: (stops) => `Усього зупинок: ${stops}.`,
  lookAhead: 'Рухайте повільніше й на ходу шукайте наступну плитку.',
  faster: 'Швидше',
  goalFirst: 'Спершу досягніть мети. Потім повторіть ті самі ходи на час.',
  asFastAsYouCan: (goal) => `Знову ${moves(goal)}, якомога швидше`,
  clockStarts: 'Час піде з першого ходу.',
  result: (time, perSecond) => `${time} с · Ходів за секунду: ${perSecond}`,
  restart: 'Почніть спочатку й побийте цей час.',
  newBest: 'Це ваш рекорд тут!',
  bestSoFar: (time) => `Ваш рекорд тут: ${time} с.`,
  overGoal: (played, goal) => `Ви зробили ${moves(played)}. Для рекорду потрібно ${goal}.`,
};
