import type * as en from '../en/household.ts';
import { moves } from './count.ts';

export const players: typeof en.players = {
  title: 'Гравці',
  intro: 'Кожен гравець має свою гру, налаштування, статистику та зірки. Топ-10 спільний.',
  chip: (name) => `Гравець: ${name}`,
  playing: 'Грає',
  add: 'Додати гравця…',
  addTitle: 'Новий гравець',
  name: 'Ім’я',
  actionsFor: (name) => `Дії: ${name}`,
  renameTitle: 'Перейменувати гравця',
  mergeTitle: (name) => `Гравець ${name} уже є`,
  mergeBody: (from, to) =>
    `Об’єднати гравців ${from} і ${to}? Усі ігри, зірки та поступ належатимуть одному гравцеві, з налаштуваннями гравця ${to}. Цього не можна скасувати.`,
  mergeGames: (to, stays, from, ends) =>
    `Незавершена гра гравця ${to} (${stays}) лишиться. Гра гравця ${from} (${ends}) закінчиться.`,
  glimpse: (size, made) => `${size}, ${moves(made)}`,
  merge: 'Об’єднати',
  onlyThisScore: 'Лише цей результат',
  whichTitle: 'Цей результат чи гравець?',
  whichBody: (from, to) =>
    `Віддати лише цей результат новому гравцеві ${to} чи перейменувати гравця ${from} з усіма іграми?`,
  twoGamesTitle: 'Розпочато дві гри',
  twoGamesBody: (earlier, now) =>
    `Ваша попередня гра повернулася (${earlier}), а ви вже почали іншу (${now}). Та, яку ви не виберете, закінчиться.`,
  earlierGame: 'Попередня гра',
  thisGame: 'Ця гра',
  changePicture: 'Змінити картинку…',
  pictureTitle: 'Виберіть картинку',
  removeTitle: (name) => `Видалити: ${name}?`,
  removeBody: (games) =>
    `Буде видалено ігри гравця (${games}), рядки в топ-10, зірки, серію, поступ, налаштування та незавершену гру. Цього не можна скасувати.`,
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
  full: (most) => `Альбом заповнено: ${most} фото. Видаліть одне, щоб додати інше.`,
  add: 'Додати фото…',
  crop: 'Посунути кадр…',
  cropTitle: 'Посунути кадр',
  cropHelp: 'Перетягніть фото або посуньте повзунок',
  removeBody: 'Фото зникне з альбому для всіх гравців. Ваш файл лишиться без змін.',
};
