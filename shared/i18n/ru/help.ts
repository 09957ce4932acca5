import type * as en from '../en/help.ts';
import { numeral } from './count.ts';

export const howToPlay: typeof en.howToPlay = {
  goalTitle: 'Расставьте плитки по порядку',
  goal: 'Двигайте плитки, пока числа не выстроятся от 1, ряд за рядом, а пустая клетка не окажется последней.',
  slideTitle: 'Сдвигайте в пустую клетку',
  slide:
    'Щёлкните или потяните плитку рядом с пустой клеткой. Щёлкните дальнюю на той же линии, чтобы сдвинуть сразу несколько. Каждая сдвинутая плитка — один ход.',
  rankedTitle: 'Попадите в топ-10',
  ranked:
    'Время идёт с первого хода. Первая попытка в игре вперемешку попадает в рейтинг — по ходам и по времени. Подсказка или игра заново делает её тренировкой.',
  learnTitle: 'Ни разу не собирали?',
  learnBody: 'Короткий курс проведёт вас от одной плитки до целого поля. Ваша игра пока подождёт.',
};

export const controls: typeof en.controls = {
  sliding: 'Ходы',
  keysCaption: 'Клавиша указывает, куда движется плитка: «влево» сдвигает ту, что справа от пустой клетки.',
  invertedCaption: 'В настройках включена инверсия стрелок: клавиша указывает, куда движется пустая клетка.',
  shortcuts: 'Сочетания клавиш',
  makesPractice: 'игра станет тренировкой',
  paste: 'Вставить позицию или вызов',
  suspendHover: 'Удерживайте, чтобы приостановить управление наведением',
  screenReader: 'С экранным диктором',
  findTile: 'Найти плитку: введите её номер (0 — пустая клетка)',
  or: 'или',
  keyNames: { Ctrl: 'Ctrl', Shift: 'Shift', Home: 'Home', End: 'End', Esc: 'Esc', Plus: '+' },
};

export const settings: typeof en.settings = {
  title: 'Настройки',
  general: 'Общие',
  language: 'Язык',
  theme: 'Тема',
  system: 'Как в системе',
  light: 'Светлая',
  dark: 'Тёмная',
  zoom: 'Размер текста',
  mute: 'Выключить звук',
  unmute: 'Включить звук',
  speed: 'Игра на скорость',
  hoverControl: 'Управление наведением',
  hoverControlNote: 'Пустая клетка следует за указателем. Удерживайте Ctrl, чтобы приостановить.',
  animation: 'Анимация',
  normal: 'Обычная',
  fast: 'Быстрая',
  none: 'Нет',
  invertArrows: 'Инверсия стрелок',
  invertArrowsNote: 'Клавиши двигают пустую клетку, а не плитку.',
  colours: 'Цвета',
  colourings: { none: 'Нет', rows: 'Ряды', fringe: 'Слои', grids: 'Половины' },
  colouringNotes: {
    none: 'По плитке видно, когда она на месте.',
    rows: 'Каждая плитка окрашена в цвет ряда, в котором её место.',
    fringe: 'Ряд и столбец, которые собирают вместе, окрашены в один цвет.',
    grids: 'От 6×6: сначала две половины для сортировки, затем слои каждой.',
  },
  tileSet: 'Плитки с числами',
  tileSets: { ivory: 'Слоновая кость', flat: 'Плоские', wood: 'Дерево' },
  hundredths: 'Время с сотыми долями',
  hints: 'Подсказки',
  hintKinds: {
    steps: 'Шаг за шагом',
    shortest: 'Кратчайший путь',
  },
};

export const offers: typeof en.offers = {
  pictures: 'Картинки',
  dismiss: 'Не сейчас',
  buttons: (labels) => `Кнопки: ${labels}.`,
  stuck: 'Не получается?',
  farTile: (tile) => `[${tile}] не идёт на место?`,
  corner: (tile) => `[${tile}] никак не встаёт?`,
  cornerPair: (first, second) => `[${first}] и [${second}] никак не встают?`,
  lastRows: 'Не выходят два последних ряда?',
  makesPractice: 'С помощью игра станет тренировкой.',
  showTrick: 'Показать приём',
  streakDay: (day) => `День ${numeral(day)} вашей серии`,
  todaysPuzzle: 'Игра на сегодня',
  nextChapter: (chapter) => `Дальше: ${chapter}`,
  goOn: 'Продолжить',
};
