import type * as en from '../en/replay.ts';
import { count, moves, ofMoves } from './count.ts';

const list = (tiles: readonly number[]): string => new Intl.ListFormat('uk').format(tiles.map(String));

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
  failed: 'Пошук розв’язку зупинився, не завершивши розбору.',
  retry: 'Спробувати знову',

  perfect: 'Бездоганна гра!',
  perfectMeans: (played) => `Ви зробили ${moves(played)}, і коротшого розв’язку не існує.`,
  overPar: (over) => `${moves(over)} понад мінімум`,
  againstShortest: (played, par) => `Ви зробили ${moves(played)}. Найкоротший розв’язок — ${moves(par)}.`,
  overEstimate: (over) => `Щонайменше ${moves(over)} понад мінімум`,
  againstEstimate: (played, par) =>
    `Ви зробили ${moves(played)}. Найкращий знайдений розв’язок — ${moves(par)}; може існувати й коротший.`,
  unbeaten: 'Коротшого розв’язку не знайдено',
  unbeatenMeans: (played) =>
    `Ви зробили ${moves(played)}. Тренер не впорався краще, хоча коротший розв’язок може існувати.`,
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

  stretches: 'Де ви втратили найбільше',
  explainsAll: 'Це всі ходи понад мінімум.',
  explainsSome: (saved) =>
    `Ці коротші шляхи заощаджують ${moves(saved)}. Решта пішла на інші обходи або на те, як ви складали кожен ряд.`,
  noneFound: 'Відрізків із коротшим шляхом не знайдено. На такому великому полі вони все ж можуть бути.',
  wholeGame: 'Порівняти всю гру з грою тренера',

  phases: 'Ряд за рядом',
  part: 'Частина',
  possible: 'Можна за',
  watchPart: (part, possible) => `${part}: подивитися, як скласти за ${moves(possible)}`,
  row: (row) => `Ряд ${row}`,
  rows: (first, last) => `Ряди ${first}–${last}`,
  column: (column) => `Стовпець ${column}`,
  columns: (first, last) => `Стовпці ${first}–${last}`,
  byCoachMeans: 'Цю гру завершив тренер, тож ходи не оцінюються.',
};

export const stretch: typeof en.stretch = {
  title: (place, total) => `Відрізок ${place} з ${total}`,
  wholeTitle: 'Ви і тренер',
  span: (first, last) => `Ходи ${first}–${last}`,
  lost: (lost) => count(lost, { one: '# зайвий хід', few: '# зайві ходи', other: '# зайвих ходів' }),
  timeLost: (seconds) => `близько ${seconds} с`,
  loop: (played) => `Через ${moves(played)} ви повернулися туди, звідки почали.`,
  detour: (played, shorter) => `Ви витратили ${moves(played)} на позицію, до якої лише ${moves(shorter)}.`,
  placing: (tiles, played, shorter) =>
    `Щоб поставити на місце ${list(tiles)}, ви зробили ${moves(played)}. Можна за ${moves(shorter)}.`,
  finishing: (played, shorter) => `Звідси до кінця ви зробили ${moves(played)}. Можна за ${moves(shorter)}.`,
  line: (played, shorter) =>
    `Щоб поставити на місця позначені плитки, ви зробили ${moves(played)}. Можна за ${moves(shorter)}.`,
  undone: (played) =>
    `Позначені плитки вже стояли на місцях. Щоб зрушити й повернути їх, ви зробили ${moves(played)}.`,
  otherEnd: 'Решта плиток може опинитися в інших клітинках.',
  sameEnd: 'Обидва шляхи ведуть до тієї самої позиції.',
  played: 'Ваш шлях',
  shorter: 'Коротший шлях',
  length: moves,
  stay: 'Ходити не потрібно.',
  arrived: (sooner) => `На ${moves(sooner)} раніше`,
  previous: 'Попередній',
  next: 'Наступний',
};
