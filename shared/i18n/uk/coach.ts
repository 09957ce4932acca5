import type * as en from '../en/coach.ts';
import { count } from './count.ts';
import { WAYS } from './ways.ts';

const remain = (amount: number): string =>
  count(amount, { one: 'лишився # хід', few: 'лишилося # ходи', other: 'лишилося # ходів' });

export const coach: typeof en.coach = {
  slide: (tile, direction) => `Посуньте ${tile} ${WAYS[direction]}.`,
  slideMarked: 'Посуньте плитку зі стрілкою.',
  press: (key) => `Натисніть стрілку ${WAYS[key]}.`,
  remainShortest: (amount) => `Найкоротшим шляхом ${remain(amount)}.`,
  remainFound: (amount) => `Найкращим знайденим шляхом ${remain(amount)}.`,
  preparing: 'Тренер готується…',
  searching: 'Тренер думає…',
  solving: 'Тренер складає поле. Клавіша чи клацання зупинить його.',
  stop: 'Стоп',
  stopped: 'Зупинено. Далі граєте ви.',
};

export const lesson: typeof en.lesson = {
  tile: 'номер',
  title: 'Урок',
  step: (number, total) => `Крок ${number} з ${total}`,
  leave: 'Вийти з уроку',
  left: 'Урок закінчено. Далі граєте ви.',

  goalTile: (tile) => `Поставте ${tile} на місце`,
  goalPair: (first, second) => `Поставте ${first} і ${second} на місця разом`,
  goalLastThree: (a, b, c) => `Поставте ${a}, ${b} і ${c} на місця`,

  parkInRow: (tile) => `Поставте ${tile} в кут`,
  parkInColumn: (tile) => `Поставте ${tile} в нижній ряд`,
  makeWay: (tile) => `Приберіть ${tile} з дороги`,
  lineUpInRow: (tile, first) => `Підведіть ${tile} під ${first}`,
  lineUpInColumn: (tile, first) => `Підведіть ${tile} праворуч від ${first}`,
  turnIn: (tile) => `Заведіть ${tile} на місце`,
  follow: (tile) => `Слідом іде ${tile}`,
  clockwise: (tile) => `За годинниковою стрілкою: ${tile}`,
  anticlockwise: (tile) => `Проти годинникової стрілки: ${tile}`,
  walkGap: (tile) => `Ведіть порожню клітинку по крапках, щоб вона стала перед ${tile}.`,
  goesTo: (tile, row, column) => `${tile} іде в ряд ${row}, стовпець ${column}.`,
  recap: 'Ряди згори, два останні — стовпцями, потім три останні плитки: так складається будь-яке поле.',
  keepOn: 'Підказувати далі',
};

export const reasons: typeof en.reasons = {
  bring: (tile) => `Підведіть порожню клітинку до ${tile} з боку її місця, посуньте плитку й повторіть.`,
  park: (first, second) =>
    `Коли ${first} на місці, ${second} вже не зайде. Тому ${first} чекає на місці плитки ${second}.`,
  shutIn: (first, second) =>
    `Так близько до плитки ${first}, що чекає, ${second} застрягне. Спершу відведіть ${second}.`,
  trapped: (first, second) =>
    `Поки ${first} на місці, ${second} не зайде. Відведіть ${second}, а тоді поставте ${first} на її місце.`,
  lineUp: (first, second) => `Не чіпайте ${first}. Коли ${second} стане слідом, обидві заїдуть, як вагони.`,
  turnIn: (first, second) => `З такого положення ${first} заїжджає на місце, а ${second} — слідом.`,
  circle: (first) => `Останні три ходять лише по колу. Крутіть туди, де ${first} швидше стане на місце.`,
  setback: 'Зрушилася готова плитка. Не біда: спершу поверніть її на місце.',
};
