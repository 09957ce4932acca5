import type * as en from '../en/speed.ts';

export const speed: typeof en.speed = {
  chip: 'Скорость',
  caption: 'Сборка за сборкой',
  event: 'Дисциплина',
  events: {
    single: 'Одиночная',
    relay: 'Эстафета',
    marathon5: 'Марафон из 5',
    marathon10: 'Марафон из 10',
    marathon25: 'Марафон из 25',
    blindfold: 'Вслепую',
  },
  rules:
    'Эстафета проходит все квадратные размеры до 2×2. Вслепую время идёт сразу, а числа исчезают с первым ходом. В десятку лучших попадает только одиночная.',
  hideClock: 'Скрывать время до победы',
  leave: 'Выйти из сессии',
  last: 'Последняя',
  best: (time) => `рекорд ${time}`,
  newBest: 'новый рекорд',
  bestSingle: 'Лучшее время',
  mean: (time) => `Среднее: ${time}`,
  deals: (key) => `${key} — новое поле`,
  endBlindfold: 'Готово (Enter)',
  board: 'Поле',
  boardOf: (board, all) => `Поле ${board} из ${all}`,
  solves: 'Сборки',
  perSecond: 'В сек.',
  splits: 'Этапы',
  reviewSolve: (number) => `Разбор сборки ${number}`,
  sessions: 'Сессии',
  newSession: 'Новая сессия',
  current: 'Текущая',
  noSolves: 'Сборок этой дисциплины и размера пока нет.',
  bestsOf: (solves) => `Лучшее время. Сборок: ${solves}.`,
  copy: 'Копировать сессию',
  copied: 'Сессия скопирована.',
};

export const keySettings: typeof en.keySettings = {
  title: 'Клавиши',
  uses: {
    U: 'Вверх',
    L: 'Влево',
    D: 'Вниз',
    R: 'Вправо',
    deal: 'Новое поле в скоростной сессии',
  },
  press: 'Нажмите клавишу…',
  taken: (key, use) => `Клавиша ${key} занята: «${use}». Нажмите другую или Esc.`,
  note: 'Стрелки работают всегда.',
  reset: 'Обычные клавиши',
};
