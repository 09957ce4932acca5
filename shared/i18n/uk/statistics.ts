import type * as en from '../en/statistics.ts';
import { count, moves } from './count.ts';

export const statistics: typeof en.statistics = {
  emptyTitle: (size) => `На полі ${size} ще немає ігор`,
  emptyBody: 'Завершіть гру, і тут з’являться ваші середні, прогрес і повтори.',

  games: 'Ігри',
  outcomes: {
    ranked: (games) => count(games, { one: '# рейтингова', few: '# рейтингові', other: '# рейтингових' }),
    practice: (games) => count(games, { one: '# тренування', few: '# тренування', other: '# тренувань' }),
    assisted: (games) => count(games, { other: '# з допомогою' }),
    abandoned: (games) => count(games, { one: '# покинута', few: '# покинуті', other: '# покинутих' }),
  },
  movesPerSecond: 'Ходів за секунду',
  overWins: (wins) =>
    count(wins, {
      one: 'За # рейтингову перемогу',
      few: 'За # рейтингові перемоги',
      other: 'За # рейтингових перемог',
    }),
  noWins: 'Рейтингових перемог ще немає',
  againstPar: 'Ходи проти мінімуму',
  ratio: (ratio) => `${ratio}×`,
  meanAgainstPar: (played, par) => `Ви: ${played} · мінімум:\u00a0${par}`,
  noPar: 'Для рейтингових перемог мінімум ще невідомий',

  results: 'Середні',
  best: 'Найкращий',
  mean: 'Середній',
  currentAverage: (length) => `Поточне середнє з ${length}`,
  bestAverage: (length) => `Найкраще середнє з ${length}`,
  tooFew: 'Замало ігор',
  dnf: 'DNF',
  aboutAverages: 'Що таке середнє і DNF',
  averagesMean:
    'Для середнього беруть рейтингові ігри поспіль і відкидають по 5% найкращих і найгірших, округлюючи вгору. Гра, яку покинуто або завершено з допомогою, — це DNF (без фінішу), і вона вважається найгіршою. Якщо таких більше, ніж відкидається, середнє теж стає DNF.',
};

export const progressChart: typeof en.progressChart = {
  title: 'Прогрес',
  measure: 'Показник графіка',
  labels: { time: 'Час кожної рейтингової перемоги', moves: 'Ходи кожної рейтингової перемоги' },
  win: (win, result) => `Перемога ${win}: ${result}`,
  run: (first, last, result) => `Перемоги ${first}–${last}: у середньому ${result}`,
  summary: (first, last, lowest) => `Початок лінії — ${first}, кінець — ${last}. Найнижча точка — ${lowest}.`,
  tooFew: 'Графік з’явиться після другої рейтингової перемоги.',
};

export const gameHistory: typeof en.gameHistory = {
  title: 'Історія',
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
  rowPar: (par) => `Мінімум: ${par}.`,
  waiting: (number) => `Гра ${number}`,
};
