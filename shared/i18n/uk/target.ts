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
