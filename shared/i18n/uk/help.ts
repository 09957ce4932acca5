import type * as en from '../en/help.ts';
import { numeral } from './count.ts';

export const howToPlay: typeof en.howToPlay = {
  goalTitle: 'Розставте плитки по порядку',
  goal: 'Пересувайте плитки, доки числа не вишикуються від 1, ряд за рядом, а порожня клітинка не стане останньою.',
  slideTitle: 'Посувайте в порожню клітинку',
  slide:
    'Клацніть або потягніть плитку біля порожньої клітинки. Клацніть дальшу на тій самій лінії, щоб посунути кілька одразу. Кожна посунута плитка — один хід.',
  rankedTitle: 'Потрапте в топ-10',
  ranked:
    'Відлік часу починається з першого ходу. Перша спроба у грі впереміш іде до рейтингу — за ходами й за часом. Підказка чи гра спочатку робить її тренуванням.',
  learnTitle: 'Ніколи не складали?',
  learnBody: 'Короткий курс проведе вас від однієї плитки до цілого поля. Ваша гра тим часом зачекає.',
};

export const controls: typeof en.controls = {
  sliding: 'Ходи',
  keysCaption:
    'Клавіша вказує, куди рухається плитка: «ліворуч» посуває ту, що праворуч від порожньої клітинки.',
  invertedCaption: 'У налаштуваннях стрілки обернено: клавіша вказує, куди рухається порожня клітинка.',
  shortcuts: 'Сполучення клавіш',
  makesPractice: 'гра стане тренуванням',
  paste: 'Вставити позицію або виклик',
  suspendHover: 'Утримуйте, щоб призупинити керування наведенням',
  screenReader: 'З читачем екрана',
  findTile: 'Знайти плитку: введіть її номер (0 — порожня клітинка)',
  or: 'або',
  keyNames: { Ctrl: 'Ctrl', Shift: 'Shift', Home: 'Home', End: 'End', Esc: 'Esc', Plus: '+' },
};

export const settings: typeof en.settings = {
  title: 'Налаштування',
  general: 'Загальні',
  language: 'Мова',
  theme: 'Тема',
  system: 'Як у системі',
  light: 'Світла',
  dark: 'Темна',
  zoom: 'Розмір тексту',
  mute: 'Вимкнути звук',
  unmute: 'Увімкнути звук',
  speed: 'Гра на швидкість',
  hoverControl: 'Керування наведенням',
  hoverControlNote: 'Порожня клітинка йде за вказівником. Утримуйте Ctrl, щоб призупинити.',
  animation: 'Анімація',
  normal: 'Звичайна',
  fast: 'Швидка',
  none: 'Немає',
  invertArrows: 'Обернені стрілки',
  invertArrowsNote: 'Клавіші рухають порожню клітинку, а не плитку.',
  colours: 'Кольори',
  colourings: { none: 'Немає', rows: 'Ряди', fringe: 'Шари', grids: 'Половини' },
  colouringNotes: {
    none: 'По плитці видно, коли вона на місці.',
    rows: 'Кожна плитка має колір ряду, у якому її місце.',
    fringe: 'Ряд і стовпець, які складають разом, мають спільний колір.',
    grids: 'Від 6×6: спершу дві половини для сортування, потім шари кожної.',
  },
  tileSet: 'Плитки з числами',
  tileSets: { ivory: 'Слонова кістка', flat: 'Пласкі', wood: 'Дерево' },
  hundredths: 'Час із сотими секунди',
  hints: 'Підказки',
  hintKinds: {
    steps: 'Крок за кроком',
    shortest: 'Найкоротший шлях',
  },
};

export const offers: typeof en.offers = {
  pictures: 'Картинки',
  dismiss: 'Не зараз',
  buttons: (labels) => `Кнопки: ${labels}.`,
  stuck: 'Не виходить?',
  farTile: (tile) => `[${tile}] не йде на місце?`,
  corner: (tile) => `[${tile}] ніяк не стає?`,
  cornerPair: (first, second) => `[${first}] і [${second}] ніяк не стають?`,
  lastRows: 'Не виходять два останні ряди?',
  makesPractice: 'З допомогою гра стане тренуванням.',
  showTrick: 'Показати прийом',
  streakDay: (day) => `День ${numeral(day)} вашої серії`,
  todaysPuzzle: 'Гра на сьогодні',
  nextChapter: (chapter) => `Далі: ${chapter}`,
  goOn: 'Продовжити',
};
