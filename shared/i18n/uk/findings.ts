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
