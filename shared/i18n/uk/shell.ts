import type * as en from '../en/shell.ts';

export const commands: typeof en.commands = {
  newGame: 'Нова гра',
  restart: 'Спочатку',
  daily: 'Гра дня',
  openBoard: 'Відкрити позицію…',
  bestScores: 'Рекорди',
  progress: 'Прогрес',
  import: 'Імпорт…',
  export: 'Експорт…',
  settings: 'Налаштування…',
  exit: 'Вихід',
  puzzle: 'П’ятнашки',
  ticTacToe: 'Хрестики-нулики',
  undo: 'Хід назад',
  redo: 'Хід уперед',
  pause: 'Пауза',
  hint: 'Підказка',
  solve: 'Скласти',
  copyBoard: 'Копіювати позицію',
  share: 'Поділитися…',
  howToPlay: 'Як грати',
  learn: 'Навчитися складати',
  about: 'Про програму',
  readRow: 'Прочитати наступний ряд',
  readBoard: 'Прочитати все поле',
  showPicture: 'Показати картинку',
  sound: 'Звук',
  fullScreen: 'На весь екран',
  zoomIn: 'Більший текст',
  zoomOut: 'Менший текст',
  zoomReset: 'Звичайний розмір тексту',
  newPuzzle: 'Нова головоломка…',
  players: 'Гравці…',
  recentlyRemoved: 'Нещодавно видалене',
  album: 'Альбом',
  lesson: 'Провести мене через мою гру',
  speed: 'Швидкісна сесія',
};

export const menus: typeof en.menus = {
  file: 'Файл (&F)',
  game: 'Гра (&G)',
  help: 'Довідка (&H)',
};

export const shell: typeof en.shell = {
  back: 'Назад',
  cancel: 'Скасувати',
  close: 'Закрити',
  ok: 'OK',
  dismiss: 'Приховати',
  notices: 'Сповіщення',
  failed: (cause) => `Не вдалося: ${cause}. Ваша гра не постраждала, спробуйте ще раз.`,
  keepsCrashing:
    'Вікно раз у раз аварійно закривається. Гру та результати збережено. Запустіть Fifteen знову.',
};

export const about: typeof en.about = {
  title: 'Про Fifteen',
  version: (version) => `Версія ${version}`,
  purpose: 'П’ятнашки: розставте плитки по порядку на час. Тренер працює без інтернету.',
  authors: 'Створено командою Fifteen. Вільна програма за ліцензією MIT.',
};

export const textMenu: typeof en.textMenu = {
  cut: 'Вирізати',
  copy: 'Копіювати',
  paste: 'Вставити',
  selectAll: 'Виділити все',
};
