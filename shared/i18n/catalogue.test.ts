import { describe, expect, test } from 'vitest';
import { loadCatalogue } from './catalogue.ts';
import { en } from './en/catalogue.ts';
import { Formats } from './format.ts';
import { LANGUAGES } from './languages.ts';

const MARKS = / \(&.\)|[&…]/g;
const COUNTS = [1, 2, 5, 11, 21];

/** Every message by its dotted path. */
function flatten(group, prefix = '') {
  return Object.entries(group).flatMap(([key, value]) =>
    typeof value === 'object' ? flatten(value, `${prefix}${key}.`) : [[prefix + key, value]],
  );
}

const english = new Map(flatten(en));

function say(message, values) {
  return typeof message === 'string' ? message : message(...values);
}

function suits(message, values) {
  try {
    return !/undefined|NaN/.test(say(message, values));
  } catch {
    return false;
  }
}

/** This has the fields of every fault in a board's text. */
function faultWith(number) {
  const counts =
    'limit width height found missing row column expected tile highest position made seed text move';
  return {
    ...Object.fromEntries(counts.split(' ').map((field) => [field, number])),
    size: { width: number, height: number },
    swap: [number, number],
    direction: 'U',
    about: number < 50 ? 'moves' : 'lines',
  };
}

/** Numbers suit every parameter but a fault, a direction and a list, which the English message gives away. */
function valuesFor(path, number = (place) => 37 + place) {
  const message = english.get(path);
  if (typeof message === 'string') return [];
  if (path.startsWith('boardText.')) return [faultWith(number(0))];
  const numbers = Array.from({ length: message.length }, (_, place) => number(place));
  const others = numbers.flatMap((_, place) => [numbers.with(place, 'U'), numbers.with(place, [3, 4])]);
  return [numbers, ...others].find((values) => suits(message, values));
}

function changed(value) {
  if (value === 'U') return 'L';
  if (value.swap) return faultWith(value.tile + 20);
  return Array.isArray(value) ? [7, 8] : value + 20;
}

/** Names, keys and units that every language writes as English does. */
const NAMES =
  /\b(Fifteen|Super15|slidysim|Speedsliding Atlas|csTimer|DNF|Windows|Excel|Ctrl|Shift|Enter|Home|End|Esc|WASD|OK|MIT|DOS|UTF|CSV|JPEG|PNG|WebP|GIF|AVIF|HEIC|res\.txt|board)\b/g;
const ALSO_GERMAN =
  /\b(Pause|Puzzle|Tic-Tac-Toe|Version|Album|Panda|Zoom|Animation|Normal|Name|Position|Unicode)\b/g;

