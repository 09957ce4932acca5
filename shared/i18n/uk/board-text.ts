import type { FaultMessages } from '../../board-text/describe.ts';
import { MAX_SIDE, MIN_SIDE } from '../../puzzle/board.ts';
import { formatSize } from '../format.ts';
import { characters, count, moves, numeral } from './count.ts';
import { WAYS } from './ways.ts';

const cells = (amount: number): string =>
  count(amount, { one: '# клітинка', few: '# клітинки', other: '# клітинок' });
const ofCells = (amount: number): string => count(amount, { one: '# клітинки', other: '# клітинок' });
const tileName = (tile: number): string => (tile === 0 ? 'порожня клітинка (0)' : `плитка ${tile}`);
const lacking = (tile: number): string =>
  tile === 0 ? 'бракує порожньої клітинки (0)' : `бракує плитки ${tile}`;

const QUESTIONS = {
  moves: 'Ці ходи можна прочитати по-різному. Виберіть потрібну позицію.',
  lines: 'Ці рядки можуть бути одним скремблом або кількома. Виберіть потрібну позицію.',
  shape: 'З цих чисел виходять поля різної форми. Яке з них потрібне?',
  several: 'У цьому тексті можна прочитати кілька позицій або викликів. Що саме відкрити?',
};

export const boardText: FaultMessages = {
  empty: 'Введіть або вставте позицію, скрембл, розв’язок, посилання slidysim чи виклик.',
  'too-long': ({ limit }) =>
    `Текст задовгий: можна щонайбільше ${characters(limit)}. Вставте менше збірок чи лише позицію або виклик.`,
  'too-many-lines': ({ limit }) =>
    `У тексті понад ${count(limit, { one: '# рядок', few: '# рядки', other: '# рядків' })}. Вставте менше збірок.`,
  'no-board':
    'У цьому тексті немає позиції. Запишіть її ряд за рядом, а порожню клітинку позначте нулем: 1 2 3/4 5 0/7 8 6.',
  seed: ({ seed }) =>
    `«${seed}» — це зерно генератора, зрозуміле лише програмі, яка його створила. Вставте повний ідентифікатор гри, з двокрапкою й усіма плитками.`,
  'bad-size': ({ width, height }) =>
    `Поля ${formatSize({ width, height })} не буває. Кожна сторона має бути завдовжки від ${MIN_SIDE} до ${ofCells(MAX_SIDE)}.`,
  'wrong-count': ({ size, found }) =>
    `На полі ${formatSize(size)} разом із порожньою ${cells(size.width * size.height)}, а тут їх ${numeral(found)}.`,
  'missing-tile': ({ size, missing }) =>
    `Поле ${formatSize(size)} неповне: ${lacking(missing)}. Допишіть її в потрібному місці.`,
  'no-shape': ({ found }) => `Поля з ${ofCells(found)} не буває. Перевірте числа й поставте / між рядами.`,
  'ragged-row': ({ row, found, expected }) =>
    `У ряді ${row} — ${cells(found)}, а має бути ${expected}. Зробіть ряди однаковими завдовжки, а порожню клітинку позначте нулем.`,
  'not-a-tile': ({ text, row, column }) =>
    `«${text}» (ряд ${row}, стовпець ${column}) — не плитка. Напишіть ціле число або 0 для порожньої клітинки.`,
  'tile-out-of-range': ({ tile, row, column, highest, missing }) =>
    `У ряді ${row}, стовпці ${column} стоїть ${tile}, але найбільша плитка цього поля — ${highest}. Натомість ${lacking(missing)}.`,
  'doubled-tile': ({ tile, row, column, missing }) =>
    `У ряді ${row}, стовпці ${column} повторюється ${tileName(tile)}, натомість ${lacking(missing)}. Виправте одне з двох однакових чисел.`,
  'illegal-move': ({ position, move, direction, size }) =>
    `Хід ${numeral(position)} (${move}) на полі ${formatSize(size)} неможливий: жодну плитку вже не посунути ${WAYS[direction]}. Перевірте розмір; літера вказує, куди рухається плитка.`,
  'illegal-solution': ({ position, move, size }) =>
    `Ці ходи не складають жодної позиції ${formatSize(size)}: якщо йти назад від складеного поля, хід ${numeral(position)} (${move}) неможливий.`,
  'not-a-move': ({ position, move }) =>
    `Хід ${numeral(position)} («${move}») записано неправильно. Пишіть U, D, L або R, за бажання з кількістю: R2 D3.`,
  'huge-repeat': ({ position, limit }) =>
    `Хід ${numeral(position)} має забагато повторів. На жодному полі не посунути в один бік понад ${count(limit, { one: '# плитку', few: '# плитки', other: '# плиток' })} поспіль.`,
  'stuck-solution': ({ position, move }) =>
    `Хід ${numeral(position)} (${move}) із розв’язку в цій позиції неможливий.`,
  'short-solution': ({ made }) => `У розв’язку ${moves(made)}, але наприкінці поле не складено.`,
  'damaged-link': 'Посилання на повтор обрізане або пошкоджене. Скопіюйте його ще раз повністю.',
  'relay-link':
    'У цьому посиланні кілька збірок: естафета, марафон або серія. Вставте посилання чи ходи однієї збірки.',
  'empty-link': 'У цьому посиланні на повтор немає ходів.',
  'several-links': 'У цьому тексті кілька посилань на повтори. Вставляйте їх по одному.',
  'huge-link': ({ limit }) =>
    `Посилання на повтор завелике: після розпакування в ньому понад ${characters(limit)}.`,
  solved: 'Це поле вже складено. Спершу перемішайте плитки.',
  unsolvable: ({ swap: [a, b] }) =>
    `Цю позицію скласти неможливо: хоч як ходіть, дві плитки лишаться переставленими. Щоб це виправити, поміняйте місцями ${a} і ${b}.`,
  'damaged-code':
    'Код виклику пошкоджено. Скопіюйте весь лист ще раз або попросіть друга надіслати його знову.',
  'newer-code': 'Цей виклик створено в новішій версії Fifteen. Оновіть програму, щоб зіграти.',
  'damaged-export':
    'Цей експорт csTimer обрізаний або пошкоджений. Експортуйте ще раз і перетягніть файл у вікно.',
  'other-puzzle': 'Ця сесія стосується іншої головоломки.',
  'bad-entries': 'Жодного запису з цього тексту не можна зіграти.',
  ambiguous: ({ about }) => QUESTIONS[about],
};
