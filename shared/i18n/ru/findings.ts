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

export const leads: typeof en.leads = {
  overMethod: (line, played, method) =>
    `${line} — самые большие потери: ${moves(played)}, а методу хватает ${method}, так что потренируйте эту часть.`,
  overPossible: (line, played, spare) =>
    `${line} — самые большие потери: ${moves(played)}, из них лишних ${spare}, так что посмотрите путь короче.`,
  time: (line, all, paused) =>
    `${line} — самые большие потери: ${paused} из ${all} с вы стояли, так что ищите следующую плитку заранее.`,
  clean: 'В этой игре нет заметных ошибок.',
  cleanWithHelp: 'Там, где вы играли сами, заметных ошибок нет.',
};

export const findings: typeof en.findings = {
  title: 'Находки',
  names: {
    pause: 'Пауза',
    circle: 'Круг',
    circles: 'Маленькие круги',
    'broken-line': 'Сломанная линия',
    'lone-corner': 'Запертый угол',
    'long-way': 'Длинный путь',
  },
  atMove: (move) => `Перед ходом ${move}`,
  pause: (time, tile) => `Вы остановились на ${time} с, а затем сдвинули ${tile}.`,
  circle: (played) => `Через ${moves(played)} вы вернулись в ту же позицию.`,
  circles: (times, played) =>
    `Короткие петли (${times}) вернули вас туда же и отняли вместе ${moves(played)}. Вот самая длинная.`,
  brokenLine: (line, played) => `${line}: вы сломали уже собранное и восстановили за ${moves(played)}.`,
  loneCorner: (line, tile, played) =>
    `${line}: не хватало только ${tile}, и на неё ушло ещё ${moves(played)}. Заводите две последние вместе.`,
  longWay: (line, played, method) => `${line}: ${moves(played)}. Из той же позиции методу хватает ${method}.`,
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
