import type * as en from '../en/findings.ts';
import { moves } from './count.ts';

export const stages: typeof en.stages = {
  row: (row) => `Ряд ${row}`,
  rows: (first, last) => `Ряди ${first}–${last}`,
  column: (column) => `Стовпець ${column}`,
  columns: (first, last) => `Стовпці ${first}–${last}`,
  fringe: (row, column) => `Ряд ${row} зі стовпцем ${column}`,
  halves: {
    sort: 'Сортування половин',
    left: 'Ліва половина',
    right: 'Права половина',
    top: 'Верхня половина',
    bottom: 'Нижня половина',
  },
  ways: {
    rows: 'Складання рядами',
    columns: 'Складання стовпцями',
    fringes: 'Складання шарами',
    halves: 'Складання половинами',
  },
};

export const advice: typeof en.advice = {
  pause: 'Шукайте наступну плитку заздалегідь',
  circle: 'Намагайтеся не ходити по колу',
  brokenLine: 'Не чіпайте складених плиток',
  loneCorner: (first, last) => `Заводьте [${first}] і [${last}] разом`,
  fewerMoves: (stage) => `${stage}: можна коротше`,
};

export const findings: typeof en.findings = {
  title: 'Що можна покращити',
  atMove: (move) => `Перед ходом ${move}`,
  span: (first, last) => `Ходи ${first}–${last}`,
  pause: (time, tile) => `Гра стояла ${time} с, перш ніж посунулася [${tile}].`,
  circle: (played) => `Через ${moves(played)} усі плитки опинилися там само, де були.`,
  circles: (played) => `Кілька коротких петель повернули плитки туди ж. Разом вони забрали ${moves(played)}.`,
  brokenLine: (stage, played) =>
    `${stage}: складене розпалося. Усе повернулося на місця через ${moves(played)}.`,
  loneCorner: (first, last, played) =>
    `[${first}] стала на місце першою, і [${last}] не могла зайти. Це забрало ще ${moves(played)}.`,
  againstGoal: (played, goal) => `Це забрало ${moves(played)}. Мета тут — ${moves(goal)}.`,
  shorterWay: (played, shorter) => `Це забрало ${moves(played)}. Є шлях за ${moves(shorter)}.`,
};
