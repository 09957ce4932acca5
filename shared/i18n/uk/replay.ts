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
  copyPlayed: 'Копіювати ці ходи',
  copySolver: 'Копіювати ходи тренера',
  copyStart: 'Копіювати розстановку',
  solutionCopied: 'Розв’язок скопійовано.',
  solution: 'Розв’язок',
  solved: 'Складено.',
  stepKeys: 'Пробіл або → робить наступний хід',
};

export const review: typeof en.review = {
  failed: 'Тренер зупинився, не завершивши розбору.',

  studying: 'Розбираємо гру…',
  goal: (goal) => `Мета для трьох зірок: ${moves(goal)}.`,
  shortest: (fewest) => `Найкоротший шлях: ${moves(fewest)}.`,
  bestKnown: (fewest) => `Найкращий відомий шлях: ${moves(fewest)}.`,
  coached: (coached) => `Тренер підказав ${moves(coached)}.`,
  perfect: { title: 'Бездоганна гра!', fact: 'Коротшого шляху немає.' },
  goodStage: (stage) => `${stage}: дуже добре`,
  goodStep: (tiles) => `${tiles}: швидко на місці`,
  goalMet: 'Мети досягнуто',
  finished: 'Складено до кінця',
  ownMoves: (own) => `${moves(own)} без тренера.`,
  tradeOff: 'Решта тоді може вийти довшою.',
  atStart: 'На початку',
  afterMove: (move) => `Після ходу ${move}`,
  afterMoves: (way, played) => `${way}, через ${moves(played)}`,
  practise: 'Відпрацювати це',
  details: 'Повтор і подробиці',
  bestKnownColumn: 'Найкращий відомий',
  fromStageStart:
    'Кожна частина рахується від свого початку й не чіпає складених плиток. Короткий шлях в одній частині може подовжити наступну, тож уся гра має власну мету й власний найкоротший шлях.',

  distance: 'Відстань до розв’язку',
  estimatedDistance: 'Відстань до розв’язку (оцінка)',
  distanceAt: (move, left) => `Хід ${move}: до розв’язку ${moves(left)}`,
  estimateAt: (move, left) => `Хід ${move}: до розв’язку близько ${ofMoves(left)}`,
  chartSummary: (start, highest, away) =>
    `Гра почалася за ${moves(start)} від розв’язку й не віддалялася від нього більш як на ${moves(highest)}. ` +
    count(away, {
      one: '# хід віддалив від розв’язку.',
      few: '# ходи віддалили від розв’язку.',
      other: '# ходів віддалили від розв’язку.',
    }),
  wholeGame: 'Порівняти всю гру з грою тренера',

  part: 'Частина',
  watchPart: (part, shorter) => `${part}: подивитися, як скласти за ${moves(shorter)}`,
  plusCoach: 'Ходи після знака плюс зробив тренер.',
  inSeconds: (label) => `${label}, с`,
  more: 'Шлях тренера та копіювання',
};

export const comparison: typeof en.comparison = {
  wholeTitle: 'Уся гра',
  took: (played, shorter) => `У грі це забрало ${moves(played)}. Можна за ${moves(shorter)}.`,
  otherEnd: 'Позначені плитки стають на місця, а решта може опинитися будь-де.',
  played: 'У грі',
  better: 'Краще',
  arrived: (sooner) => `На ${moves(sooner)} раніше`,
  previous: 'Попередній',
  next: 'Наступний',
  moveList: 'Ходи',
};
