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
};

export const review: typeof en.review = {
  studying: 'Розбираємо вашу гру…',
  refining: 'Графік приблизний, доки не обчислено точні відстані.',
  failed: 'Тренер зупинився, не завершивши розбору.',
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

  part: 'Частина',
  possible: 'Можна за',
  watchPart: (part, possible) => `${part}: подивитися, як скласти за ${moves(possible)}`,
  againstMethod: (played, method) => `Ви зробили ${moves(played)}; методові потрібно ${method}.`,
  withCoach: (own, coached) => `Ви зробили ${moves(own)}, а тренер ${coached}.`,
  plusCoach: 'Ходи після знака плюс зробив тренер.',
  usual: (games, mean) => `Ваше середнє за останні ігри (${games}): ${mean}.`,
  shortest: (par) => `Найкоротший шлях: ${par}.`,
  bestKnown: (par) => `Найкращий відомий шлях: ${par}.`,
  fix: 'Виправити помилки',
  method: 'Метод',
  inSeconds: (label) => `${label}, с`,
  fromWhereYouBegan:
    '«Метод» і «Можна за» рахуються від початку кожної частини. Риска означає, що коротший шлях невідомий.',
  staysEstimate: 'Тренерові забракло часу на точні відстані, тож графік лишається оцінкою.',
  more: 'Шлях тренера та копіювання',
};

export const stretch: typeof en.stretch = {
  wholeTitle: 'Уся гра',
  span: (first, last) => `Ходи ${first}–${last}`,
  took: (played, shorter) => `У грі це забрало ${moves(played)}. Можна за ${moves(shorter)}.`,
  otherEnd: 'Позначені плитки стають на місця, а решта може опинитися будь-де.',
  played: 'У грі',
  shorter: 'Коротший шлях',
  length: moves,
  arrived: (sooner) => `На ${moves(sooner)} раніше`,
  previous: 'Попередній',
  next: 'Наступний',
  moveList: 'Ходи',
};
