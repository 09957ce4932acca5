import type * as en from '../en/open-and-share.ts';
import { count, moves, numeral, ofMoves } from './count.ts';

const FRIEND = 'Ваш друг';

export const openBoard: typeof en.openBoard = {
  title: 'Відкрити позицію',
  field: 'Позиція, скрембл або виклик',
  keys: 'Після набраного ряду Enter починає новий рядок, а в порожньому рядку запускає гру.',
  play: 'Грати',
  preview: 'Попередній перегляд',
  noPreview: 'Позиції ще немає',
  howToSwap: 'Міняйте плитки мишею або стрілками й пробілом.',
  picked: (tile) =>
    tile === 0
      ? 'Вибрано порожню клітинку. Виберіть плитку для обміну.'
      : `Вибрано плитку ${tile}. Виберіть другу для обміну.`,
  ready: (size) => `Позиція ${size} готова. Ця гра буде тренуванням.`,
  mend: (a, b) => `Поміняти ${a} і ${b}`,
  shape: (width, height) => `Ширина ${width}, висота ${height}`,
  textKept: 'Ваш текст чекає в меню Файл > Відкрити позицію.',
  showSolution: 'Показати розв’язок',
  reviewSolve: 'Розібрати збірку',
  asScramble: (size) => `Як скрембл, ${size}`,
  asSolution: (size) => `Як розв’язок, ${size}`,
  solve: (size, result) => `Збірка ${size}: ${result}.`,
  leftOut: (amount) => `Відкинуто після того, як поле складено: ${moves(amount)}.`,
  noReview: 'Позицію можна зіграти, але розбору не буде.',
  typeRow: (row) => `Введіть ряд ${row}, а порожню клітинку позначте нулем.`,
  allLines: 'Усі рядки як один скрембл',
  whichSize: 'Розмір для скремблів',
  tally: (boards, bad) => `Знайдено позицій: ${numeral(boards)}. Записів без позиції: ${numeral(bad)}.`,
  gapMoves:
    'Якщо літери вказують, куди рухається порожня клітинка, усі ходи можливі, і цю позицію можна відкрити.',
  gapFirst:
    'Вона також відповідає цілі з порожньою клітинкою на початку. Можна відкрити її двійника: ту саму задачу, повернуту на 180° і перенумеровану.',
  takeOffer: 'Взяти цю позицію',
};

/** The present tense spares a guess at the sender's gender. */
export const challenge: typeof en.challenge = {
  senderResult: (name, count, time) => `${name || FRIEND} кидає виклик: ${moves(count)} за ${time}.`,
  helped: 'Допомагав тренер.',
  withGhost: 'Ви змагатиметеся з привидом тієї гри.',
  ghostAt: (made, total) => `Привид: ${numeral(made)} з ${ofMoves(total)}`,
  ghostWaits: 'Привид рушить із вашим першим ходом.',
  ghostFinished: 'Привид фінішував.',
  results: 'Підсумки виклику',
  you: 'Ви',
  friend: FRIEND,
  withHelp: 'з допомогою',
  youWin: 'Перемога в перегонах!',
  senderWins: (name) => `Цього разу перемагає ${name || 'ваш друг'}.`,
  byMoves: {
    you: 'За ходами перемагаєте ви.',
    tie: 'За ходами — нічия.',
    sender: (name) => `${name || FRIEND} перемагає за ходами.`,
  },
  byTime: {
    you: 'За часом перемагаєте ви.',
    tie: 'За часом — нічия.',
    sender: (name) => `${name || FRIEND} перемагає за часом.`,
  },
};

export const sharing: typeof en.sharing = {
  title: 'Кинути виклик другові',
  mailOpens:
    'Цей лист має відкритися у вашій поштовій програмі. Якщо ні, скопіюйте його й надішліть, як вам зручно.',
  noMail: 'Не вдалося відкрити поштову програму. Скопіюйте лист і надішліть, як вам зручно.',
  message: 'Лист',
  showMessage: 'Показати лист і код',
  mail: 'Поштою…',
  ghostByCopy:
    'Ваші ходи не вміщаються в лист. Натисніть «Копіювати», і друг зможе позмагатися з вашим привидом.',
  copy: 'Копіювати',
  copied: 'Виклик скопійовано.',
};

export const invitation: typeof en.invitation = {
  subject: (count) => `Fifteen: ${moves(count)}. А ти?`,
  result: (size, count, time) => `Привіт! У мене ${moves(count)} за ${time} на полі ${size}. Зможеш краще?`,
  helpedResult: (size, count, time) =>
    `Привіт! У мене ${moves(count)} за ${time} на полі ${size}, з допомогою. Зможеш краще?`,
  howToPlay: 'Скопіюй увесь лист і встав у Fifteen: Файл > Відкрити позицію.',
  daily: (date) => `Гра дня, ${date}`,
};

export const dailyPuzzle: typeof en.dailyPuzzle = {
  ranked: 'Сьогодні ця позиція в усіх. До рейтингу йде лише перша спроба.',
  practice: 'Це тренування: у Грі дня до рейтингу йде лише перша спроба.',
  ofDay: (date) => `Гра дня, ${date}`,
  missed: 'Це тренування: пропущений день не відновлює серію.',
  missedDays: 'Натисніть минулий день, щоб зіграти його як тренування.',
  playToday: (size) => `Сьогодні: ${size}`,
  currentStreak: 'Поточна серія',
  longestStreak: 'Найдовша серія',
  days: (amount) => count(amount, { one: '# день', few: '# дні', other: '# днів' }),
  earlier: 'Попередній місяць',
  later: 'Наступний місяць',
  today: 'Сьогодні',
  nobodyYet: 'Сьогоднішніх ігор ще ніхто не склав. Серію продовжує будь-який із двох розмірів.',
};
