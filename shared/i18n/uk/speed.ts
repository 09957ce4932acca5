import type * as en from '../en/speed.ts';

export const speed: typeof en.speed = {
  chip: 'Швидкість',
  caption: 'Збірка за збіркою',
  event: 'Дисципліна',
  events: {
    single: 'Одиночна',
    relay: 'Естафета',
    marathon5: 'Марафон із 5',
    marathon10: 'Марафон із 10',
    marathon25: 'Марафон із 25',
    blindfold: 'Наосліп',
  },
  rules:
    'Естафета проходить усі квадратні розміри до 2×2. Наосліп час іде одразу, а числа зникають із першим ходом. До десятки найкращих потрапляє лише одиночна.',
  hideClock: 'Ховати час до перемоги',
  leave: 'Вийти із сесії',
  last: 'Остання',
  best: (time) => `рекорд ${time}`,
  newBest: 'новий рекорд',
  bestSingle: 'Найкращий час',
  mean: (time) => `Середнє: ${time}`,
  deals: (key) => `${key} — нове поле`,
  endBlindfold: 'Готово (Enter)',
  board: 'Поле',
  boardOf: (board, all) => `Поле ${board} з ${all}`,
  solves: 'Збірки',
  perSecond: 'За сек.',
  splits: 'Етапи',
  reviewSolve: (number) => `Розбір збірки ${number}`,
  sessions: 'Сесії',
  newSession: 'Нова сесія',
  current: 'Поточна',
  noSolves: 'Збірок цієї дисципліни й розміру ще немає.',
  bestsOf: (solves) => `Найкращий час. Збірок: ${solves}.`,
  copy: 'Копіювати сесію',
  copied: 'Сесію скопійовано.',
};

export const keySettings: typeof en.keySettings = {
  title: 'Клавіші',
  uses: {
    U: 'Угору',
    L: 'Ліворуч',
    D: 'Униз',
    R: 'Праворуч',
    deal: 'Нове поле у швидкісній сесії',
  },
  press: 'Натисніть клавішу…',
  taken: (key, use) => `Клавішу ${key} зайнято: «${use}». Натисніть іншу або Esc.`,
  note: 'Стрілки працюють завжди.',
  reset: 'Типові клавіші',
};
