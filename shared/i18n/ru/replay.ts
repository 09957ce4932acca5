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
  copyPlayed: 'Копировать эти ходы',
  copySolver: 'Копировать ходы тренера',
  copyStart: 'Копировать расклад',
  solutionCopied: 'Решение скопировано.',
  solution: 'Решение',
  solved: 'Собрано.',
  stepKeys: 'Пробел или → делает следующий ход',
};

export const review: typeof en.review = {
  failed: 'Тренер остановился, не закончив разбор.',

  studying: 'Разбираем игру…',
  goal: (goal) => `Цель для трёх звёзд: ${moves(goal)}.`,
  shortest: (fewest) => `Кратчайший путь: ${moves(fewest)}.`,
  bestKnown: (fewest) => `Лучший известный путь: ${moves(fewest)}.`,
  coached: (coached) => `Тренер подсказал ${moves(coached)}.`,
  perfect: { title: 'Безупречная игра!', fact: 'Короче пути нет.' },
  goodStage: (stage) => `${stage}: очень хорошо`,
  goodStep: (tiles) => `${tiles}: быстро на месте`,
  goalMet: 'Цель достигнута',
  finished: 'Собрано до конца',
  ownMoves: (own) => `${moves(own)} без тренера.`,
  tradeOff: 'Остальное тогда может выйти длиннее.',
  atStart: 'В начале',
  afterMove: (move) => `После хода ${move}`,
  afterMoves: (way, played) => `${way}, через ${moves(played)}`,
  practise: 'Отработать это',
  details: 'Повтор и подробности',
  bestKnownColumn: 'Лучший известный',
  fromStageStart:
    'Каждая часть считается от своего начала и не трогает собранные плитки. Короткий путь в одной части может удлинить следующую, поэтому у всей игры своя цель и свой кратчайший путь.',

  distance: 'Расстояние до решения',
  estimatedDistance: 'Расстояние до решения (оценка)',
  distanceAt: (move, left) => `Ход ${move}: до решения ${moves(left)}`,
  estimateAt: (move, left) => `Ход ${move}: до решения около ${ofMoves(left)}`,
  chartSummary: (start, highest, away) =>
    `Игра началась за ${moves(start)} до решения и не удалялась от него больше чем на ${moves(highest)}. ` +
    count(away, {
      one: '# ход уводил от решения.',
      few: '# хода уводили от решения.',
      other: '# ходов уводили от решения.',
    }),
  wholeGame: 'Сравнить всю игру с игрой тренера',

  part: 'Часть',
  watchPart: (part, shorter) => `${part}: посмотреть, как собрать за ${moves(shorter)}`,
  plusCoach: 'Ходы после знака плюс сделал тренер.',
  inSeconds: (label) => `${label}, с`,
  more: 'Путь тренера и копирование',
};

export const comparison: typeof en.comparison = {
  wholeTitle: 'Вся игра',
  took: (played, shorter) => `В игре это заняло ${moves(played)}. Можно за ${moves(shorter)}.`,
  otherEnd: 'Отмеченные плитки встают на места, а остальные могут оказаться где угодно.',
  played: 'В игре',
  better: 'Лучше',
  arrived: (sooner) => `На ${moves(sooner)} раньше`,
  previous: 'Предыдущий',
  next: 'Следующий',
  moveList: 'Ходы',
};
