import type * as en from '../en/records.ts';
import { moves } from './count.ts';

export const records: typeof en.records = {
  size: 'Размер',
  moves: 'Ходы',
  shortest: 'Кратчайший',
  time: 'Время',
  date: 'Дата',
  unknown: 'Неизвестно',
  atMost: (fewest) => `Не больше ${fewest}`,
  shortestMeans: '«Кратчайший» — наименьшее число ходов, за которое собирается это поле.',
  atMostMeans: '≤\u00a0отмечает лучшее из известных: может найтись и короче.',
  loading: 'Читаем ваши игры…',
  unreadable: 'Не удалось прочитать ваши игры. Ничего не изменено.',
  retry: 'Попробовать снова',
  play: (size) => `Играть ${size}`,
  noReplay: 'У этой игры нет повтора: её ходов нет в истории.',
};

export const bestScores: typeof en.bestScores = {
  order: 'Порядок',
  orders: { moves: 'По ходам', time: 'По времени' },
  captions: {
    moves: (size) => `Топ-10 на поле ${size} по ходам`,
    time: (size) => `Топ-10 на поле ${size} по времени`,
  },
  rank: 'Место',
  name: 'Имя',
  moves,
  nameless: 'Без имени',
  justWon: 'Новый',
  actions: 'Действия',
  actionsFor: (rank) => `Действия с результатом № ${rank}`,
  replay: 'Повтор',
  replayOf: (rank) => `Повтор игры № ${rank}`,
  share: 'Поделиться…',
  rename: 'Изменить имя…',
  renameTitle: 'Изменить имя в результате',
  more: 'Другие действия',
  clear: 'Очистить таблицу',
  emptyTitle: (size) => `На поле ${size} пока нет рекордов`,
  emptyBody: 'Выиграйте игру вперемешку без подсказок — и первое место ваше.',
  untimedTitle: (size) => `На поле ${size} пока нет рекордов времени`,
  untimedBody: 'У результатов из Super15 нет времени, поэтому они сравниваются только по ходам.',
};
