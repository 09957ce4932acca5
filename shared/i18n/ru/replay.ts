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
};

export const review: typeof en.review = {
  studying: 'Разбираем вашу игру…',
  refining: 'График приблизительный, пока не вычислены точные расстояния.',
  failed: 'Тренер остановился, не закончив разбор.',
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

  part: 'Часть',
  possible: 'Можно за',
  watchPart: (part, possible) => `${part}: посмотреть, как собрать за ${moves(possible)}`,
  againstMethod: (played, method) => `Вы сделали ${moves(played)}; методу нужно ${method}.`,
  withCoach: (own, coached) => `Вы сделали ${moves(own)}, а тренер ${coached}.`,
  plusCoach: 'Ходы после знака плюс сделал тренер.',
  usual: (games, mean) => `Ваше среднее за последние игры (${games}): ${mean}.`,
  shortest: (par) => `Кратчайший путь: ${par}.`,
  bestKnown: (par) => `Лучший известный путь: ${par}.`,
  fix: 'Исправить ошибки',
  method: 'Метод',
  inSeconds: (label) => `${label}, с`,
  fromWhereYouBegan:
    '«Метод» и «Можно за» считаются от начала каждой части. Прочерк значит, что путь короче неизвестен.',
  staysEstimate: 'Тренеру не хватило времени на точные расстояния, поэтому график остаётся оценкой.',
  more: 'Путь тренера и копирование',
};

export const stretch: typeof en.stretch = {
  wholeTitle: 'Вся игра',
  span: (first, last) => `Ходы ${first}–${last}`,
  took: (played, shorter) => `В игре это заняло ${moves(played)}. Можно за ${moves(shorter)}.`,
  otherEnd: 'Отмеченные плитки встают на места, а остальные могут оказаться где угодно.',
  played: 'В игре',
  shorter: 'Короткий путь',
  length: moves,
  arrived: (sooner) => `На ${moves(sooner)} раньше`,
  previous: 'Предыдущий',
  next: 'Следующий',
  moveList: 'Ходы',
};
