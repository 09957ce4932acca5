import type * as en from '../en/findings.ts';
import { count, moves } from './count.ts';

export const leads: typeof en.leads = {
  overMethod: (line, played, method) =>
    `${line} — самые большие потери: ${moves(played)}, а методу хватает ${method}, так что потренируйте эту часть.`,
  overPossible: (line, played, possible) =>
    `${line} — самые большие потери: ${moves(played)}, а можно за ${possible}, так что поищите путь короче.`,
  time: (line, all, paused) =>
    `${line} — самые большие потери: ${paused} из ${all} с вы стояли, так что ищите следующую плитку заранее.`,
  clean: 'В этой игре нет заметных ошибок.',
  cleanWithHelp: 'Там, где вы играли сами, заметных ошибок нет.',
};

export const findings: typeof en.findings = {
  title: 'Находки',
  names: {
    pause: 'Пауза',
    circle: 'Круг',
    'broken-line': 'Сломанная линия',
    'lone-corner': 'Запертый угол',
    'long-way': 'Длинный путь',
  },
  atMove: (move) => `Перед ходом ${move}`,
  pause: (time, tile) => `Вы остановились на ${time} с, а затем сдвинули ${tile}.`,
  circle: (played) => `Через ${moves(played)} вы вернулись в ту же позицию.`,
  brokenLine: (line, played) => `${line}: вы сломали уже собранное и восстановили за ${moves(played)}.`,
  loneCorner: (line, tile, played) =>
    `${line}: не хватало только ${tile}, и на неё ушло ещё ${moves(played)}. Заводите две последние вместе.`,
  longWay: (line, played, method) => `${line}: ${moves(played)}. Из той же позиции методу хватает ${method}.`,
};

export const fixing: typeof en.fixing = {
  title: (number, all) => `Ошибка ${number} из ${all}`,
  toBeat: 'Было',
  task: (before) => `Это позиция из вашей игры, где вы потратили ${moves(before)}. Найдите путь короче.`,
  beforeAndNow: (before, now) => `Было ${before}, стало ${now}`,
  better: 'Это короче. Отлично!',
  notYet: 'Пока не короче. Попробуйте ещё раз или попросите показать короткий путь.',
};

export const insights: typeof en.insights = {
  title: 'Выводы',
  span: 'Игры',
  last: (games) => `Последние ${games}`,
  studying: 'Изучаем ваши игры…',
  needsMore: (games) =>
    count(games, {
      one: 'Выиграйте ещё # игру этого размера',
      few: 'Выиграйте ещё # игры этого размера',
      other: 'Выиграйте ещё # игр этого размера',
    }),
  whatComes:
    'Тогда здесь будет видно, куда уходят время и ходы и что потренировать. Лёгкие и средние игры не учитываются.',
  weakest: (line) => `Больше всего лишних ходов: ${line}`,
  noStages: 'Ни одна из этих игр не собрана линия за линией без помощи',
  commonest: (finding, games, all) => `Самая частая находка: ${finding} (игр: ${games} из ${all}).`,
  noFindings: 'В этих играх нет заметных ошибок.',
  practise: (chapter) => `Тренировать: ${chapter}`,
  spare: 'Лишние ходы',
  rising: (amount) => `Выросло на ${amount}`,
  falling: (amount) => `Снизилось на ${amount}`,
  means: (games) =>
    `Средние по вашим играм с таким порядком линий (${games}). Стрелка сравнивает более новую половину со старой.`,
};
