import type * as en from '../en/progress.ts';
import { count, moves } from './count.ts';

export const progress: typeof en.progress = {
  emptyTitle: (size) => `На полі ${size} ще немає ігор`,
  emptyBody: 'Завершіть гру, і тут з’являться ваш графік, середні й повтори.',
  played: (games) => count(games, { one: 'Зіграно # гру', few: 'Зіграно # гри', other: 'Зіграно # ігор' }),
  needsRanked: 'Виграйте гру впереміш без підказок, і графік почнеться.',
  seconds: (seconds) => `${seconds}\u00a0с`,
  minutes: (minutes) => `${minutes}\u00a0хв`,
  usually: (amount) => `Ваш звичний результат — ${amount}`,
  noChange: (usually) => `${usually}, без явних змін`,
  changes: {
    time: {
      better: (amount, when) => `На ${amount} швидше, ніж ${when}`,
      worse: (amount, when) => `На ${amount} повільніше, ніж ${when}`,
    },
    moves: {
      better: (amount, when) => `На ${amount} менше, ніж ${when}`,
      worse: (amount, when) => `На ${amount} більше, ніж ${when}`,
    },
  },
  before: 'раніше',
  measure: 'Показник графіка',
  chartLabels: { time: 'Час рейтингових перемог', moves: 'Ходи рейтингових перемог' },
  meanOf: (result, wins) =>
    `${result}, у середньому за ${count(wins, { one: '# перемогу', few: '# перемоги', other: '# перемог' })}`,
  outline: (first, last, lowest) => `Початок лінії — ${first}, кінець — ${last}. Найнижча точка — ${lowest}.`,
  chartToCome: 'Графік з’явиться після другої рейтингової перемоги.',
  folds: {
    averages: 'Середні й рекорди',
    stages: 'Куди йдуть ходи',
    games: 'Минулі ігри',
    sessions: 'Швидкісні сесії',
  },

  games: 'Ігри',
  outcomes: {
    ranked: (games) => count(games, { one: '# рейтингова', few: '# рейтингові', other: '# рейтингових' }),
    practice: (games) => count(games, { one: '# тренування', few: '# тренування', other: '# тренувань' }),
    assisted: (games) => count(games, { other: '# з допомогою' }),
    abandoned: (games) => count(games, { one: '# покинута', few: '# покинуті', other: '# покинутих' }),
  },
  overWins: (wins) =>
    count(wins, {
      one: 'За # рейтингову перемогу',
      few: 'За # рейтингові перемоги',
      other: 'За # рейтингових перемог',
    }),
  noWins: 'Рейтингових перемог ще немає',
  againstShortest: 'Проти найкоротшого',
  meansAgainst: (played, shortest) => `Ви: ${played} · найкоротший шлях:\u00a0${shortest}`,
  noShortest: 'Для рейтингових перемог ще невідомо',

  best: 'Найкращий',
  mean: 'Середній',
  currentAverage: (length) => `Поточне середнє з ${length}`,
  bestAverage: (length) => `Найкраще середнє з ${length}`,
  tooFew: 'Замало ігор',
  dnf: 'DNF',
  averagesMean:
    'Для середнього беруть рейтингові ігри поспіль і відкидають по 5% найкращих і найгірших, округлюючи вгору. Гра, яку покинуто або завершено з допомогою, — це DNF (без фінішу), і вона вважається найгіршою. Якщо таких більше, ніж відкидається, середнє теж стає DNF.',
};

export const coaching: typeof en.coaching = {
  title: 'Порада',
  studying: 'Вивчаємо ваші ігри…',
  needsMore: (games) =>
    `Виграйте гру впереміш без підказок ще ${count(games, { one: '# раз', few: '# рази', other: '# разів' })}, і буде видно, що відпрацювати.`,
  practise: (chapter) => `Відпрацювати: ${chapter}`,
  habits: {
    trap: 'Ви ставите передостанню плитку ряду окремо, і кут замикається.',
    tile: 'Окремі плитки йдуть на місце довгим шляхом.',
    'row-pair': 'Дві останні плитки ряду даються довго.',
    'column-pair': 'Стовпці двох останніх рядів даються довго.',
    'last-three': 'Три останні плитки йдуть на місце довгим шляхом.',
  },
  cured: {
    trap: 'Вийшло: ви більше не замикаєте кут.',
    tile: 'Вийшло: окремі плитки тепер ідуть просто на місце.',
    'row-pair': 'Вийшло: кінці рядів тепер даються легко.',
    'column-pair': 'Вийшло: стовпці тепер даються легко.',
    'last-three': 'Вийшло: три останні плитки йдуть коротким шляхом.',
  },
  next: 'Тепер наступне.',
  costs: (extra) => `На це йде приблизно ${moves(extra)} за гру.`,
  saves: (extra) => `Найкоротший шлях там коротший приблизно на ${moves(extra)}.`,
  stopsTake: (time) => `На це йде приблизно ${time}\u00a0с за гру.`,
  slow: (pace) => `Найбільше допоможе темп. Зараз ходів за секунду: ${pace}.`,
  trends: { better: 'З цим стає краще.', worse: 'Останнім часом із цим стало гірше.' },
  last: (games) => `Останні ${games}`,
  extra: 'Зайві ходи',
  stops: 'Паузи',
  cost: 'Втрати',
  means: (style, games) =>
    `${style}: середні за іграми (${games}). Зайві ходи — понад найкоротший шлях кожної частини. Втрати — час на них і на паузи.`,
  training: {
    better: (stage) => `${stage}: відколи ви тренуєтеся, у ваших іграх стало коротше.`,
    same: (stage) => `${stage}: у ваших іграх явних змін поки немає.`,
    worse: (stage) => `${stage}: відколи ви тренуєтеся, у ваших іграх стало довше.`,
    figures: (before, since) => `Зайвих ходів було ${before}, стало ${since}.`,
    tooFew: (stage) => `${stage}: для порівняння тут замало ігор до тренувань або після них.`,
  },
};

export const gameHistory: typeof en.gameHistory = {
  instructions: 'Виберіть гру, щоб переглянути повтор.',
  number: '№',
  kind: 'Гра',
  kinds: {
    ranked: 'Рейтингова',
    practice: 'Тренування',
    assisted: 'Допомога (DNF)',
    abandoned: 'Покинута (DNF)',
  },
  daily: 'Гра дня',
  row: (number, kind, played, time) => `Гра ${number}: ${kind}, ${moves(played)} за ${time}.`,
  rowShortest: (shortest) => `Найкоротший шлях: ${shortest}.`,
  waiting: (number) => `Гра ${number}`,
};
