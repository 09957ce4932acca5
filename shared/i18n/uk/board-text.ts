import type * as en from '../en/board-text.ts';
import { characters, count } from './count.ts';
import { WAYS } from './ways.ts';

const cells = (amount: number): string =>
  count(amount, { one: '# клітинка', few: '# клітинки', other: '# клітинок' });
const ofCells = (amount: number): string => count(amount, { one: '# клітинки', other: '# клітинок' });
const tileName = (tile: number): string => (tile === 0 ? 'порожня клітинка (0)' : `плитка ${tile}`);
const lacking = (tile: number): string =>
  tile === 0 ? 'бракує порожньої клітинки (0)' : `бракує плитки ${tile}`;

export const boardText: typeof en.boardText = {
  empty: 'Введіть або вставте позицію, скрембл чи виклик.',
  tooLong: (limit) =>
    `Текст задовгий: можна щонайбільше ${characters(limit)}. Вставте менше збірок чи лише позицію або виклик.`,
  noBoard:
    'У цьому тексті немає позиції. Запишіть її ряд за рядом, а порожню клітинку позначте нулем: 1 2 3/4 5 0/7 8 6.',
  seed: (seed) =>
    `«${seed}» — це зерно генератора, зрозуміле лише програмі, яка його створила. Вставте повний ідентифікатор гри, з двокрапкою й усіма плитками.`,
  badSize: (size, least, most) =>
    `Поля ${size} не буває. Кожна сторона має бути завдовжки від ${least} до ${ofCells(most)}.`,
  wrongCount: (size, expected, found) =>
    `На полі ${size} разом із порожньою ${cells(expected)}, а тут їх ${found}.`,
  missingTile: (size, tile) => `Поле ${size} неповне: ${lacking(tile)}. Допишіть її в потрібному місці.`,
  noShape: (found) => `Поля з ${ofCells(found)} не буває. Перевірте числа й поставте / між рядами.`,
  raggedRow: (row, found, expected) =>
    `У ряді ${row} — ${cells(found)}, а має бути ${expected}. Зробіть ряди однаковими завдовжки, а порожню клітинку позначте нулем.`,
  notATile: (text, row, column) =>
    `«${text}» (ряд ${row}, стовпець ${column}) — не плитка. Напишіть ціле число або 0 для порожньої клітинки.`,
  tileOutOfRange: (tile, row, column, highest, missing) =>
    `У ряді ${row}, стовпці ${column} стоїть ${tile}, але найбільша плитка цього поля — ${highest}. Натомість ${lacking(missing)}.`,
  doubledTile: (tile, row, column, missing) =>
    `У ряді ${row}, стовпці ${column} повторюється ${tileName(tile)}, натомість ${lacking(missing)}. Виправте одне з двох однакових чисел.`,
  illegalMove: (position, move, direction, size) =>
    `Хід ${position} (${move}) на полі ${size} неможливий: жодну плитку вже не посунути ${WAYS[direction]}. Перевірте розмір; літера вказує, куди рухається плитка.`,
  illegalSolution: (position, move, size) =>
    `Ці ходи не складають жодної позиції ${size}: якщо йти назад від складеного поля, хід ${position} (${move}) неможливий.`,
  gapMoves:
    'Якщо літери вказують, куди рухається порожня клітинка, усі ходи можливі, і цю позицію можна відкрити.',
  notAMove: (position, text) =>
    `Хід ${position} («${text}») записано неправильно. Пишіть U, D, L або R, за бажання з кількістю: R2 D3.`,
  hugeRepeat: (position, limit) =>
    `Хід ${position} має забагато повторів. На жодному полі не посунути в один бік понад ${count(limit, { one: '# плитку', few: '# плитки', other: '# плиток' })} поспіль.`,
  solved: 'Це поле вже складено. Спершу перемішайте плитки.',
  unsolvable: (a, b) =>
    `Цю позицію скласти неможливо: хоч як ходіть, дві плитки лишаться переставленими. Щоб це виправити, поміняйте місцями ${a} і ${b}.`,
  gapFirst:
    'Вона також відповідає цілі з порожньою клітинкою на початку. Можна відкрити її двійника: ту саму задачу, повернуту на 180° і перенумеровану.',
  damagedCode: 'Код виклику пошкоджено. Скопіюйте весь лист ще раз або попросіть друга надіслати його знову.',
  newerCode: 'Цей виклик створено в новішій версії Fifteen. Оновіть програму, щоб зіграти.',
  whichShape: 'З цих чисел виходять поля різної форми. Яке з них потрібне?',
  whichBoard: 'У цьому тексті можна прочитати кілька позицій або викликів. Що саме відкрити?',
};
