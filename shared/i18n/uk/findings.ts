import type * as en from '../en/findings.ts';
import { count, moves } from './count.ts';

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
  bars: 'Смужка показує втрачений час: суцільна — зайві ходи, штрихова — паузи.',
};

export const leads: typeof en.leads = {
  overMethod: (line, played, method) =>
    `${line} — найбільші втрати: ${moves(played)}, а методові досить ${method}, тож потренуйте цю частину.`,
  overPossible: (line, played, spare) =>
    `${line} — найбільші втрати: ${moves(played)}, із них зайвих ${spare}, тож подивіться коротший шлях.`,
  time: (line, all, paused) =>
    `${line} — найбільші втрати: ${paused} із ${all} с ви стояли, тож шукайте наступну плитку заздалегідь.`,
  clean: 'У цій грі немає помітних помилок.',
  cleanWithHelp: 'Там, де ви грали самі, помітних помилок немає.',
};

export const findings: typeof en.findings = {
  title: 'Знахідки',
  names: {
    pause: 'Пауза',
    circle: 'Коло',
    circles: 'Маленькі кола',
    'broken-line': 'Зламана лінія',
    'lone-corner': 'Замкнений кут',
    'long-way': 'Довгий шлях',
  },
  atMove: (move) => `Перед ходом ${move}`,
  pause: (time, tile) => `Ви зупинилися на ${time} с, а тоді посунули ${tile}.`,
  circle: (played) => `Через ${moves(played)} ви повернулися в ту саму позицію.`,
  circles: (times, played) =>
    `Короткі петлі (${times}) повернули вас туди ж і забрали разом ${moves(played)}. Ось найдовша.`,
  brokenLine: (line, played) => `${line}: ви зламали вже складене й відновили за ${moves(played)}.`,
  loneCorner: (line, tile, played) =>
    `${line}: бракувало лише ${tile}, і на неї пішло ще ${moves(played)}. Заводьте дві останні разом.`,
  longWay: (line, played, method) =>
    `${line}: ${moves(played)}. З тієї самої позиції методові досить ${method}.`,
};

export const insights: typeof en.insights = {
  title: 'Висновки',
  span: 'Ігри',
  last: (games) => `Останні ${games}`,
  studying: 'Вивчаємо ваші ігри…',
  needsMore: (games) =>
    count(games, {
      one: 'Виграйте ще # гру цього розміру',
      few: 'Виграйте ще # гри цього розміру',
      other: 'Виграйте ще # ігор цього розміру',
    }),
  whatComes:
    'Тоді тут буде видно, куди йдуть час і ходи та що потренувати. Враховуються лише випадкові розстановки й ігри дня, складені без допомоги.',
  practise: (chapter) => `Тренувати: ${chapter}`,
  spare: 'Зайві ходи',
  pauses: 'Паузи',
  cost: 'Втрати',
  habits: {
    tile: 'Окремі плитки йдуть на місце довгим шляхом',
    'row-pair': 'Дві останні плитки ряду даються довго',
    trap: 'Ви ставите передостанню плитку ряду окремо, і кут замикається',
    'column-pair': 'Стовпці двох останніх рядів даються довго',
    'last-three': 'Три останні плитки йдуть на місце довгим шляхом',
  },
  habit: (habit, over) => `${habit}: приблизно на ${moves(over)} за гру більше, ніж потрібно методові.`,
  byMoves: (stage, spare) =>
    `${stage} — головний резерв: тут можна заощадити приблизно ${moves(spare)} за гру.`,
  byPauses: (stage, time) => `${stage} — головний резерв: тут ви стоїте приблизно ${time} с за гру.`,
  seconds: (time) => `${time} с`,
  trends: {
    better: (before, now) => `Стає краще: втрати за гру були ${before}, а стали ${now}.`,
    same: 'За ці ігри це майже не змінилося.',
    worse: (before, now) => `Останнім часом втрати за гру зросли: було ${before}, стало ${now}.`,
  },
  movesFirst: (spare, paused) =>
    `У ходах резерв більший, ніж у темпі: зайві ходи забирають ${spare} с за гру, а паузи ${paused} с.`,
  paceFirst: (spare, paused) =>
    `У темпі резерв більший, ніж у ходах: паузи забирають ${paused} с за гру, а зайві ходи ${spare} с.`,
  means: (way, games) => `${way}: середні за іграми (${games}).`,
};
