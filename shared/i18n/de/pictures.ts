import { MAX_MEGABYTES, MAX_MEGAPIXELS, MAX_PHOTOS } from '../../pictures.ts';
import type * as en from '../en/pictures.ts';
import { numeral } from './count.ts';

export const pictures: typeof en.pictures = {
  title: 'Bild',
  names: {
    numbers: 'Zahlen',
    balloons: 'Ballons',
    reef: 'Riff',
    space: 'Weltall',
    cat: 'Katze',
    garden: 'Garten',
    farm: 'Bauernhof',
    dinosaur: 'Dino',
    train: 'Eisenbahn',
    jungle: 'Dschungel',
    winter: 'Schnee',
    lighthouse: 'Leuchtturm',
    castle: 'Burg',
  },
  own: 'Dein Foto',
  numbers: 'Zahlen auf dem Bild',
  lookAlike:
    'Auf diesem Brett sehen sich einige Steine des Bildes ähnlich, darum bleiben die Zahlen sichtbar.',
  goal: (picture) => `Das fertige Bild: ${picture}`,
  opening: 'Bild wird geöffnet…',
  inAlbum: 'Dein Bild ist im Album.',
  faults: {
    empty: (file) => `„${file}“ ist leer. Wähle ein anderes Bild.`,
    unreadable: (file) =>
      `„${file}“ ist ein Ordner oder eine Datei, die sich nicht lesen lässt. Wähle eine Bilddatei.`,
    heic: (file) =>
      `„${file}“ ist ein HEIC-Bild, das Fifteen nicht öffnen kann. Speichere es als JPEG und versuche es erneut.`,
    otherFormat: (file) => `„${file}“ ist kein Bild im Format JPEG, PNG, WebP, GIF oder AVIF.`,
    damaged: (file) => `„${file}“ ist beschädigt oder unvollständig. Wähle ein anderes Bild.`,
    undecodable: (file) =>
      `„${file}“ ließ sich nicht lesen. Speichere das Bild als JPEG und versuche es erneut.`,
    tooManyBytes: (file) => `„${file}“ ist größer als ${MAX_MEGABYTES} MB. Wähle ein kleineres Bild.`,
    tooManyPixels: (file) => `„${file}“ hat mehr als ${MAX_MEGAPIXELS} Megapixel. Wähle ein kleineres Bild.`,
    tooMany: (file) =>
      `„${file}“ passt nicht mehr: Das Album fasst ${MAX_PHOTOS} Fotos. Entferne zuerst eines.`,
    notSaved: (file) =>
      `Die Kopie von „${file}“ ließ sich nicht speichern. Vielleicht ist der Datenträger voll oder schreibgeschützt.`,
  },
  notAdded: (amount, names) => `Nicht hinzugefügte Dateien (${numeral(amount)}): ${names}.`,
  ownLost: 'Dein Foto ist nicht mehr im Album oder beschädigt, daher zeigen die Steine Zahlen.',
  unknown: 'Das gewählte Bild gibt es in dieser Version nicht, darum zeigen die Steine Zahlen.',
  photo: (number) => `Foto ${number}`,
};
