import type * as en from '../en/findings.ts';
import { count, moves } from './count.ts';

export const leads: typeof en.leads = {
  overMethod: (line, played, method) =>
    `${line} — найбільші втрати: ${moves(played)}, а методові досить ${method}, тож потренуйте цю частину.`,
  overPossible: (line, played, possible) =>
    `${line} — найбільші втрати: ${moves(played)}, а можна за ${possible}, тож пошукайте коротший шлях.`,
  time: (line, all, paused) =>
    `${line} — найбільші втрати: ${paused} із ${all} с ви стояли, тож шукайте наступну плитку заздалегідь.`,
  clean: 'У цій грі немає помітних помилок.',
  cleanWithHelp: 'Там, де ви грали самі, помітних помилок немає.',
};

export const findings: typeof en.findings = {
  title: 'Знахідки',
  names: {
    pause: 'Пауза',
    circle: 'Коло',
    'broken-line': 'Зламана лінія',
    'lone-corner': 'Замкнений кут',
    'long-way': 'Довгий шлях',
  },
  atMove: (move) => `Перед ходом ${move}`,
  pause: (time, tile) => `Ви зупинилися на ${time} с, а тоді посунули ${tile}.`,
  circle: (played) => `Через ${moves(played)} ви повернулися в ту саму позицію.`,
  brokenLine: (line, played) => `${line}: ви зламали вже складене й відновили за ${moves(played)}.`,
  loneCorner: (line, tile, played) =>
    `${line}: бракувало лише ${tile}, і на неї пішло ще ${moves(played)}. Заводьте дві останні разом.`,
  longWay: (line, played, method) =>
    `${line}: ${moves(played)}. З тієї самої позиції методові досить ${method}.`,
};

export const fixing: typeof en.fixing = {
  title: (number, all) => `Помилка ${number} із ${all}`,
  toBeat: 'Було',
  task: (before) => `Це позиція з вашої гри, де ви витратили ${moves(before)}. Знайдіть коротший шлях.`,
  beforeAndNow: (before, now) => `Було ${before}, стало ${now}`,
  better: 'Це коротше. Чудово!',
  notYet: 'Поки не коротше. Спробуйте ще раз або попросіть показати короткий шлях.',
};

export const insights: typeof en.insights = {
  title: 'Висновки',
  span: 'Ігри',
  last: (games) => `Останні ${games}`,
  studying: 'Вивчаємо ваші ігри…',
  needsMore: (games) =>
    count(games, {
      one: 'Виграйте ще # гру цього розміру',
      few: 'Виграйте ще # гри цього розміру',
      other: 'Виграйте ще # ігор цього розміру',
    }),
  whatComes:
    'Тоді тут буде видно, куди йдуть час і ходи та що потренувати. Легкі й середні ігри не враховуються.',
  weakest: (line) => `Найбільше зайвих ходів: ${line}`,
  noStages: 'Жодну з цих ігор не складено лінія за лінією без допомоги',
  commonest: (finding, games, all) => `Найчастіша знахідка: ${finding} (ігор: ${games} із ${all}).`,
  noFindings: 'У цих іграх немає помітних помилок.',
  practise: (chapter) => `Тренувати: ${chapter}`,
  spare: 'Зайві ходи',
  rising: (amount) => `Зросло на ${amount}`,
  falling: (amount) => `Знизилося на ${amount}`,
  means: (games) =>
    `Середні за вашими іграми з таким порядком ліній (${games}). Стрілка порівнює новішу половину зі старішою.`,
};
