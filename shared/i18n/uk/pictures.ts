import { MAX_MEGABYTES, MAX_MEGAPIXELS, MAX_PHOTOS } from '../../pictures.ts';
import type * as en from '../en/pictures.ts';
import { numeral } from './count.ts';

export const pictures: typeof en.pictures = {
  title: 'Картинка',
  names: {
    numbers: 'Числа',
    balloons: 'Кулі',
    reef: 'Риф',
    space: 'Космос',
    cat: 'Кіт',
    garden: 'Сад',
    farm: 'Ферма',
    dinosaur: 'Динозавр',
    train: 'Потяг',
    jungle: 'Джунглі',
    winter: 'Зима',
    lighthouse: 'Маяк',
    castle: 'Замок',
  },
  own: 'Ваше фото',
  numbers: 'Числа на картинці',
  lookAlike: 'На цьому полі деякі плитки картинки схожі між собою, тому числа лишаються.',
  goal: (picture) => `Складена картинка: ${picture}`,
  opening: 'Відкриваємо картинку…',
  inAlbum: 'Ваша картинка вже в альбомі.',
  faults: {
    empty: (file) => `Файл «${file}» порожній. Виберіть іншу картинку.`,
    unreadable: (file) =>
      `«${file}» — це папка або файл, який не вдається прочитати. Виберіть файл із картинкою.`,
    heic: (file) =>
      `Файл «${file}» має формат HEIC, якого Fifteen не відкриває. Збережіть його як JPEG і спробуйте знову.`,
    otherFormat: (file) => `«${file}» — не картинка у форматі JPEG, PNG, WebP, GIF чи AVIF.`,
    damaged: (file) => `Файл «${file}» пошкоджений або неповний. Виберіть іншу картинку.`,
    undecodable: (file) => `Не вдалося прочитати файл «${file}». Збережіть його як JPEG і спробуйте знову.`,
    tooManyBytes: (file) => `Файл «${file}» більший за ${MAX_MEGABYTES} МБ. Виберіть меншу картинку.`,
    tooManyPixels: (file) => `Картинка «${file}» має понад ${MAX_MEGAPIXELS} Мп. Виберіть меншу.`,
    tooMany: (file) =>
      `«${file}» не вміщується: в альбомі може бути ${MAX_PHOTOS} фото. Спершу видаліть одне.`,
    notSaved: (file) =>
      `Не вдалося зберегти копію файлу «${file}». Можливо, диск заповнений або захищений від запису.`,
  },
  notAdded: (amount, names) => `Не додано файли (${numeral(amount)}): ${names}.`,
  ownLost: 'Вашого фото вже немає в альбомі або воно пошкоджене, тож на плитках числа.',
  unknown: 'Вибраної картинки в цій версії немає, тому на плитках числа.',
  photo: (number) => `Фото ${number}`,
};
