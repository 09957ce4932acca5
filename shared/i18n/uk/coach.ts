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
  parShortest: (played, par) => `Ви: ${played} · мінімум: ${par}`,
  parFound: (played, par) => `Ви: ${played} · найкраще відоме: ${par}`,
};

export const lesson: typeof en.lesson = {
  title: 'Урок',
  step: (number, total) => `Крок ${number} з ${total}`,
  leave: 'Вийти з уроку',
  left: 'Урок закінчено. Далі граєте ви.',

  goalTile: (tile) => `Поставте ${tile} на місце`,
  goalPair: (first, second) => `Поставте ${first} і ${second} на місця разом`,
  goalLastThree: (a, b, c) => `Поставте ${a}, ${b} і ${c} на місця`,

  bringFirst: (tile) =>
    `Ряди складають згори. Пунктир — місце плитки ${tile}. Щоб дістатися туди, звільняйте клітинку перед плиткою й посувайте її.`,
  bringNext: (tile) =>
    `Підведіть порожню клітинку до ${tile} з боку пунктиру, посуньте плитку й повторіть. Готові плитки обходьте.`,
  bringNewRow: (tile) =>
    `Ряд готовий, чіпати його більше не треба. Лишилася менша головоломка, і починається вона з ${tile}.`,
  parkInRow: (first, second) =>
    `Сама ${second} зайде, лише виштовхнувши ${first}. Тож поставте ${first} в кут, на місце ${second}, навіть якщо вона вже на своєму.`,
  parkInColumn: (first, second) =>
    `У двох рядах тісно для обходу, тому їх складають стовпцями, парами. Спершу поставте ${first} на місце ${second}.`,
  makeWayInRow: (first, second) =>
    `Тут ${second} застрягне поруч із ${first}. Відведіть ${second} на два ряди вниз, навіть якщо зрушите ${first}, а тоді поставте ${first} в кут.`,
  makeWayInColumn: (first, second) =>
    `Тут ${second} застрягне поруч із ${first}. Відведіть ${second} на два стовпці праворуч, навіть якщо зрушите ${first}, а тоді поставте ${first} в кут.`,
  lineUpInRow: (first, second) =>
    `Не чіпайте ${first} і підведіть ${second} просто під неї. Тоді обидві заїдуть одна за одною, як вагони.`,
  lineUpInColumn: (first, second) =>
    `Не чіпайте ${first} і підведіть ${second} впритул праворуч. Тоді обидві заїдуть одна за одною, як вагони.`,
  turnIn: (first, second) =>
    `Пара готова. Звільніть місце плитки ${first}: вона заїде туди, а ${second} — слідом. Жодна не виштовхне іншу.`,
  circle:
    'Три плитки в чотирьох клітинках ходять лише по колу. Крутіть їх в один бік, доки всі не стануть на місця.',
  setback:
    'Зрушилася готова плитка. Не біда: спершу поверніть її на місце, а тоді продовжуйте, де зупинилися.',

  walkGap: (tile, direction, ahead) =>
    `Посуньте ${tile} ${WAYS[direction]}, щоб звільнити шлях для ${ahead}.`,
  slideIn: (tile, direction) => `Посуньте ${tile} ${WAYS[direction]}, у порожню клітинку.`,

  recap: 'Ряди згори, два останні — стовпцями, потім три останні плитки: так складається будь-яке поле.',
  keepOn: 'Підказувати далі',
};
