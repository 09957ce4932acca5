import type * as en from '../en/replay.ts';
import { count, moves, ofMoves } from './count.ts';

export const playback: typeof en.playback = {
  controls: 'Воспроизведение',
  play: 'Воспроизвести',
  pause: 'Пауза',
  toStart: 'В начало',
  toEnd: 'В конец',
  previous: 'Предыдущий ход',
  next: 'Следующий ход',
  space: 'Пробел',
  withKey: (action, key) => `${action} (${key})`,
  speed: 'Скорость',
  times: (factor) => `${factor}×`,
  position: 'Позиция',
  move: 'Ход',
  outOf: (total) => `из ${total}`,
  moveOf: (move, total) => `Ход ${move} из ${total}`,
};

export const pastGame: typeof en.pastGame = {
  tryFromHere: 'Сыграть отсюда',
  copyPlayed: 'Копировать ваши ходы',
  copySolver: 'Копировать ходы тренера',
  copyStart: 'Копировать расклад',
  solutionCopied: 'Решение скопировано.',
  solution: 'Решение',
  solved: 'Собрано.',
  stepKeys: 'Пробел или → делает следующий ход',
  backToReview: 'Назад к разбору',
};

export const review: typeof en.review = {
  studying: 'Разбираем вашу игру…',
  refining: 'График приблизительный, пока не вычислены точные расстояния.',
  failed: 'Поиск решения остановился, не закончив разбор.',
  retry: 'Попробовать снова',

  perfect: 'Безупречная игра!',
  helped: 'В этой игре помогал тренер.',

  distance: 'Расстояние до цели',
  estimatedDistance: 'Расстояние до цели (оценка)',
  distanceAt: (move, left) => `Ход ${move}: до цели ${moves(left)}`,
  estimateAt: (move, left) => `Ход ${move}: до цели около ${ofMoves(left)}`,
  chartSummary: (start, highest, away) =>
    `Игра началась за ${moves(start)} до цели и не удалялась от неё больше чем на ${moves(highest)}. ` +
    count(away, {
      one: '# ход уводил от цели.',
      few: '# хода уводили от цели.',
      other: '# ходов уводили от цели.',
    }),
  wholeGame: 'Сравнить всю игру с игрой тренера',

  phases: 'Ряд за рядом',
  part: 'Часть',
  possible: 'Можно за',
  watchPart: (part, possible) => `${part}: посмотреть, как собрать за ${moves(possible)}`,
  row: (row) => `Ряд ${row}`,
  rows: (first, last) => `Ряды ${first}–${last}`,
  column: (column) => `Столбец ${column}`,
  columns: (first, last) => `Столбцы ${first}–${last}`,
  againstMethod: (played, method) => `Вы сделали ${moves(played)}; методу нужно ${method}.`,
  usual: (games, mean) => `Ваше среднее за последние игры (${games}): ${mean}.`,
  shortest: (par) => `Кратчайший путь: ${par}.`,
  bestKnown: (par) => `Лучший известный путь: ${par}.`,
  fix: 'Исправить ошибки',
  method: 'Метод',
  inSeconds: (label) => `${label}, с`,
  fromWhereYouBegan:
    'Метод и возможное считаются от позиции, где вы начали каждую линию, поэтому их суммы не равны числам всей игры.',
  staysEstimate: 'Эта игра слишком длинна для точных расстояний, поэтому график остаётся оценкой.',
  more: 'Путь тренера и копирование',
};

export const stretch: typeof en.stretch = {
  wholeTitle: 'Вы и тренер',
  span: (first, last) => `Ходы ${first}–${last}`,
  finishing: (played, shorter) => `Отсюда до конца вы сделали ${moves(played)}. Можно за ${moves(shorter)}.`,
  line: (played, shorter) =>
    `Чтобы поставить на места отмеченные плитки, вы сделали ${moves(played)}. Можно за ${moves(shorter)}.`,
  otherEnd: 'Остальные плитки могут оказаться в других клетках.',
  played: 'Ваш путь',
  shorter: 'Короткий путь',
  length: moves,
  arrived: (sooner) => `На ${moves(sooner)} раньше`,
  previous: 'Предыдущий',
  next: 'Следующий',
  moveList: 'Ходы',
};
