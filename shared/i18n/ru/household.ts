import type * as en from '../en/household.ts';

export const players: typeof en.players = {
  title: 'Игроки',
  intro: 'У каждого игрока своя игра, настройки, статистика и звёзды. Топ-10 общий.',
  chip: (name) => `Игрок: ${name}`,
  playing: 'Играет',
  add: 'Добавить игрока…',
  addTitle: 'Новый игрок',
  name: 'Имя',
  actionsFor: (name) => `Действия: ${name}`,
  renameTitle: (name) => `Переименовать: ${name}`,
  mergeTitle: (name) => `Игрок ${name} уже есть`,
  mergeBody: (from, to) =>
    `Объединить игроков ${from} и ${to}? Все игры, звёзды и успехи будут у одного игрока, а незавершённая игра останется одна. Это нельзя отменить.`,
  merge: 'Объединить',
  onlyThisScore: 'Только этот результат',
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
