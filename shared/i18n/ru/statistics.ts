import type * as en from '../en/statistics.ts';
import { count, moves } from './count.ts';

export const statistics: typeof en.statistics = {
  emptyTitle: (size) => `На поле ${size} пока нет игр`,
  emptyBody: 'Завершите игру, и здесь появятся ваши средние, прогресс и повторы.',

  games: 'Игры',
  outcomes: {
    ranked: (games) => count(games, { one: '# рейтинговая', few: '# рейтинговые', other: '# рейтинговых' }),
    practice: (games) => count(games, { one: '# тренировка', few: '# тренировки', other: '# тренировок' }),
    assisted: (games) => count(games, { other: '# с помощью' }),
    abandoned: (games) => count(games, { one: '# брошенная', few: '# брошенные', other: '# брошенных' }),
  },
  movesPerSecond: 'Ходов в секунду',
  overWins: (wins) =>
    count(wins, {
      one: 'За # рейтинговую победу',
      few: 'За # рейтинговые победы',
      other: 'За # рейтинговых побед',
    }),
  noWins: 'Рейтинговых побед пока нет',
  againstPar: 'Ходы к минимуму',
  ratio: (ratio) => `${ratio}×`,
  meanAgainstPar: (played, par) => `Вы: ${played} · минимум:\u00a0${par}`,
  noPar: 'Для рейтинговых побед минимум пока неизвестен',

  results: 'Средние',
  best: 'Лучший',
  mean: 'Средний',
  currentAverage: (length) => `Текущее среднее из ${length}`,
  bestAverage: (length) => `Лучшее среднее из ${length}`,
  tooFew: 'Слишком мало игр',
  dnf: 'DNF',
  aboutAverages: 'Что такое среднее и DNF',
  averagesMean:
    'Для среднего берут рейтинговые игры подряд и отбрасывают по 5% лучших и худших, округляя вверх. Игра, брошенная или завершённая с помощью, — это DNF (без финиша), и она считается худшей. Если таких больше, чем отбрасывается, среднее тоже становится DNF.',
};

export const progressChart: typeof en.progressChart = {
  title: 'Прогресс',
  measure: 'Показатель графика',
  labels: { time: 'Время каждой рейтинговой победы', moves: 'Ходы каждой рейтинговой победы' },
  win: (win, result) => `Победа ${win}: ${result}`,
  run: (first, last, result) => `Победы ${first}–${last}: в среднем ${result}`,
  summary: (first, last, lowest) => `Начало линии — ${first}, конец — ${last}. Нижняя точка — ${lowest}.`,
  tooFew: 'График появится после второй рейтинговой победы.',
};

export const gameHistory: typeof en.gameHistory = {
  title: 'История',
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
  rowPar: (par) => `Минимум: ${par}.`,
  waiting: (number) => `Игра ${number}`,
};
