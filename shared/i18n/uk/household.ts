import type * as en from '../en/household.ts';

export const players: typeof en.players = {
  title: 'Гравці',
  intro: 'Кожен гравець має свою гру, налаштування, статистику та зірки. Топ-10 спільний.',
  chip: (name) => `Гравець: ${name}`,
  playing: 'Грає',
  add: 'Додати гравця…',
  addTitle: 'Новий гравець',
  name: 'Ім’я',
  actionsFor: (name) => `Дії: ${name}`,
  renameTitle: (name) => `Перейменувати: ${name}`,
  mergeTitle: (name) => `Гравець ${name} уже є`,
  mergeBody: (from, to) =>
    `Об’єднати гравців ${from} і ${to}? Усі ігри, зірки та поступ належатимуть одному гравцеві, а незавершена гра лишиться одна. Цього не можна скасувати.`,
  merge: 'Об’єднати',
  onlyThisScore: 'Лише цей результат',
  changePicture: 'Змінити картинку…',
  pictureTitle: 'Виберіть картинку',
  removeTitle: (name) => `Вилучити: ${name}?`,
  removeBody: (games) =>
    `Буде вилучено ігри гравця (${games}), рядки в топ-10, зірки, серію, поступ, налаштування та незавершену гру. Цього не можна скасувати.`,
  whose: 'Чиї ігри',
  everyone: 'Усі',
  avatars: {
    cat: 'Кіт',
    dog: 'Пес',
    rabbit: 'Заєць',
    bird: 'Птах',
    fish: 'Риба',
    turtle: 'Черепаха',
    squirrel: 'Білка',
    snail: 'Равлик',
    panda: 'Панда',
    rocket: 'Ракета',
  },
};

export const album: typeof en.album = {
  photos: 'Ваші фото',
  howToAdd: 'Будь-яке фото може стати головоломкою. Додайте його тут або перетягніть у вікно.',
  full: (most) => `Альбом заповнено: ${most} фото. Вилучіть одне, щоб додати інше.`,
  add: 'Додати фото…',
  crop: 'Посунути кадр…',
  cropTitle: 'Посунути кадр',
  cropHelp: 'Перетягніть фото або посуньте повзунок',
  removeBody: 'Фото зникне з альбому для всіх гравців. Ваш файл лишиться без змін.',
};
