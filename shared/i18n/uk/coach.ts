import type * as en from '../en/coach.ts';
import { count } from './count.ts';
import { WAYS } from './ways.ts';

const remain = (amount: number): string =>
  count(amount, { one: 'лишився # хід', few: 'лишилося # ходи', other: 'лишилося # ходів' });

export const coach: typeof en.coach = {
  slide: (tile, direction) => `Посуньте [${tile}] ${WAYS[direction]}.`,
  slideMarked: 'Посуньте плитку зі стрілкою.',
  press: (key) => `Натисніть стрілку ${WAYS[key]}.`,
  remainShortest: (amount) => `Найкоротшим шляхом ${remain(amount)}.`,
  remainFound: (amount) => `Найкращим знайденим шляхом ${remain(amount)}.`,
  preparing: 'Тренер готується…',
  searching: 'Тренер думає…',
  solving: 'Тренер складає поле. Щоб зупинити, натисніть будь-яку клавішу.',
  stop: 'Стоп',
  stopped: 'Зупинено. Далі граєте ви.',
  slideBlank: (direction) => `Посуньте плитку з великою стрілкою ${WAYS[direction]}.`,
};

export const lesson: typeof en.lesson = {
  tile: 'номер',
  title: 'Урок',
  step: (number, total) => `Крок ${number} з ${total}`,
  leave: 'Вимкнути підказки',
  left: 'Підказки вимкнено. Далі граєте ви.',

  goalTile: (tile) => `Поставте [${tile}] на місце`,
  goalPair: (first, second) => `Поставте [${first}] і [${second}] на місця разом`,

  parkInRow: (tile) => `Поки що поставте [${tile}] у кут`,
  parkInColumn: (tile) => `Поки що поставте [${tile}] вниз`,
  makeWay: (tile) => `Приберіть [${tile}] з дороги`,
  lineUpInRow: (tile, first) => `Підведіть [${tile}] під [${first}]`,
  lineUpInColumn: (tile, first) => `Поставте [${tile}] праворуч від [${first}]`,
  turnIn: (tile) => `Тепер ведіть [${tile}] на місце`,
  follow: (tile) => `Слідом іде [${tile}]`,
  clockwise: 'Крутіть за годинниковою стрілкою',
  anticlockwise: 'Крутіть проти годинникової стрілки',
  makeRoom: (tile, direction) =>
    `Ідіть за стрілками, щоб звільнити шлях. Тоді [${tile}] пройде ${WAYS[direction]}.`,
  goesTo: (tile, row, column) => `Ведіть [${tile}] у ряд ${row}, стовпець ${column}.`,
  recap: 'Ряди, потім стовпці, потім три останні плитки. Так складається будь-яке поле.',
  keepOn: 'Підказувати далі',
};

export const reasons: typeof en.reasons = {
  bring: (tile) =>
    `Звільніть клітинку перед [${tile}] і посуньте плитку туди. Повторюйте, доки вона не дійде.`,
  park: (first, second) =>
    `Якщо [${first}] стане на місце раніше, [${second}] не зайде. Тому [${first}] чекає біля прапорця.`,
  tooClose: (tile) => `[${tile}] стоїть надто близько й застрягне. Спершу відведіть цю плитку.`,
  trapped: (first, second) =>
    `[${first}] уже на місці, і [${second}] не зайде. Відведіть [${second}] і почніть цю пару знову.`,
  lineUp: (first, second) =>
    `Не чіпайте [${first}]. Коли [${second}] стане слідом, вони заїдуть, як вагончики.`,
  turnIn: (first, second) => `Пара готова. Спершу заїжджає [${first}], а слідом [${second}].`,
  circle: (tile) => `Ці три плитки ходять лише по колу. Так [${tile}] скоро стане на місце.`,
  setback: 'Ви зрушили готову плитку. Не біда: спершу поверніть її на місце.',
};
