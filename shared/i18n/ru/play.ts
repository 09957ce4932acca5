import type * as en from '../en/play.ts';
import { count, moves, ofCharacters } from './count.ts';
import { WAYS } from './ways.ts';

export const play: typeof en.play = {
  moves: 'Ходы',
  moveCount: moves,
  time: 'Время',
  actions: 'Игра',
  share: 'Поделиться',
  replay: 'Повтор',
  review: 'Разбор',
  practice: 'Тренировка',
  practiceMeans: 'Эта игра не попадёт в топ-10 и не повлияет на средние.',
  hintWarning: 'С подсказкой эта игра станет тренировкой.',
  boardCopied: 'Позиция скопирована.',
  badBoardArgument: (cause) => `Позицию из параметра --board сыграть не получится. ${cause}`,
};

export const leave: typeof en.leave = {
  title: 'Бросить эту игру?',
  body: (count) => `Вы сделали ${moves(count)}.`,
  keep: 'Играть дальше',
  confirm: 'Бросить',
  countsUnfinished: 'В ваших средних игра будет считаться незавершённой.',
  retryIsPractice: 'Повторная попытка будет тренировкой и не попадёт в топ-10.',
  endsUnfinished: 'Игра останется незавершённой.',
};

export const customSize: typeof en.customSize = {
  width: 'Ширина',
  height: 'Высота',
  rule: (least, most) => `Каждая сторона — целое число от ${least} до ${most}.`,
};

export const win: typeof en.win = {
  title: 'Поздравляем!',
  result: (count, time) => `${moves(count)} за ${time}`,
  topTen: {
    moves: (place) => `№ ${place} в топ-10!`,
    time: (place) => `По времени: № ${place} в топ-10!`,
  },
  name: 'Ваше имя',
  save: 'Сохранить',
  nameEmpty: (cancel) => `Введите имя или выберите «${cancel}».`,
  nameTooLong: (limit) => `Имя слишком длинное: можно не больше ${ofCharacters(limit)}.`,
  bestTime: 'Ваше лучшее время',
  fewestMoves: 'Ваше самое короткое решение',
  fewerMoves: (saved) => `На ${moves(saved)} меньше, чем обычно`,
  faster: (seconds) =>
    count(seconds, {
      one: 'На # секунду быстрее, чем обычно',
      few: 'На # секунды быстрее, чем обычно',
      other: 'На # секунд быстрее, чем обычно',
    }),
  alone: 'Без подсказок!',
  goal: (goal) => `Три звезды за ${moves(goal)}`,
  withHints: 'Получилось!',
  byCoach: 'Собрал тренер',
  next: 'Дальше',
  stars: (lit) => `Звёзд: ${lit} из 3`,
  first4x4: 'Ваше первое 4×4 без помощи!',
};

export const speech: typeof en.speech = {
  board: (width, height) => `Игровое поле, ширина ${width}, высота ${height}`,
  instructions: 'B читает поле, R — следующий ряд. Чтобы найти плитку, введите её номер.',
  gap: 'пусто',
  tileAt: (tile, row, column) => `${tile}, ряд ${row}, столбец ${column}`,
  gapAt: (row, column) => `Пустая клетка: ряд ${row}, столбец ${column}`,
  home: 'на месте',
  moved: (tile, direction) => `${tile} ${WAYS[direction]}`,
  blocked: (direction) => `Нет хода ${WAYS[direction]}`,
  stuck: (tile) => `${tile} не двигается`,
  row: (row, tiles) => `Ряд ${row}: ${tiles}.`,
  noSuchTile: (tile) => `Плитки ${tile} нет`,
  newBoard: (width, height) => `Новое поле, ${width} на ${height}`,
  arrows: 'Стрелки сдвигают плитку в пустую клетку.',
  invertedArrows: 'Стрелки двигают пустую клетку.',
  gapBlocked: (direction) => `Пустая клетка не двигается ${WAYS[direction]}`,
  ranked: 'Это рейтинговая игра.',
  practice: 'Это тренировка.',
  nowPractice: 'Теперь это тренировка.',
};

export const takeHelp: typeof en.takeHelp = {
  title: 'Воспользоваться помощью в этой игре?',
  body: 'Эта игра не попадёт в топ-10.',
  confirm: 'Принять помощь',
};

export const home: typeof en.home = {
  title: 'Главная',
  paused: 'Пауза',
  play: 'Играть',
  newPuzzle: 'Новая головоломка',
  newPuzzleCaption: 'Размер, картинка, сложность',
  dailyCaption: 'Одно поле для всех',
  learn: 'Обучение',
  learnCaption: (chapter, all) => `Глава ${chapter} из ${all}`,
  progressCaption: 'Ваши игры и совет',
  streak: (days) => count(days, { one: '# день подряд', few: '# дня подряд', other: '# дней подряд' }),
  albumCaption: (solved, all) => `Картинок: ${solved} из ${all}`,
};

export const newPuzzle: typeof en.newPuzzle = {
  title: 'Новая головоломка',
  other: 'Другой',
  size: 'Размер',
  difficulty: 'Сложность',
  ranked: 'Игра вперемешку идёт в топ-10 при любом размере и картинке.',
  practice: 'Это тренировка, за неё дают звёзды. В топ-10 идёт только игра вперемешку.',
};

export const levels: typeof en.levels = { easy: 'Лёгкая', medium: 'Средняя', random: 'Вперемешку' };
