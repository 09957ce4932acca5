import type * as en from '../en/records.ts';
import { moves } from './count.ts';

export const records: typeof en.records = {
  size: 'Розмір',
  moves: 'Ходи',
  shortest: 'Найкоротший',
  time: 'Час',
  date: 'Дата',
  unknown: 'Невідомо',
  atMost: (fewest) => `Щонайбільше ${fewest}`,
  shortestMeans: '«Найкоротший» — найменша кількість ходів, за яку складається це поле.',
  atMostMeans: '≤\u00a0позначає найкращий відомий: може існувати й коротший.',
  loading: 'Читаємо ваші ігри…',
  unreadable: 'Не вдалося прочитати ваші ігри. Нічого не змінено.',
  retry: 'Спробувати знову',
  play: (size) => `Грати ${size}`,
  noReplay: 'Ця гра не має повтору: її ходів немає в історії.',
};

export const bestScores: typeof en.bestScores = {
  order: 'Порядок',
  orders: { moves: 'За ходами', time: 'За часом' },
  captions: {
    moves: (size) => `Топ-10 на полі ${size} за ходами`,
    time: (size) => `Топ-10 на полі ${size} за часом`,
  },
  rank: 'Місце',
  name: 'Ім’я',
  moves,
  nameless: 'Без імені',
  justWon: 'Новий',
  actions: 'Дії',
  actionsFor: (rank) => `Дії з результатом № ${rank}`,
  replay: 'Повтор',
  replayOf: (rank) => `Повтор гри № ${rank}`,
  share: 'Поділитися…',
  rename: 'Змінити ім’я…',
  renameTitle: 'Змінити ім’я в результаті',
  more: 'Інші дії',
  clear: 'Очистити таблицю',
  emptyTitle: (size) => `На полі ${size} ще немає рекордів`,
  emptyBody: 'Виграйте гру впереміш без підказок — і перше місце ваше.',
  untimedTitle: (size) => `На полі ${size} ще немає рекордів часу`,
  untimedBody: 'Результати із Super15 не мають часу, тому змагаються лише за ходами.',
};
