import type * as en from '../en/household.ts';
import { count, moves, numeral } from './count.ts';

const days = (amount: number): string => count(amount, { one: '# день', few: '# дня', other: '# дней' });

export const players: typeof en.players = {
  title: 'Игроки',
  intro: 'У каждого игрока свои игры, настройки, прогресс и звёзды. Топ-10 общий.',
  chip: (name) => `Игрок: ${name}`,
  playing: 'Играет',
  add: 'Добавить игрока…',
  addTitle: 'Новый игрок',
  name: 'Имя',
  nameForSolves: 'Ваше имя для только что сыгранной скоростной сессии',
  nameTaken: (name) => `Игрок ${name} уже есть. Выберите другое имя.`,
  actionsFor: (name) => `Действия: ${name}`,
  renameTitle: 'Переименовать игрока',
  mergeTitle: (name) => `Игрок ${name} уже есть`,
  mergeBody: (from, to) =>
    `Объединить игроков ${from} и ${to}? Все игры, звёзды и прогресс будут у одного игрока, с настройками игрока ${to}.`,
  mergeGames: (to, stays, from, ends) =>
    `Незавершённая игра игрока ${to} (${stays}) останется. Игра игрока ${from} (${ends}) закончится.`,
  merge: 'Объединить',
  onlyThisScore: 'Только этот результат',
  triedTitle: (name) => `У игрока ${name} уже была попытка в этой игре дня`,
  triedBody: 'В рейтинг идёт только первая попытка, поэтому этот результат исчезнет из топ-10.',
  giveAnyway: 'Всё равно отдать',
  whichOrMerge: (from, to) =>
    `Отдать игроку ${to} только этот результат или объединить игроков ${from} и ${to} со всеми играми?`,
  whichTitle: 'Этот результат или игрок?',
  whichBody: (from, to) =>
    `Отдать только этот результат новому игроку ${to} или переименовать игрока ${from} со всеми играми?`,
  changePicture: 'Сменить картинку…',
  pictureTitle: 'Выберите картинку',
  remove: 'Удалить…',
  removeTitle: (name) => `Удалить: ${name}?`,
  removeBody: (games, kept) =>
    `Вместе с игроком исчезнут игры (${numeral(games)}), рекорды, звёзды и прогресс. Всё это ещё ${days(kept)} можно вернуть из списка «Недавно удалённое».`,
  whose: 'Чьи игры',
  everyone: 'Все',
  avatars: {
    cat: 'Кот',
    dog: 'Пёс',
    rabbit: 'Заяц',
    bird: 'Птица',
    fish: 'Рыба',
    turtle: 'Черепаха',
    squirrel: 'Белка',
    snail: 'Улитка',
    panda: 'Панда',
    rocket: 'Ракета',
  },
};

export const album: typeof en.album = {
  photos: 'Ваши фото',
  howToAdd: 'Любое фото может стать головоломкой. Добавьте его здесь или перетащите в окно.',
  full: (most) => `Альбом заполнен: ${most} фото. Удалите одно, чтобы добавить другое.`,
  add: 'Добавить фото…',
  crop: 'Сдвинуть кадр…',
  cropTitle: 'Сдвинуть кадр',
  cropHelp: 'Перетащите фото или сдвиньте ползунок',
};

export const removals: typeof en.removals = {
  title: 'Недавно удалённое',
  intro: (kept) =>
    `Удалённое хранится здесь ${days(kept)}. Считаются только дни, когда вы пользуетесь Fifteen.`,
  empty: 'Ничего не удалено.',
  remove: 'Удалить',
  removeSolve: (number) => `Удалить сборку ${numeral(number)}`,
  undo: 'Вернуть',
  done: {
    score: 'Результат удалён.',
    table: 'Таблица очищена.',
    solve: 'Сборка удалена.',
    photo: 'Фото удалено.',
    player: 'Игрок удалён.',
  },
  leftTopTen: 'Результата больше нет в топ-10.',
  merged: (from, into) => `Игроки ${from} и ${into} объединены.`,
  score: (name, size, made) => `Результат: ${name}, ${size}, ${moves(made)}`,
  table: (size) => `Топ-10 на поле ${size}`,
  solve: (name, size, time) => `Сборка: ${name}, ${size}, ${time}`,
  photo: 'Фото',
  daysLeft: (left) => `ещё ${days(left)}`,
  lastDay: 'последний день',
  restore: 'Восстановить',
  restored: (what) => `Восстановлено. ${what}`,
  delete: 'Удалить навсегда',
  deleteOne: (what) => `Удалить навсегда. ${what}`,
  deleteTitle: 'Удалить навсегда?',
  deleteBody: 'Восстановить это будет нельзя.',
  staysInHistory: 'Сыгранные игры останутся в истории игроков.',
};
