import type * as en from '../en/progress.ts';
import { count, moves } from './count.ts';

export const progress: typeof en.progress = {
  emptyTitle: (size) => `На поле ${size} пока нет игр`,
  emptyBody: 'Завершите игру, и здесь появятся ваш график, средние и повторы.',
  played: (games) => count(games, { one: 'Сыграна # игра', few: 'Сыграно # игры', other: 'Сыграно # игр' }),
  needsRanked: 'Выиграйте игру вперемешку без подсказок, и график начнётся.',
  seconds: (seconds) => `${seconds}\u00a0с`,
  minutes: (minutes) => `${minutes}\u00a0мин`,
  usually: (amount) => `Ваш обычный результат — ${amount}`,
  noChange: (usually) => `${usually}, без явных перемен`,
  changes: {
    time: {
      better: (amount, when) => `На ${amount} быстрее, чем ${when}`,
      worse: (amount, when) => `На ${amount} медленнее, чем ${when}`,
    },
    moves: {
      better: (amount, when) => `На ${amount} меньше, чем ${when}`,
      worse: (amount, when) => `На ${amount} больше, чем ${when}`,
    },
  },
  before: 'раньше',
  measure: 'Показатель графика',
  chartLabels: { time: 'Время рейтинговых побед', moves: 'Ходы рейтинговых побед' },
  meanOf: (result, wins) =>
    `${result}, в среднем за ${count(wins, { one: '# победу', few: '# победы', other: '# побед' })}`,
  outline: (first, last, lowest) => `Начало линии — ${first}, конец — ${last}. Нижняя точка — ${lowest}.`,
  chartToCome: 'График появится после второй рейтинговой победы.',
  folds: {
    averages: 'Средние и рекорды',
    stages: 'Куда уходят ходы',
    games: 'Прошлые игры',
    sessions: 'Скоростные сессии',
  },

  games: 'Игры',
  outcomes: {
    ranked: (games) => count(games, { one: '# рейтинговая', few: '# рейтинговые', other: '# рейтинговых' }),
    practice: (games) => count(games, { one: '# тренировка', few: '# тренировки', other: '# тренировок' }),
    assisted: (games) => count(games, { other: '# с помощью' }),
    abandoned: (games) => count(games, { one: '# брошенная', few: '# брошенные', other: '# брошенных' }),
  },
  overWins: (wins) =>
    count(wins, {
      one: 'За # рейтинговую победу',
      few: 'За # рейтинговые победы',
      other: 'За # рейтинговых побед',
    }),
  noWins: 'Рейтинговых побед пока нет',
  againstShortest: 'К кратчайшему пути',
  meansAgainst: (played, shortest) => `Вы: ${played} · кратчайший путь:\u00a0${shortest}`,
  noShortest: 'Для рейтинговых побед пока неизвестно',

  best: 'Лучший',
  mean: 'Средний',
  currentAverage: (length) => `Текущее среднее из ${length}`,
  bestAverage: (length) => `Лучшее среднее из ${length}`,
  tooFew: 'Слишком мало игр',
  dnf: 'DNF',
  averagesMean:
    'Для среднего берут рейтинговые игры подряд и отбрасывают по 5% лучших и худших, округляя вверх. Игра, брошенная или завершённая с помощью, — это DNF (без финиша), и она считается худшей. Если таких больше, чем отбрасывается, среднее тоже становится DNF.',
};

export const coaching: typeof en.coaching = {
  title: 'Совет',
  studying: 'Изучаем ваши игры…',
  needsMore: (games) =>
    `Выиграйте игру вперемешку без подсказок ещё ${count(games, { one: '# раз', few: '# раза', other: '# раз' })}, и станет видно, что отработать.`,
  practise: (chapter) => `Отработать: ${chapter}`,
  habits: {
    trap: 'Вы ставите предпоследнюю плитку ряда отдельно, и угол запирается.',
    tile: 'Одиночные плитки идут на место длинным путём.',
    'row-pair': 'Две последние плитки ряда даются долго.',
    'column-pair': 'Столбцы двух последних рядов даются долго.',
    'last-three': 'Три последние плитки идут на место длинным путём.',
  },
  cured: {
    trap: 'Получилось: вы больше не запираете угол.',
    tile: 'Получилось: одиночные плитки теперь идут прямо на место.',
    'row-pair': 'Получилось: концы рядов теперь даются легко.',
    'column-pair': 'Получилось: столбцы теперь даются легко.',
    'last-three': 'Получилось: три последние плитки идут коротким путём.',
  },
  next: 'Теперь следующее.',
  costs: (extra) => `На это уходит примерно ${moves(extra)} за игру.`,
  saves: (extra) => `Кратчайший путь там короче примерно на ${moves(extra)}.`,
  stopsTake: (time) => `На это уходит примерно ${time}\u00a0с за игру.`,
  slow: (pace) => `Больше всего поможет темп. Сейчас ходов в секунду: ${pace}.`,
  trends: { better: 'С этим становится лучше.', worse: 'В последнее время с этим стало хуже.' },
  last: (games) => `Последние ${games}`,
  extra: 'Лишние ходы',
  stops: 'Паузы',
  cost: 'Потери',
  means: (style, games) =>
    `${style}: средние по играм (${games}). Лишние ходы — сверх кратчайшего пути каждой части. Потери — время на них и на паузы.`,
  training: {
    better: (stage) => `${stage}: с начала тренировок в ваших играх стало короче.`,
    same: (stage) => `${stage}: в ваших играх явных перемен пока нет.`,
    worse: (stage) => `${stage}: с начала тренировок в ваших играх стало длиннее.`,
    figures: (before, since) => `Лишних ходов было ${before}, стало ${since}.`,
    tooFew: (stage) => `${stage}: для сравнения здесь слишком мало игр до тренировок или после них.`,
  },
};

export const gameHistory: typeof en.gameHistory = {
  instructions: 'Выберите игру, чтобы посмотреть повтор.',
  number: '№',
  kind: 'Игра',
  kinds: {
    ranked: 'Рейтинговая',
    practice: 'Тренировка',
    assisted: 'С помощью (DNF)',
    abandoned: 'Брошена (DNF)',
  },
  daily: 'Игра дня',
  row: (number, kind, played, time) => `Игра ${number}: ${kind}, ${moves(played)} за ${time}.`,
  rowShortest: (shortest) => `Кратчайший путь: ${shortest}.`,
  waiting: (number) => `Игра ${number}`,
};
