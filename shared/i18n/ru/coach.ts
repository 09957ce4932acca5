import type * as en from '../en/coach.ts';
import { count } from './count.ts';
import { WAYS } from './ways.ts';

const remain = (amount: number): string =>
  count(amount, { one: 'остался # ход', few: 'осталось # хода', other: 'осталось # ходов' });

export const coach: typeof en.coach = {
  slide: (tile, direction) => `Сдвиньте ${tile} ${WAYS[direction]}.`,
  slideMarked: 'Сдвиньте плитку со стрелкой.',
  press: (key) => `Нажмите стрелку ${WAYS[key]}.`,
  remainShortest: (amount) => `По кратчайшему пути ${remain(amount)}.`,
  remainFound: (amount) => `По лучшему найденному пути ${remain(amount)}.`,
  preparing: 'Тренер готовится…',
  searching: 'Тренер думает…',
  solving: 'Тренер собирает поле. Клавиша или щелчок остановит его.',
  stop: 'Стоп',
  stopped: 'Остановлено. Дальше играете вы.',
  parShortest: (played, par) => `Вы: ${played} · минимум: ${par}`,
  parFound: (played, par) => `Вы: ${played} · лучшее известное: ${par}`,
};

export const lesson: typeof en.lesson = {
  title: 'Урок',
  step: (number, total) => `Шаг ${number} из ${total}`,
  leave: 'Выйти из урока',
  left: 'Урок окончен. Дальше играете вы.',

  goalTile: (tile) => `Поставьте ${tile} на место`,
  goalPair: (first, second) => `Поставьте ${first} и ${second} на места вместе`,
  goalLastThree: (a, b, c) => `Поставьте ${a}, ${b} и ${c} на места`,

  bringFirst: (tile) =>
    `Ряды собирают сверху. Пунктир — место плитки ${tile}. Чтобы попасть туда, освобождайте клетку перед плиткой и сдвигайте её.`,
  bringNext: (tile) =>
    `Подведите пустую клетку к ${tile} со стороны пунктира, сдвиньте плитку и повторите. Готовые плитки обходите.`,
  bringNewRow: (tile) =>
    `Ряд готов, трогать его больше не нужно. Осталась головоломка поменьше, и начинается она с ${tile}.`,
  parkInRow: (first, second) =>
    `Сама ${second} зайдёт, только вытолкнув ${first}. Поэтому поставьте ${first} в угол, на место ${second}, даже если она уже на своём.`,
  parkInColumn: (first, second) =>
    `В двух рядах не развернуться, поэтому их собирают столбцами, парами. Сначала поставьте ${first} на место ${second}.`,
  makeWayInRow: (first, second) =>
    `Здесь ${second} застрянет рядом с ${first}. Уведите ${second} на два ряда вниз, даже если сдвинете ${first}, а потом поставьте ${first} в угол.`,
  makeWayInColumn: (first, second) =>
    `Здесь ${second} застрянет рядом с ${first}. Уведите ${second} на два столбца вправо, даже если сдвинете ${first}, а потом поставьте ${first} в угол.`,
  lineUpInRow: (first, second) =>
    `Не трогайте ${first} и подведите ${second} прямо под неё. Тогда обе заедут друг за другом, паровозиком.`,
  lineUpInColumn: (first, second) =>
    `Не трогайте ${first} и подведите ${second} вплотную справа. Тогда обе заедут друг за другом, паровозиком.`,
  turnIn: (first, second) =>
    `Пара готова. Освободите место плитки ${first}: она заедет туда, а ${second} — следом. Ни одна не вытолкнет другую.`,
  circle:
    'Три плитки в четырёх клетках ходят только по кругу. Крутите их в одну сторону, пока все не встанут на места.',
  setback: 'Сдвинулась готовая плитка. Ничего страшного: сначала верните её на место, а потом продолжайте.',

  walkGap: (tile, direction, ahead) =>
    `Сдвиньте ${tile} ${WAYS[direction]}, чтобы освободить путь для ${ahead}.`,
  slideIn: (tile, direction) => `Сдвиньте ${tile} ${WAYS[direction]}, в пустую клетку.`,

  recap: 'Ряды сверху, два последних — столбцами, затем три последние плитки: так собирается любое поле.',
  keepOn: 'Подсказывать дальше',
};
