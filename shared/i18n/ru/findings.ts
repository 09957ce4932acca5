import type * as en from '../en/findings.ts';
import { moves } from './count.ts';

export const stages: typeof en.stages = {
  row: (row) => `Ряд ${row}`,
  rows: (first, last) => `Ряды ${first}–${last}`,
  column: (column) => `Столбец ${column}`,
  columns: (first, last) => `Столбцы ${first}–${last}`,
  fringe: (row, column) => `Ряд ${row} со столбцом ${column}`,
  halves: {
    sort: 'Сортировка половин',
    left: 'Левая половина',
    right: 'Правая половина',
    top: 'Верхняя половина',
    bottom: 'Нижняя половина',
  },
  ways: {
    rows: 'Сборка по рядам',
    columns: 'Сборка по столбцам',
    fringes: 'Сборка слоями',
    halves: 'Сборка половинами',
  },
};

export const advice: typeof en.advice = {
  pause: 'Ищите следующую плитку заранее',
  circle: 'Старайтесь не ходить по кругу',
  brokenLine: 'Не трогайте собранные плитки',
  loneCorner: (first, last) => `Заводите [${first}] и [${last}] вместе`,
  fewerMoves: (stage) => `${stage}: можно короче`,
};

export const findings: typeof en.findings = {
  title: 'Что можно улучшить',
  atMove: (move) => `Перед ходом ${move}`,
  span: (first, last) => `Ходы ${first}–${last}`,
  pause: (time, tile) => `Игра стояла ${time} с, прежде чем сдвинулась [${tile}].`,
  circle: (played) => `Через ${moves(played)} все плитки оказались там же, где были.`,
  circles: (played) =>
    `Несколько коротких петель вернули плитки туда же. Вместе они заняли ${moves(played)}.`,
  brokenLine: (stage, played) =>
    `${stage}: собранное распалось. Всё вернулось на места через ${moves(played)}.`,
  loneCorner: (first, last, played) =>
    `[${first}] встала на место первой, и [${last}] не могла войти. Это заняло ещё ${moves(played)}.`,
  againstGoal: (played, goal) => `Это заняло ${moves(played)}. Цель здесь — ${moves(goal)}.`,
  shorterWay: (played, shorter) => `Это заняло ${moves(played)}. Есть путь за ${moves(shorter)}.`,
};
