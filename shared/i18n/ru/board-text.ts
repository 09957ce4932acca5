import type { FaultMessages } from '../../board-text/describe.ts';
import { MAX_SIDE, MIN_SIDE } from '../../puzzle/board.ts';
import { formatSize } from '../format.ts';
import { count, moves, numeral, ofCharacters } from './count.ts';
import { WAYS } from './ways.ts';

const cells = (amount: number): string =>
  count(amount, { one: '# клетка', few: '# клетки', other: '# клеток' });
const ofCells = (amount: number): string => count(amount, { one: '# клетки', other: '# клеток' });
const tileName = (tile: number): string => (tile === 0 ? 'пустая клетка (0)' : `плитка ${tile}`);
const lacking = (tile: number): string =>
  tile === 0 ? 'не хватает пустой клетки (0)' : `не хватает плитки ${tile}`;

const QUESTIONS = {
  moves: 'Эти ходы можно прочесть по-разному. Выберите нужную позицию.',
  lines: 'Эти строки могут быть одним скрамблом или несколькими. Выберите нужную позицию.',
  shape: 'Из этих чисел получаются поля разной формы. Какое из них нужно?',
  several: 'В этом тексте можно прочесть несколько позиций или вызовов. Что именно открыть?',
};

export const boardText: FaultMessages = {
  empty: 'Введите или вставьте позицию, скрамбл, решение, ссылку slidysim или вызов.',
  'too-long': ({ limit }) =>
    `Текст слишком длинный: можно не больше ${ofCharacters(limit)}. Вставьте меньше сборок либо только позицию или вызов.`,
  'too-many-lines': ({ limit }) =>
    `В тексте больше ${count(limit, { one: '# строки', other: '# строк' })}. Вставьте меньше сборок.`,
  'no-board':
    'В этом тексте нет позиции. Запишите её ряд за рядом, обозначив пустую клетку нулём: 1 2 3/4 5 0/7 8 6.',
  seed: ({ seed }) =>
    `«${seed}» — это зерно генератора, понятное только создавшей его программе. Вставьте полный идентификатор игры, с двоеточием и всеми плитками.`,
  'bad-size': ({ width, height }) =>
    `Поля ${formatSize({ width, height })} не бывает. Длина каждой стороны — от ${MIN_SIDE} до ${ofCells(MAX_SIDE)}.`,
  'wrong-count': ({ size, found }) =>
    `На поле ${formatSize(size)} вместе с пустой ${cells(size.width * size.height)}, а здесь их ${numeral(found)}.`,
  'missing-tile': ({ size, missing }) =>
    `Поле ${formatSize(size)} неполное: ${lacking(missing)}. Допишите её в нужном месте.`,
  'no-shape': ({ found }) =>
    `Поля из ${ofCells(found)} не бывает. Проверьте числа и поставьте / между рядами.`,
  'ragged-row': ({ row, found, expected }) =>
    `В ряду ${row} — ${cells(found)}, а должно быть ${expected}. Сделайте ряды одной длины, обозначив пустую клетку нулём.`,
  'not-a-tile': ({ text, row, column }) =>
    `«${text}» (ряд ${row}, столбец ${column}) — не плитка. Напишите целое число или 0 для пустой клетки.`,
  'tile-out-of-range': ({ tile, row, column, highest, missing }) =>
    `В ряду ${row}, столбце ${column} стоит ${tile}, но старшая плитка этого поля — ${highest}. При этом ${lacking(missing)}.`,
  'doubled-tile': ({ tile, row, column, missing }) =>
    `В ряду ${row}, столбце ${column} повторяется ${tileName(tile)}, зато ${lacking(missing)}. Исправьте одно из двух одинаковых чисел.`,
  'illegal-move': ({ position, move, direction, size }) =>
    `Ход ${numeral(position)} (${move}) на поле ${formatSize(size)} невозможен: ${WAYS[direction]} сдвигать уже нечего. Проверьте размер; буква указывает, куда движется плитка.`,
  'illegal-solution': ({ position, move, size }) =>
    `Эти ходы не собирают ни одну позицию ${formatSize(size)}: если идти назад от собранного поля, ход ${numeral(position)} (${move}) невозможен.`,
  'not-a-move': ({ position, move }) =>
    `Ход ${numeral(position)} («${move}») записан неверно. Пишите U, D, L или R, при желании с числом повторов: R2 D3.`,
  'huge-repeat': ({ position, limit }) =>
    `У хода ${numeral(position)} слишком много повторов. Ни на одном поле не сдвинуть в одну сторону больше ${count(limit, { one: '# плитки', other: '# плиток' })} подряд.`,
  'stuck-solution': ({ position, move }) =>
    `Ход ${numeral(position)} (${move}) из решения в этой позиции невозможен.`,
  'short-solution': ({ made }) => `В решении ${moves(made)}, но в конце поле не собрано.`,
  'damaged-link': 'Ссылка на повтор обрезана или повреждена. Скопируйте её ещё раз целиком.',
  'relay-link':
    'В этой ссылке несколько сборок: эстафета, марафон или серия. Вставьте ссылку или ходы одной сборки.',
  'empty-link': 'В этой ссылке на повтор нет ходов.',
  'several-links': 'В этом тексте несколько ссылок на повторы. Вставляйте их по одной.',
  'huge-link': ({ limit }) =>
    `Ссылка на повтор слишком велика: после распаковки в ней больше ${ofCharacters(limit)}.`,
  solved: 'Это поле уже собрано. Сначала перемешайте плитки.',
  unsolvable: ({ swap: [a, b] }) =>
    `Эту позицию собрать невозможно: как ни ходи, две плитки останутся переставленными. Чтобы это исправить, поменяйте местами ${a} и ${b}.`,
  'damaged-code':
    'Код вызова повреждён. Скопируйте всё письмо ещё раз или попросите друга прислать его снова.',
  'newer-code': 'Этот вызов создан в более новой версии Fifteen. Обновите программу, чтобы сыграть.',
  'damaged-export':
    'Этот экспорт csTimer обрезан или повреждён. Экспортируйте ещё раз и перетащите файл в окно.',
  'other-puzzle': 'Эта сессия относится к другой головоломке.',
  'bad-entries': 'Ни одну запись из этого текста сыграть нельзя.',
  ambiguous: ({ about }) => QUESTIONS[about],
};
