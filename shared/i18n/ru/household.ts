import type * as en from '../en/household.ts';
import { moves } from './count.ts';

export const players: typeof en.players = {
  title: 'Игроки',
  intro: 'У каждого игрока своя игра, настройки, статистика и звёзды. Топ-10 общий.',
  chip: (name) => `Игрок: ${name}`,
  playing: 'Играет',
  add: 'Добавить игрока…',
  addTitle: 'Новый игрок',
  name: 'Имя',
  actionsFor: (name) => `Действия: ${name}`,
  renameTitle: 'Переименовать игрока',
  mergeTitle: (name) => `Игрок ${name} уже есть`,
  mergeBody: (from, to) =>
    `Объединить игроков ${from} и ${to}? Все игры, звёзды и успехи будут у одного игрока, с настройками игрока ${to}. Это нельзя отменить.`,
  mergeGames: (to, stays, from, ends) =>
    `Незавершённая игра игрока ${to} (${stays}) останется. Игра игрока ${from} (${ends}) закончится.`,
  glimpse: (size, made) => `${size}, ${moves(made)}`,
  merge: 'Объединить',
  onlyThisScore: 'Только этот результат',
  whichTitle: 'Этот результат или игрок?',
  whichBody: (from, to) =>
    `Отдать только этот результат новому игроку ${to} или переименовать игрока ${from} со всеми играми?`,
  twoGamesTitle: 'Начаты две игры',
  twoGamesBody: (earlier, now) =>
    `Ваша прежняя игра вернулась (${earlier}), а вы уже начали другую (${now}). Та, которую вы не выберете, закончится.`,
  earlierGame: 'Прежняя игра',
  thisGame: 'Эта игра',
  changePicture: 'Сменить картинку…',
  pictureTitle: 'Выберите картинку',
  removeTitle: (name) => `Удалить: ${name}?`,
  removeBody: (games) =>
    `Будут удалены игры игрока (${games}), строки в топ-10, звёзды, серия, успехи, настройки и незавершённая игра. Это нельзя отменить.`,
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
  removeBody: 'Фото исчезнет из альбома у всех игроков. Ваш файл останется без изменений.',
};
