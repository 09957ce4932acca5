import { MAX_MEGABYTES, MAX_MEGAPIXELS, MAX_PHOTOS } from '../../pictures.ts';
import type * as en from '../en/pictures.ts';
import { numeral } from './count.ts';

export const pictures: typeof en.pictures = {
  title: 'Картинка',
  names: {
    numbers: 'Числа',
    balloons: 'Шары',
    reef: 'Риф',
    space: 'Космос',
    cat: 'Кот',
    garden: 'Сад',
    farm: 'Ферма',
    dinosaur: 'Динозавр',
    train: 'Поезд',
    jungle: 'Джунгли',
    winter: 'Зима',
    lighthouse: 'Маяк',
    castle: 'Замок',
  },
  own: 'Ваше фото',
  numbers: 'Числа на картинке',
  lookAlike: 'На этом поле некоторые плитки картинки похожи друг на друга, поэтому числа остаются.',
  goal: (picture) => `Собранная картинка: ${picture}`,
  opening: 'Открываем картинку…',
  inAlbum: 'Ваша картинка уже в альбоме.',
  faults: {
    empty: (file) => `Файл «${file}» пуст. Выберите другую картинку.`,
    unreadable: (file) =>
      `«${file}» — это папка или файл, который не удаётся прочитать. Выберите файл с картинкой.`,
    heic: (file) =>
      `Файл «${file}» в формате HEIC, который Fifteen не открывает. Сохраните его как JPEG и попробуйте снова.`,
    otherFormat: (file) => `«${file}» — не картинка в формате JPEG, PNG, WebP, GIF или AVIF.`,
    damaged: (file) => `Файл «${file}» повреждён или записан не до конца. Выберите другую картинку.`,
    undecodable: (file) => `Не удалось прочитать файл «${file}». Сохраните его как JPEG и попробуйте снова.`,
    tooManyBytes: (file) => `Файл «${file}» больше ${MAX_MEGABYTES} МБ. Выберите картинку поменьше.`,
    tooManyPixels: (file) => `В картинке «${file}» больше ${MAX_MEGAPIXELS} Мп. Выберите картинку поменьше.`,
    tooMany: (file) =>
      `«${file}» не помещается: в альбоме может быть ${MAX_PHOTOS} фото. Сначала удалите одно.`,
    notSaved: (file) =>
      `Не удалось сохранить копию файла «${file}». Возможно, диск заполнен или защищён от записи.`,
  },
  notAdded: (amount, names) => `Не добавлены файлы (${numeral(amount)}): ${names}.`,
  ownLost: 'Вашего фото уже нет в альбоме или оно повреждено, поэтому на плитках числа.',
  unknown: 'Выбранной картинки нет в этой версии, поэтому на плитках числа.',
  photo: (number) => `Фото ${number}`,
};
