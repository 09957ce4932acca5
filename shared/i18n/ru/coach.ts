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
};

export const lesson: typeof en.lesson = {
  tile: 'номер',
  title: 'Урок',
  step: (number, total) => `Шаг ${number} из ${total}`,
  leave: 'Выйти из урока',
  left: 'Урок окончен. Дальше играете вы.',

  goalTile: (tile) => `Поставьте ${tile} на место`,
  goalPair: (first, second) => `Поставьте ${first} и ${second} на места вместе`,
  goalLastThree: (a, b, c) => `Поставьте ${a}, ${b} и ${c} на места`,

  parkInRow: (tile) => `Поставьте ${tile} в угол`,
  parkInColumn: (tile) => `Поставьте ${tile} в нижний ряд`,
  makeWay: (tile) => `Уберите ${tile} с дороги`,
  lineUpInRow: (tile, first) => `Подведите ${tile} под ${first}`,
  lineUpInColumn: (tile, first) => `Подведите ${tile} справа к ${first}`,
  turnIn: (tile) => `Заведите ${tile} на место`,
  follow: (tile) => `Следом идёт ${tile}`,
  clockwise: (tile) => `По часовой стрелке: ${tile}`,
  anticlockwise: (tile) => `Против часовой стрелки: ${tile}`,
  walkGap: (tile) => `Ведите пустую клетку по точкам, чтобы она оказалась перед ${tile}.`,
  goesTo: (tile, row, column) => `${tile} идёт в ряд ${row}, столбец ${column}.`,
  recap: 'Ряды сверху, два последних — столбцами, затем три последние плитки: так собирается любое поле.',
  keepOn: 'Подсказывать дальше',
};

export const reasons: typeof en.reasons = {
  bring: (tile) => `Подведите пустую клетку к ${tile} со стороны её места, сдвиньте плитку и повторите.`,
  park: (first, second) =>
    `Когда ${first} на месте, ${second} уже не войдёт. Поэтому ${first} ждёт на месте плитки ${second}.`,
  shutIn: (first, second) =>
    `Так близко к ждущей плитке ${first} плитка ${second} застрянет. Сначала уведите ${second}.`,
  trapped: (first, second) =>
    `Пока ${first} на месте, ${second} не войдёт. Уведите ${second}, а потом поставьте ${first} на её место.`,
  lineUp: (first, second) => `Не трогайте ${first}. Когда ${second} встанет следом, обе заедут паровозиком.`,
  turnIn: (first, second) => `Из такого положения ${first} заезжает на место, а ${second} — следом.`,
  circle: (first) =>
    `Последние три ходят только по кругу. Крутите туда, где ${first} быстрее встанет на место.`,
  setback: 'Сдвинулась готовая плитка. Ничего страшного: сначала верните её на место.',
};
