import type * as en from '../en/household.ts';
import { count, moves, numeral } from './count.ts';

const days = (amount: number): string => count(amount, { one: '# день', few: '# дні', other: '# днів' });

export const players: typeof en.players = {
  title: 'Гравці',
  intro: 'Кожен гравець має свої ігри, налаштування, прогрес та зірки. Топ-10 спільний.',
  chip: (name) => `Гравець: ${name}`,
  playing: 'Грає',
  add: 'Додати гравця…',
  addTitle: 'Новий гравець',
  name: 'Ім’я',
  nameForSolves: 'Ваше ім’я для щойно зіграної швидкісної сесії',
  nameTaken: (name) => `Гравець ${name} уже є. Виберіть інше ім’я.`,
  actionsFor: (name) => `Дії: ${name}`,
  renameTitle: 'Перейменувати гравця',
  mergeTitle: (name) => `Гравець ${name} уже є`,
  mergeBody: (from, to) =>
    `Об’єднати гравців ${from} і ${to}? Усі ігри, зірки та прогрес належатимуть одному гравцеві, з налаштуваннями гравця ${to}.`,
  mergeGames: (to, stays, from, ends) =>
    `Незавершена гра гравця ${to} (${stays}) лишиться. Гра гравця ${from} (${ends}) закінчиться.`,
  merge: 'Об’єднати',
  onlyThisScore: 'Лише цей результат',
  triedTitle: (name) => `У гравця ${name} уже була спроба в цій грі дня`,
  triedBody: 'До рейтингу йде лише перша спроба, тому цей результат зникне з топ-10.',
  giveAnyway: 'Усе одно віддати',
  whichOrMerge: (from, to) =>
    `Віддати гравцеві ${to} лише цей результат чи об’єднати гравців ${from} і ${to} з усіма іграми?`,
  whichTitle: 'Цей результат чи гравець?',
  whichBody: (from, to) =>
    `Віддати лише цей результат новому гравцеві ${to} чи перейменувати гравця ${from} з усіма іграми?`,
  changePicture: 'Змінити картинку…',
  pictureTitle: 'Виберіть картинку',
  remove: 'Видалити…',
  removeTitle: (name) => `Видалити: ${name}?`,
  removeBody: (games, kept) =>
    `Разом із гравцем зникнуть ігри (${numeral(games)}), рекорди, зірки та прогрес. Усе це ще ${days(kept)} можна повернути зі списку «Нещодавно видалене».`,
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
};

export const removals: typeof en.removals = {
  title: 'Нещодавно видалене',
  intro: (kept) =>
    `Видалене зберігається тут ${days(kept)}. Рахуються лише дні, коли ви користуєтеся Fifteen.`,
  empty: 'Нічого не видалено.',
  remove: 'Видалити',
  removeSolve: (number) => `Видалити збірку ${numeral(number)}`,
  undo: 'Повернути',
  done: {
    score: 'Результат видалено.',
    table: 'Таблицю очищено.',
    solve: 'Збірку видалено.',
    photo: 'Фото видалено.',
    player: 'Гравця видалено.',
  },
  leftTopTen: 'Результату більше немає в топ-10.',
  merged: (from, into) => `Гравців ${from} і ${into} об’єднано.`,
  score: (name, size, made) => `Результат: ${name}, ${size}, ${moves(made)}`,
  table: (size) => `Топ-10 на полі ${size}`,
  solve: (name, size, time) => `Збірка: ${name}, ${size}, ${time}`,
  photo: 'Фото',
  daysLeft: (left) => `ще ${days(left)}`,
  lastDay: 'останній день',
  restore: 'Відновити',
  restored: (what) => `Відновлено. ${what}`,
  delete: 'Видалити назавжди',
  deleteOne: (what) => `Видалити назавжди. ${what}`,
  deleteTitle: 'Видалити назавжди?',
  deleteBody: 'Відновити це буде неможливо.',
  staysInHistory: 'Зіграні ігри лишаться в історії гравців.',
};
