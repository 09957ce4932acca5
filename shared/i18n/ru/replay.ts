import type * as en from '../en/replay.ts';
import { count, moves, ofMoves } from './count.ts';

const list = (tiles: readonly number[]): string => new Intl.ListFormat('ru').format(tiles.map(String));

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
};

export const review: typeof en.review = {
  studying: 'Разбираем вашу игру…',
  refining: 'График приблизительный, пока не вычислены точные расстояния.',
  failed: 'Поиск решения остановился, не закончив разбор.',
  retry: 'Попробовать снова',

  perfect: 'Безупречная игра!',
  perfectMeans: (played) => `Вы сделали ${moves(played)}, и решения короче не существует.`,
  overPar: (over) => `${moves(over)} сверх минимума`,
  againstShortest: (played, par) => `Вы сделали ${moves(played)}. Кратчайшее решение — ${moves(par)}.`,
  overEstimate: (over) => `Не менее ${ofMoves(over)} сверх минимума`,
  againstEstimate: (played, par) =>
    `Вы сделали ${moves(played)}. Лучшее найденное решение — ${moves(par)}; может найтись и короче.`,
  unbeaten: 'Решения короче не найдено',
  unbeatenMeans: (played) =>
    `Вы сделали ${moves(played)}. Тренер не справился лучше, хотя решение короче может существовать.`,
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

  stretches: 'Где вы потеряли больше всего',
  explainsAll: 'Это все ходы сверх минимума.',
  explainsSome: (saved) =>
    `Эти короткие пути экономят ${moves(saved)}. Остальное ушло на другие обходы или на то, как вы собирали каждый ряд.`,
  noneFound: 'Отрезков с более коротким путём не найдено. На таком большом поле они всё же могут быть.',
  wholeGame: 'Сравнить всю игру с игрой тренера',

  phases: 'Ряд за рядом',
  part: 'Часть',
  possible: 'Можно за',
  watchPart: (part, possible) => `${part}: посмотреть, как собрать за ${moves(possible)}`,
  row: (row) => `Ряд ${row}`,
  rows: (first, last) => `Ряды ${first}–${last}`,
  column: (column) => `Столбец ${column}`,
  columns: (first, last) => `Столбцы ${first}–${last}`,
  byCoachMeans: 'Эту игру завершил тренер, поэтому ходы не оцениваются.',
};

export const stretch: typeof en.stretch = {
  title: (place, total) => `Отрезок ${place} из ${total}`,
  wholeTitle: 'Вы и тренер',
  span: (first, last) => `Ходы ${first}–${last}`,
  lost: (lost) => count(lost, { one: '# лишний ход', few: '# лишних хода', other: '# лишних ходов' }),
  timeLost: (seconds) => `около ${seconds} с`,
  loop: (played) => `Через ${moves(played)} вы вернулись туда, откуда начали.`,
  detour: (played, shorter) =>
    `Вы потратили ${moves(played)} на позицию, до которой всего ${moves(shorter)}.`,
  placing: (tiles, played, shorter) =>
    `Чтобы поставить на место ${list(tiles)}, вы сделали ${moves(played)}. Можно за ${moves(shorter)}.`,
  finishing: (played, shorter) => `Отсюда до конца вы сделали ${moves(played)}. Можно за ${moves(shorter)}.`,
  line: (played, shorter) =>
    `Чтобы поставить на места отмеченные плитки, вы сделали ${moves(played)}. Можно за ${moves(shorter)}.`,
  undone: (played) =>
    `Отмеченные плитки уже стояли на местах. Чтобы сдвинуть и вернуть их, вы сделали ${moves(played)}.`,
  otherEnd: 'Остальные плитки могут оказаться в других клетках.',
  sameEnd: 'Оба пути ведут к одной и той же позиции.',
  played: 'Ваш путь',
  shorter: 'Короткий путь',
  length: moves,
  stay: 'Ходить не нужно.',
  arrived: (sooner) => `На ${moves(sooner)} раньше`,
  previous: 'Предыдущий',
  next: 'Следующий',
};
