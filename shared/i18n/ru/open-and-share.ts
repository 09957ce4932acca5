import type * as en from '../en/open-and-share.ts';
import { count, moves, numeral, ofMoves } from './count.ts';

const FRIEND = 'Ваш друг';

export const openBoard: typeof en.openBoard = {
  title: 'Открыть позицию',
  field: 'Позиция, скрамбл или вызов',
  keys: 'После набранного ряда Enter начинает новую строку, а в пустой строке запускает игру.',
  play: 'Играть',
  preview: 'Предпросмотр',
  noPreview: 'Позиции пока нет',
  howToSwap: 'Меняйте плитки мышью или стрелками и пробелом.',
  picked: (tile) =>
    tile === 0
      ? 'Выбрана пустая клетка. Выберите плитку для обмена.'
      : `Выбрана плитка ${tile}. Выберите вторую для обмена.`,
  ready: (size) => `Позиция ${size} готова. Эта игра будет тренировкой.`,
  mend: (a, b) => `Поменять ${a} и ${b}`,
  shape: (width, height) => `Ширина ${width}, высота ${height}`,
  textKept: 'Ваш текст ждёт в меню Файл > Открыть позицию.',
  showSolution: 'Показать решение',
  reviewSolve: 'Разобрать сборку',
  asScramble: (size) => `Как скрамбл, ${size}`,
  asSolution: (size) => `Как решение, ${size}`,
  solve: (size, result) => `Сборка ${size}: ${result}.`,
  leftOut: (amount) => `Отброшено после того, как поле собрано: ${moves(amount)}.`,
  noReview: 'Позицию можно сыграть, но разбора не будет.',
  typeRow: (row) => `Введите ряд ${row}, обозначив пустую клетку нулём.`,
  allLines: 'Все строки как один скрамбл',
  whichSize: 'Размер для скрамблов',
  tally: (boards, bad) => `Найдено позиций: ${numeral(boards)}. Записей без позиции: ${numeral(bad)}.`,
  gapMoves:
    'Если буквы указывают, куда движется пустая клетка, все ходы возможны, и эту позицию можно открыть.',
  gapFirst:
    'Она также подходит к цели с пустой клеткой в начале. Можно открыть её двойника: ту же задачу, повёрнутую на 180° и перенумерованную.',
  takeOffer: 'Взять эту позицию',
};

/** The present tense spares a guess at the sender's gender. */
export const challenge: typeof en.challenge = {
  senderResult: (name, count, time) => `${name || FRIEND} бросает вызов: ${moves(count)} за ${time}.`,
  helped: 'Помогал тренер.',
  withGhost: 'Вы сыграете наперегонки с призраком той игры.',
  ghostAt: (made, total) => `Призрак: ${numeral(made)} из ${ofMoves(total)}`,
  ghostWaits: 'Призрак стартует с вашим первым ходом.',
  ghostFinished: 'Призрак финишировал.',
  results: 'Итоги вызова',
  you: 'Вы',
  friend: FRIEND,
  withHelp: 'с помощью',
  youWin: 'Победа в гонке!',
  senderWins: (name) => `На этот раз побеждает ${name || 'ваш друг'}.`,
  byMoves: {
    you: 'По ходам побеждаете вы.',
    tie: 'По ходам — ничья.',
    sender: (name) => `${name || FRIEND} побеждает по ходам.`,
  },
  byTime: {
    you: 'По времени побеждаете вы.',
    tie: 'По времени — ничья.',
    sender: (name) => `${name || FRIEND} побеждает по времени.`,
  },
};

export const sharing: typeof en.sharing = {
  title: 'Бросить вызов другу',
  mailOpens:
    'Это письмо должно открыться в вашей почтовой программе. Если нет, скопируйте его и отправьте, как вам удобно.',
  noMail: 'Не удалось открыть почтовую программу. Скопируйте письмо и отправьте, как вам удобно.',
  message: 'Письмо',
  showMessage: 'Показать письмо и код',
  mail: 'Почтой…',
  ghostByCopy:
    'Ваши ходы не помещаются в письмо. Нажмите «Копировать», и друг сможет посоревноваться с вашим призраком.',
  copy: 'Копировать',
  copied: 'Вызов скопирован.',
};

export const invitation: typeof en.invitation = {
  subject: (count) => `Fifteen: ${moves(count)}. А ты?`,
  result: (size, count, time) => `Привет! У меня ${moves(count)} за ${time} на поле ${size}. Сможешь лучше?`,
  helpedResult: (size, count, time) =>
    `Привет! У меня ${moves(count)} за ${time} на поле ${size}, с помощью. Сможешь лучше?`,
  howToPlay: 'Скопируй всё письмо и вставь в Fifteen: Файл > Открыть позицию.',
  daily: (date) => `Игра дня, ${date}`,
};

export const dailyPuzzle: typeof en.dailyPuzzle = {
  ranked: 'Сегодня эта позиция у всех. В рейтинг идёт только первая попытка.',
  practice: 'Это тренировка: в Игре дня в рейтинг идёт только первая попытка.',
  ofDay: (date) => `Игра дня, ${date}`,
  missed: 'Это тренировка: пропущенный день не восстанавливает серию.',
  missedDays: 'Нажмите на прошедший день, чтобы сыграть его как тренировку.',
  playToday: (size) => `Сегодня: ${size}`,
  currentStreak: 'Текущая серия',
  longestStreak: 'Лучшая серия',
  days: (amount) => count(amount, { one: '# день', few: '# дня', other: '# дней' }),
  earlier: 'Предыдущий месяц',
  later: 'Следующий месяц',
  today: 'Сегодня',
  nobodyYet: 'Сегодняшние игры ещё никто не собрал. Серию продолжает любой из двух размеров.',
};
