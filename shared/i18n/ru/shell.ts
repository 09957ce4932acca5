import type * as en from '../en/shell.ts';

export const commands: typeof en.commands = {
  newGame: 'Новая игра',
  restart: 'Заново',
  daily: 'Игра дня',
  openBoard: 'Открыть позицию…',
  bestScores: 'Рекорды',
  progress: 'Прогресс',
  import: 'Импорт…',
  export: 'Экспорт…',
  settings: 'Настройки…',
  exit: 'Выход',
  puzzle: 'Пятнашки',
  ticTacToe: 'Крестики-нолики',
  undo: 'Ход назад',
  redo: 'Ход вперёд',
  pause: 'Пауза',
  hint: 'Подсказка',
  solve: 'Собрать',
  copyBoard: 'Копировать позицию',
  share: 'Поделиться…',
  howToPlay: 'Как играть',
  learn: 'Научиться собирать',
  about: 'О программе',
  readRow: 'Прочитать следующий ряд',
  readBoard: 'Прочитать всё поле',
  showPicture: 'Показать картинку',
  sound: 'Звук',
  fullScreen: 'Во весь экран',
  zoomIn: 'Текст крупнее',
  zoomOut: 'Текст мельче',
  zoomReset: 'Обычный размер текста',
  newPuzzle: 'Новая головоломка…',
  players: 'Игроки…',
  recentlyRemoved: 'Недавно удалённое',
  album: 'Альбом',
  lesson: 'Провести меня по моей игре',
  speed: 'Скоростная сессия',
};

export const menus: typeof en.menus = {
  file: 'Файл (&F)',
  game: 'Игра (&G)',
  help: 'Справка (&H)',
};

export const shell: typeof en.shell = {
  back: 'Назад',
  cancel: 'Отмена',
  close: 'Закрыть',
  ok: 'ОК',
  dismiss: 'Скрыть',
  notices: 'Уведомления',
  failed: (cause) => `Не получилось: ${cause}. Ваша игра не пострадала, попробуйте ещё раз.`,
  keepsCrashing:
    'Окно раз за разом аварийно закрывается. Игра и результаты сохранены. Запустите Fifteen снова.',
};

export const about: typeof en.about = {
  title: 'О программе Fifteen',
  version: (version) => `Версия ${version}`,
  purpose: 'Пятнашки: расставьте плитки по порядку на время. Тренер работает без интернета.',
  authors: 'Создано командой Fifteen. Свободная программа под лицензией MIT.',
};

export const textMenu: typeof en.textMenu = {
  cut: 'Вырезать',
  copy: 'Копировать',
  paste: 'Вставить',
  selectAll: 'Выделить всё',
};
