import type * as en from '../en/replay.ts';
import { count, moves, ofMoves } from './count.ts';

export const playback: typeof en.playback = {
  controls: 'Відтворення',
  play: 'Відтворити',
  pause: 'Пауза',
  toStart: 'На початок',
  toEnd: 'У кінець',
  previous: 'Попередній хід',
  next: 'Наступний хід',
  space: 'Пробіл',
  withKey: (action, key) => `${action} (${key})`,
  speed: 'Швидкість',
  times: (factor) => `${factor}×`,
  position: 'Позиція',
  move: 'Хід',
  outOf: (total) => `з ${total}`,
  moveOf: (move, total) => `Хід ${move} з ${total}`,
};

export const pastGame: typeof en.pastGame = {
  tryFromHere: 'Зіграти звідси',
  copyPlayed: 'Копіювати ваші ходи',
  copySolver: 'Копіювати ходи тренера',
  copyStart: 'Копіювати розстановку',
  solutionCopied: 'Розв’язок скопійовано.',
  solution: 'Розв’язок',
  solved: 'Складено.',
  stepKeys: 'Пробіл або → робить наступний хід',
  backToReview: 'Назад до розбору',
};

export const review: typeof en.review = {
  studying: 'Розбираємо вашу гру…',
  refining: 'Графік приблизний, доки не обчислено точні відстані.',
  failed: 'Пошук розв’язку зупинився, не завершивши розбору.',
  retry: 'Спробувати знову',

  perfect: 'Бездоганна гра!',
  helped: 'У цій грі допомагав тренер.',

  distance: 'Відстань до мети',
  estimatedDistance: 'Відстань до мети (оцінка)',
  distanceAt: (move, left) => `Хід ${move}: до мети ${moves(left)}`,
  estimateAt: (move, left) => `Хід ${move}: до мети близько ${ofMoves(left)}`,
  chartSummary: (start, highest, away) =>
    `Гра почалася за ${moves(start)} від мети й не віддалялася від неї більш як на ${moves(highest)}. ` +
    count(away, {
      one: '# хід віддалив від мети.',
      few: '# ходи віддалили від мети.',
      other: '# ходів віддалили від мети.',
    }),
  wholeGame: 'Порівняти всю гру з грою тренера',

  phases: 'Ряд за рядом',
  part: 'Частина',
  possible: 'Можна за',
  watchPart: (part, possible) => `${part}: подивитися, як скласти за ${moves(possible)}`,
  row: (row) => `Ряд ${row}`,
  rows: (first, last) => `Ряди ${first}–${last}`,
  column: (column) => `Стовпець ${column}`,
  columns: (first, last) => `Стовпці ${first}–${last}`,
  againstMethod: (played, method) => `Ви зробили ${moves(played)}; методові потрібно ${method}.`,
  usual: (games, mean) => `Ваше середнє за останні ігри (${games}): ${mean}.`,
  shortest: (par) => `Найкоротший шлях: ${par}.`,
  bestKnown: (par) => `Найкращий відомий шлях: ${par}.`,
  fix: 'Виправити помилки',
  method: 'Метод',
  inSeconds: (label) => `${label}, с`,
  fromWhereYouBegan:
    'Метод і можливе рахуються від позиції, де ви почали кожну лінію, тож їхні суми не дорівнюють числам усієї гри.',
  staysEstimate: 'Ця гра задовга для точних відстаней, тож графік лишається оцінкою.',
  more: 'Шлях тренера та копіювання',
};

export const stretch: typeof en.stretch = {
  wholeTitle: 'Ви і тренер',
  span: (first, last) => `Ходи ${first}–${last}`,
  finishing: (played, shorter) => `Звідси до кінця ви зробили ${moves(played)}. Можна за ${moves(shorter)}.`,
  line: (played, shorter) =>
    `Щоб поставити на місця позначені плитки, ви зробили ${moves(played)}. Можна за ${moves(shorter)}.`,
  otherEnd: 'Решта плиток може опинитися в інших клітинках.',
  played: 'Ваш шлях',
  shorter: 'Коротший шлях',
  length: moves,
  arrived: (sooner) => `На ${moves(sooner)} раніше`,
  previous: 'Попередній',
  next: 'Наступний',
  moveList: 'Ходи',
};
