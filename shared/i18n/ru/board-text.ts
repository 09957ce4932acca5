import type * as en from '../en/board-text.ts';
import { count, ofCharacters, moves } from './count.ts';
import { WAYS } from './ways.ts';

const cells = (amount: number): string =>
  count(amount, { one: '# клетка', few: '# клетки', other: '# клеток' });
const ofCells = (amount: number): string => count(amount, { one: '# клетки', other: '# клеток' });
const tileName = (tile: number): string => (tile === 0 ? 'пустая клетка (0)' : `плитка ${tile}`);
const lacking = (tile: number): string =>
  tile === 0 ? 'не хватает пустой клетки (0)' : `не хватает плитки ${tile}`;

export const boardText: typeof en.boardText = {
  empty: 'Введите или вставьте позицию, скрамбл, решение, ссылку slidysim или вызов.',
  tooLong: (limit) =>
    `Текст слишком длинный: можно не больше ${ofCharacters(limit)}. Вставьте меньше сборок либо только позицию или вызов.`,
  noBoard:
    'В этом тексте нет позиции. Запишите её ряд за рядом, обозначив пустую клетку нулём: 1 2 3/4 5 0/7 8 6.',
  seed: (seed) =>
    `«${seed}» — это зерно генератора, понятное только создавшей его программе. Вставьте полный идентификатор игры, с двоеточием и всеми плитками.`,
  badSize: (size, least, most) =>
    `Поля ${size} не бывает. Длина каждой стороны — от ${least} до ${ofCells(most)}.`,
  wrongCount: (size, expected, found) =>
    `На поле ${size} вместе с пустой ${cells(expected)}, а здесь их ${found}.`,
  missingTile: (size, tile) => `Поле ${size} неполное: ${lacking(tile)}. Допишите её в нужном месте.`,
  noShape: (found) => `Поля из ${ofCells(found)} не бывает. Проверьте числа и поставьте / между рядами.`,
  raggedRow: (row, found, expected) =>
    `В ряду ${row} — ${cells(found)}, а должно быть ${expected}. Сделайте ряды одной длины, обозначив пустую клетку нулём.`,
  notATile: (text, row, column) =>
    `«${text}» (ряд ${row}, столбец ${column}) — не плитка. Напишите целое число или 0 для пустой клетки.`,
  tileOutOfRange: (tile, row, column, highest, missing) =>
    `В ряду ${row}, столбце ${column} стоит ${tile}, но старшая плитка этого поля — ${highest}. При этом ${lacking(missing)}.`,
  doubledTile: (tile, row, column, missing) =>
    `В ряду ${row}, столбце ${column} повторяется ${tileName(tile)}, зато ${lacking(missing)}. Исправьте одно из двух одинаковых чисел.`,
  illegalMove: (position, move, direction, size) =>
    `Ход ${position} (${move}) на поле ${size} невозможен: ${WAYS[direction]} сдвигать уже нечего. Проверьте размер; буква указывает, куда движется плитка.`,
  illegalSolution: (position, move, size) =>
    `Эти ходы не собирают ни одну позицию ${size}: если идти назад от собранного поля, ход ${position} (${move}) невозможен.`,
  gapMoves:
    'Если буквы указывают, куда движется пустая клетка, все ходы возможны, и эту позицию можно открыть.',
  notAMove: (position, text) =>
    `Ход ${position} («${text}») записан неверно. Пишите U, D, L или R, при желании с числом повторов: R2 D3.`,
  hugeRepeat: (position, limit) =>
    `У хода ${position} слишком много повторов. Ни на одном поле не сдвинуть в одну сторону больше ${count(limit, { one: '# плитки', other: '# плиток' })} подряд.`,
  stuckSolution: (position, move) => `Ход ${position} (${move}) из решения в этой позиции невозможен.`,
  shortSolution: (made) => `В решении ${moves(made)}, но в конце поле не собрано.`,
  damagedLink: 'Ссылка на повтор обрезана или повреждена. Скопируйте её ещё раз целиком.',
  relayLink:
    'В этой ссылке несколько сборок: эстафета, марафон или серия. Вставьте ссылку или ходы одной сборки.',
  emptyLink: 'В этой ссылке на повтор нет ходов.',
  severalLinks: 'В этом тексте несколько ссылок на повторы. Вставляйте их по одной.',
  hugeLink: (limit) =>
    `Ссылка на повтор слишком велика: после распаковки в ней больше ${ofCharacters(limit)}.`,
  solved: 'Это поле уже собрано. Сначала перемешайте плитки.',
  unsolvable: (a, b) =>
    `Эту позицию собрать невозможно: как ни ходи, две плитки останутся переставленными. Чтобы это исправить, поменяйте местами ${a} и ${b}.`,
  gapFirst:
    'Она также подходит к цели с пустой клеткой в начале. Можно открыть её двойника: ту же задачу, повёрнутую на 180° и перенумерованную.',
  damagedCode: 'Код вызова повреждён. Скопируйте всё письмо ещё раз или попросите друга прислать его снова.',
  newerCode: 'Этот вызов создан в более новой версии Fifteen. Обновите программу, чтобы сыграть.',
  whichMoves: 'Эти ходы можно прочесть по-разному. Выберите нужную позицию.',
  whichShape: 'Из этих чисел получаются поля разной формы. Какое из них нужно?',
  whichBoard: 'В этом тексте можно прочесть несколько позиций или вызовов. Что именно открыть?',
};