describe.each(LANGUAGES)('%s', async (language) => {
  const text = await loadCatalogue(language);
  const messages = flatten(text);

  test('has the messages of English, with the same parameters', () => {
    const shape = ([path, message]) => `${path}: ${typeof message === 'string' ? 'text' : message.length}`;
    expect(messages.map(shape).toSorted()).toEqual([...english].map(shape).toSorted());
  });

  test('every message says something, and uses each of its parameters', () => {
    for (const [path, message] of messages) {
      const values = valuesFor(path);
      const said = say(message, values);
      expect(said, path).toMatch(/^\S(.*\S)?$/s);
      expect(said, path).not.toMatch(/undefined|NaN|#|\$\{| {2}/);
      for (const [place, value] of values.entries())
        expect(say(message, values.with(place, changed(value))), `${path}, parameter ${place}`).not.toBe(
          said,
        );
    }
  });

  test('each menu opens with a Latin letter of its own', () => {
    const { file, game, help } = text.menus;
    const letters = [file, game, help].map((label) => /&([A-Z])/.exec(label)[1].toLowerCase());
    expect(new Set(letters).size).toBe(3);
  });

  test('Undo and Cancel are different words', () => {
    expect(text.commands.undo).not.toBe(text.shell.cancel);
  });

  test('each button that practises a position uses the same word', () => {
    expect(text.coaching.practise('7')).toBe(`${text.practice.title}: 7`);
    expect(text.review.practise.toLowerCase()).toContain(text.practice.title.toLowerCase());
  });

  test('text that names a menu item or a button matches it', () => {
    const inFile = (command) => `${text.menus.file} > ${text.commands[command]}`.replace(MARKS, '');
    expect(text.openBoard.textKept).toContain(inFile('openBoard'));
    expect(text.invitation.howToPlay).toContain(inFile('openBoard'));
    expect(text.storageNotices.damaged.settings).toContain(inFile('settings'));
    expect(text.sharing.ghostByCopy).toContain(text.sharing.copy);
    expect(text.win.nameEmpty(text.shell.cancel)).toContain(text.shell.cancel);
  });
});

test.each(LANGUAGES.filter((language) => language !== 'en'))(
  'no %s message is left in English',
  async (language) => {
    for (const [path, message] of flatten(await loadCatalogue(language))) {
      const values = valuesFor(path);
      const said = say(message, values);
      if (language === 'de' && said !== say(english.get(path), values)) continue;
      const rest = said.replace(NAMES, '');
      expect(language === 'de' ? rest.replace(ALSO_GERMAN, '') : rest, path).not.toMatch(/[a-z]{2}/i);
    }
  },
);

/** The word for moves after each of COUNTS: plainly, and after the words that govern another case. */
test.each([
  ['en', 'move moves moves moves moves', [], ''],
  ['uk', 'хід ходи ходів ходів хід', ['до', 'з', 'близько'], 'ходу ходів ходів ходів ходу'],
  ['ru', 'ход хода ходов ходов ход', ['до', 'из', 'около', 'менее'], 'хода ходов ходов ходов хода'],
  ['de', 'Zug Züge Züge Züge Züge', ['in', 'von', 'nach'], 'Zug Zügen Zügen Zügen Zügen'],
])('every count of moves in %s has the right form', async (language, plain, governing, governed) => {
  const messages = flatten(await loadCatalogue(language));
  for (const [index, count] of COUNTS.entries()) {
    const counted = new RegExp(`(?:^|(\\S+) )${count} ((?:move|хід|ход|Zug|Züg)\\p{L}*)`, 'gu');
    const found = messages.flatMap(([path, message]) =>
      [
        ...say(
          message,
          valuesFor(path, () => count),
        ).matchAll(counted),
      ].map((match) => [path, ...match]),
    );
    expect(found.length).toBeGreaterThan(30);
    for (const [path, , before, word] of found) {
      const forms = governing.includes(before?.toLowerCase()) ? governed : plain;
      expect(word, `${path} with ${count}`).toBe(forms.split(' ')[index]);
    }
  }
});

const OTHER_COUNTS = {
  remain: (text, count) => text.coach.remainShortest(count),

  cells: (text, count) => text.boardText['ragged-row']({ row: 3, found: count, expected: 4 }),
  characters: (text, count) => text.boardText['too-long']({ limit: count }),
  wins: (text, count) => text.progress.overWins(count),
  practice: (text, count) => text.progress.outcomes.practice(count),
  imported: (text, count) => text.importing.done(count),
  missing: (text, count) => text.importing.missing(count),
  rejected: (text, count) => text.importing.rejected(count, 7),
};

// oxfmt-ignore
test.each([
  ['en', 'remain', '1 move remains|2 moves remain|5 moves remain|11 moves remain|21 moves remain'],
  ['en', 'imported', '1 result.|2 results|5 results|11 results|21 results'],
  ['en', 'rejected', 'Line 7 is|2 lines are|5 lines are|11 lines are|21 lines are'],
  ['uk', 'remain', 'лишився 1|лишилося 2|лишилося 5|лишилося 11|лишився 21'],
  ['uk', 'cells', '1 клітинка|2 клітинки|5 клітинок|11 клітинок|21 клітинка'],
  ['uk', 'characters', '1 символ.|2 символи|5 символів|11 символів|21 символ.'],
  ['uk', 'wins', '1 рейтингову перемогу|2 рейтингові перемоги|5 рейтингових перемог|11 рейтингових перемог|21 рейтингову перемогу'],
  ['uk', 'practice', '1 тренування|2 тренування|5 тренувань|11 тренувань|21 тренування'],
  ['uk', 'imported', '1 результат.|2 результати|5 результатів|11 результатів|21 результат.'],
  ['uk', 'missing', '1 результату|2 результатів|5 результатів|11 результатів|21 результату'],
  ['uk', 'rejected', 'Рядок 7|2 рядки|5 рядків|11 рядків|21 рядок'],
  ['ru', 'remain', 'остался 1|осталось 2|осталось 5|осталось 11|остался 21'],
  ['ru', 'cells', '1 клетка|2 клетки|5 клеток|11 клеток|21 клетка'],
  ['ru', 'characters', '1 символа|2 символов|5 символов|11 символов|21 символа'],
  ['ru', 'wins', '1 рейтинговую победу|2 рейтинговые победы|5 рейтинговых побед|11 рейтинговых побед|21 рейтинговую победу'],
  ['ru', 'practice', '1 тренировка|2 тренировки|5 тренировок|11 тренировок|21 тренировка'],
  ['ru', 'imported', 'ан 1 результат.|ано 2 результата|ано 5 результатов|ано 11 результатов|ан 21 результат.'],
  ['ru', 'missing', '1 результата|2 результатов|5 результатов|11 результатов|21 результата'],
  ['ru', 'rejected', 'Строка 7|пропущены 2 строки|пропущено 5 строк |пропущено 11 строк |пропущена 21 строка'],
  ['de', 'cells', '1 Feld |2 Felder|5 Felder|11 Felder|21 Felder'],
  ['de', 'wins', '1 gewerteten Sieg|2 gewerteten Siegen|5 gewerteten Siegen|11 gewerteten Siegen|21 gewerteten Siegen'],
  ['de', 'missing', '1 Ergebnis fehlt|2 Ergebnisse fehlen|5 Ergebnisse fehlen|11 Ergebnisse fehlen|21 Ergebnisse fehlen'],
  ['de', 'rejected', 'Zeile 7 ist|2 Zeilen sind|5 Zeilen sind|11 Zeilen sind|21 Zeilen sind'],
])('%s counts in “%s” with 1, 2, 5, 11 and 21', async (language, sentence, phrases) => {
  const text = await loadCatalogue(language);
  expect(COUNTS.map((count) => OTHER_COUNTS[sentence](text, count))).toEqual(
    phrases.split('|').map((phrase) => expect.stringContaining(phrase)),
  );
});

test.each(['en-US', 'en-IN', 'de-DE', 'de-CH', 'ru-RU', 'uk-UA'])(
  'sentences write a large number as the tables of %s do',
  async (locale) => {
    const text = await loadCatalogue(locale.slice(0, 2), locale);
    const large = 1_234_567;
    const sentences = [
      text.win.result(large, '01:00'),
      text.progress.played(large),
      text.storageNotices.scoresRestored(large),
      text.storageNotices.linesSkipped(large),
      text.importing.damagedParts(large),
      text.players.removeBody(large, 30),
      text.removals.removeSolve(large),
      text.openBoard.tally(large, large),
      text.challenge.ghostAt(large, large),
      text.pictures.notAdded(large, 'a.png'),
      text.speed.reviewSolve(large),
      text.speed.solveCount(large),
      text.offers.streakDay(large),
      text.boardText['wrong-count']({ ...faultWith(4), found: large }),
      text.boardText['stuck-solution']({ ...faultWith(4), position: large }),
    ];
    for (const sentence of sentences) {
      expect(sentence).toContain(new Formats(locale).number(large));
      expect(sentence).not.toContain(String(large));
    }
  },
);
