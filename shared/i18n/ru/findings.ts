import type * as en from '../en/findings.ts';
import { count, moves } from './count.ts';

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
  bars: 'Полоска показывает потерянное время: сплошная — лишние ходы, штриховая — паузы.',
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

export const insights: typeof en.insights = {
  title: 'Выводы',
  span: 'Игры',
  last: (games) => `Последние ${games}`,
  studying: 'Изучаем ваши игры…',
  needsMore: (games) =>
    count(games, {
      one: 'Выиграйте ещё # игру этого размера',
      few: 'Выиграйте ещё # игры этого размера',
      other: 'Выиграйте ещё # игр этого размера',
    }),
  whatComes:
    'Тогда здесь будет видно, куда уходят время и ходы и что потренировать. Учитываются только случайные расклады и игры дня, собранные без помощи.',
  practise: (chapter) => `Тренировать: ${chapter}`,
  spare: 'Лишние ходы',
  pauses: 'Паузы',
  cost: 'Потери',
  habits: {
    tile: 'Одиночные плитки идут на место длинным путём',
    'row-pair': 'Две последние плитки ряда даются долго',
    trap: 'Вы ставите предпоследнюю плитку ряда отдельно, и угол запирается',
    'column-pair': 'Столбцы двух последних рядов даются долго',
    'last-three': 'Три последние плитки идут на место длинным путём',
  },
  habit: (habit, over) => `${habit}: примерно на ${moves(over)} за игру больше, чем нужно методу.`,
  byMoves: (stage, spare) =>
    `${stage} — главный резерв: здесь можно сберечь примерно ${moves(spare)} за игру.`,
  byPauses: (stage, time) => `${stage} — главный резерв: здесь вы стоите примерно ${time} с за игру.`,
  seconds: (time) => `${time} с`,
  trends: {
    better: (before, now) => `Становится лучше: потери за игру были ${before}, а стали ${now}.`,
    same: 'За эти игры это почти не изменилось.',
    worse: (before, now) => `В последнее время потери за игру выросли: было ${before}, стало ${now}.`,
  },
  movesFirst: (spare, paused) =>
    `В ходах резерв больше, чем в темпе: лишние ходы отнимают ${spare} с за игру, а паузы ${paused} с.`,
  paceFirst: (spare, paused) =>
    `В темпе резерв больше, чем в ходах: паузы отнимают ${paused} с за игру, а лишние ходы ${spare} с.`,
  means: (way, games) => `${way}: средние по играм (${games}).`,
};
