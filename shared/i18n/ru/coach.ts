import type * as en from '../en/coach.ts';
import { count } from './count.ts';
import { WAYS } from './ways.ts';

const remain = (amount: number): string =>
  count(amount, { one: 'остался # ход', few: 'осталось # хода', other: 'осталось # ходов' });

export const coach: typeof en.coach = {
  slide: (tile, direction) => `Сдвиньте [${tile}] ${WAYS[direction]}.`,
  slideMarked: 'Сдвиньте плитку со стрелкой.',
  press: (key) => `Нажмите стрелку ${WAYS[key]}.`,
  remainShortest: (amount) => `По кратчайшему пути ${remain(amount)}.`,
  remainFound: (amount) => `По лучшему найденному пути ${remain(amount)}.`,
  preparing: 'Тренер готовится…',
  searching: 'Тренер думает…',
  solving: 'Тренер собирает поле. Чтобы остановить, нажмите любую клавишу.',
  stop: 'Стоп',
  stopped: 'Остановлено. Дальше играете вы.',
  slideBlank: (direction) => `Сдвиньте плитку с большой стрелкой ${WAYS[direction]}.`,
};

export const lesson: typeof en.lesson = {
  tile: 'номер',
  title: 'Урок',
  step: (number, total) => `Шаг ${number} из ${total}`,
  leave: 'Выключить подсказки',
  left: 'Подсказки выключены. Дальше играете вы.',

  goalTile: (tile) => `Поставьте [${tile}] на место`,
  goalPair: (first, second) => `Поставьте [${first}] и [${second}] на места вместе`,

  parkInRow: (tile) => `Пока поставьте [${tile}] в угол`,
  parkInColumn: (tile) => `Пока поставьте [${tile}] вниз`,
  makeWay: (tile) => `Уберите [${tile}] с дороги`,
  lineUpInRow: (tile, first) => `Подведите [${tile}] под [${first}]`,
  lineUpInColumn: (tile, first) => `Поставьте [${tile}] справа от [${first}]`,
  turnIn: (tile) => `Теперь ведите [${tile}] на место`,
  follow: (tile) => `Следом идёт [${tile}]`,
  clockwise: 'Крутите по часовой стрелке',
  anticlockwise: 'Крутите против часовой стрелки',
  makeRoom: (tile, direction) =>
    `Идите по стрелкам, чтобы освободить путь. Тогда [${tile}] пройдёт ${WAYS[direction]}.`,
  goesTo: (tile, row, column) => `Ведите [${tile}] в ряд ${row}, столбец ${column}.`,
  recap: 'Ряды, потом столбцы, потом три последние плитки. Так собирается любое поле.',
  keepOn: 'Подсказывать дальше',
};

export const reasons: typeof en.reasons = {
  bring: (tile) =>
    `Освободите клетку перед [${tile}] и сдвиньте плитку туда. Повторяйте, пока она не дойдёт.`,
  park: (first, second) =>
    `Если [${first}] встанет на место раньше, [${second}] не войдёт. Поэтому [${first}] ждёт у флажка.`,
  tooClose: (tile) => `[${tile}] стоит слишком близко и застрянет. Сначала уведите эту плитку.`,
  trapped: (first, second) =>
    `[${first}] уже на месте, и [${second}] не войдёт. Уведите [${second}] и начните эту пару заново.`,
  lineUp: (first, second) =>
    `Не трогайте [${first}]. Когда [${second}] встанет следом, они заедут паровозиком.`,
  turnIn: (first, second) => `Пара готова. Сначала заезжает [${first}], а следом [${second}].`,
  circle: (tile) => `Эти три плитки ходят только по кругу. Так [${tile}] скоро встанет на место.`,
  setback: 'Вы сдвинули готовую плитку. Ничего страшного: сначала верните её на место.',
};
