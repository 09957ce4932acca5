import type * as en from '../en/play.ts';
import { characters, count, moves } from './count.ts';
import { WAYS } from './ways.ts';

export const play: typeof en.play = {
  moves: 'Ходи',
  moveCount: moves,
  time: 'Час',
  actions: 'Гра',
  share: 'Поділитися',
  replay: 'Повтор',
  review: 'Розбір',
  practice: 'Тренування',
  practiceMeans: 'Ця гра не потрапить до топ-10 і не вплине на середні.',
  hintWarning: 'З підказкою ця гра стане тренуванням.',
  boardCopied: 'Позицію скопійовано.',
  badBoardArgument: (cause) => `Позицію з параметра --board зіграти не вийде. ${cause}`,
};

export const leave: typeof en.leave = {
  title: 'Покинути цю гру?',
  body: (count) => `Ви зробили ${moves(count)}.`,
  keep: 'Грати далі',
  confirm: 'Покинути',
  countsUnfinished: 'У ваших середніх гра рахуватиметься як незавершена.',
  retryIsPractice: 'Повторна спроба буде тренуванням і не потрапить до топ-10.',
  endsUnfinished: 'Гра лишиться незавершеною.',
};

export const customSize: typeof en.customSize = {
  width: 'Ширина',
  height: 'Висота',
  rule: (least, most) => `Кожна сторона — ціле число від ${least} до ${most}.`,
};

export const win: typeof en.win = {
  title: 'Вітаємо!',
  result: (count, time) => `${moves(count)} за ${time}`,
  topTen: {
    moves: (place) => `№ ${place} у топ-10!`,
    time: (place) => `За часом: № ${place} у топ-10!`,
  },
  name: 'Ваше ім’я',
  save: 'Зберегти',
  nameEmpty: (cancel) => `Введіть ім’я або виберіть «${cancel}».`,
  nameTooLong: (limit) => `Ім’я задовге: можна щонайбільше ${characters(limit)}.`,
  bestTime: 'Ваш найкращий час',
  fewestMoves: 'Ваш найкоротший розв’язок',
  fewerMoves: (saved) => `На ${moves(saved)} менше, ніж зазвичай`,
  faster: (seconds) =>
    count(seconds, {
      one: 'На # секунду швидше, ніж зазвичай',
      few: 'На # секунди швидше, ніж зазвичай',
      other: 'На # секунд швидше, ніж зазвичай',
    }),
  alone: 'Без підказок!',
  goal: (goal) => `Три зірки за ${moves(goal)}`,
  withHints: 'Вийшло!',
  byCoach: 'Склав тренер',
  next: 'Далі',
  stars: (lit) => `Зірок: ${lit} з 3`,
  first4x4: 'Ваше перше 4×4 без допомоги!',
};

export const speech: typeof en.speech = {
  board: (width, height) => `Ігрове поле, ширина ${width}, висота ${height}`,
  instructions: 'B читає поле, R — наступний ряд. Щоб знайти плитку, введіть її номер.',
  gap: 'порожньо',
  tileAt: (tile, row, column) => `${tile}, ряд ${row}, стовпець ${column}`,
  gapAt: (row, column) => `Порожня клітинка: ряд ${row}, стовпець ${column}`,
  home: 'на місці',
  moved: (tile, direction) => `${tile} ${WAYS[direction]}`,
  blocked: (direction) => `Немає ходу ${WAYS[direction]}`,
  stuck: (tile) => `${tile} не рухається`,
  row: (row, tiles) => `Ряд ${row}: ${tiles}.`,
  noSuchTile: (tile) => `Плитки ${tile} немає`,
  newBoard: (width, height) => `Нове поле, ${width} на ${height}`,
  arrows: 'Стрілки посувають плитку в порожню клітинку.',
  invertedArrows: 'Стрілки рухають порожню клітинку.',
  gapBlocked: (direction) => `Порожня клітинка не рухається ${WAYS[direction]}`,
  ranked: 'Це рейтингова гра.',
  practice: 'Це тренування.',
  nowPractice: 'Тепер це тренування.',
};

export const takeHelp: typeof en.takeHelp = {
  title: 'Скористатися допомогою в цій грі?',
  body: 'Ця гра не потрапить до топ-10.',
  confirm: 'Прийняти допомогу',
};

export const home: typeof en.home = {
  title: 'Головна',
  paused: 'Пауза',
  play: 'Грати',
  newPuzzle: 'Нова головоломка',
  newPuzzleCaption: 'Розмір, картинка, складність',
  dailyCaption: 'Одне поле для всіх',
  learn: 'Навчання',
  learnCaption: (chapter, all) => `Розділ ${chapter} із ${all}`,
  progressCaption: 'Ваші ігри й порада',
  streak: (days) => count(days, { one: '# день поспіль', few: '# дні поспіль', other: '# днів поспіль' }),
  albumCaption: (solved, all) => `Картинок: ${solved} із ${all}`,
};

export const newPuzzle: typeof en.newPuzzle = {
  title: 'Нова головоломка',
  other: 'Інший',
  size: 'Розмір',
  difficulty: 'Складність',
  ranked: 'Гра впереміш іде до топ-10 за будь-якого розміру й картинки.',
  practice: 'Це тренування, за нього дають зірки. До топ-10 йде лише гра впереміш.',
};

export const levels: typeof en.levels = { easy: 'Легка', medium: 'Середня', random: 'Упереміш' };
