import { expect, test } from 'vitest';
import { boardText } from '../i18n/en/board-text.ts';
import { DIRECTIONS, isSolved, OPPOSITE, rowsOf, slide, solvedBoard, takenBack } from '../puzzle/board.ts';
import { formatBoard, formatMoves } from '../puzzle/notation.ts';
import { seededRandom } from '../random.ts';
import { describeTextFault } from './describe.ts';
import { readOpenedText } from './read.ts';

const FOUR = { width: 4, height: 4 };
const RUNS = Number(process.env.DRESSED_RUNS ?? 400);
const SEED = Number(process.env.DRESSED_SEED ?? 1);
const WORDS =
  'left right up down Left Up row half the last a lucky dull slow corner then red rest 1 2 14'.split(' ');
const NUMBERINGS = [
  'N.',
  'N)',
  '(N)',
  '[N]',
  '#N',
  'N:',
  'No. N',
  'Scramble N:',
  'N. 1N.34  ',
  'N. (9.87)',
  '-',
];

/** Makes texts as people write them, each with the boards or solves that it means. */
class Writer {
  constructor(seed) {
    this.random = seededRandom(seed);
  }

  pick = (...options) => options[this.random(options.length)];
  some = (least, most, make) =>
    Array.from({ length: least + this.random(most - least + 1) }, (_, at) => make(at));
  words = () => [this.pick(...WORDS.slice(0, -3)), ...this.some(0, 3, () => this.pick(...WORDS))].join(' ');
  comment = () =>
    this.pick(
      '',
      '',
      ` // ${this.words()}`,
      ` # ${this.words()}`,
      ` (${this.words()})`,
      ` [${this.words()}]`,
    );

  /** A walk that never comes back to the solved board. */
  game() {
    let board = solvedBoard(FOUR);
    const scramble = [];
    for (const length = 8 + this.random(90); scramble.length < length;) {
      const direction = DIRECTIONS[this.random(4)];
      const next = slide(board, direction);
      if (!next || isSolved(next) || direction === OPPOSITE[scramble.at(-1)]) continue;
      scramble.push(direction);
      board = next;
    }
    return { board, scramble };
  }

  spell(moves, between = this.pick(' ', ' ', '')) {
    return formatMoves(moves).match(/\D\d?/g).join(between);
  }

  board() {
    const { board } = this.game();
    const rows = rowsOf(board).map((row) => row.join(' '));
    const comment = this.comment();
    const heading = this.pick('', 'Board: ', `${this.words()}:\n`);
    const text = this.pick(formatBoard(board), rows.join('\n'), `4x4:${board.tiles.join()}`) + comment;
    return { text: heading + text, meant: [{ board }] };
  }

  scramble() {
    const { board, scramble } = this.game();
    const heading = this.pick('', 'Scramble: ', `${this.words()}: `, `${this.words()}\n`);
    const letters = this.spell(scramble);
    const arrows = letters.replace(/[UDLR]/g, (letter) => '↑↓←→'['UDLR'.indexOf(letter)]);
    return {
      text: heading + this.pick(letters, letters, letters.toLowerCase(), arrows) + this.comment(),
      meant: [{ board }],
    };
  }

  'mixed scramble'() {
    const { board, scramble } = this.game();
    const letterOrArrow = (letter) => this.pick(letter, letter, '↑↓←→'['UDLR'.indexOf(letter)]);
    return {
      text: this.spell(scramble).replace(/[UDLR]/g, letterOrArrow) + this.comment(),
      meant: [{ board }],
    };
  }

  'scramble with moves in its comment'() {
    const { board, scramble } = this.game();
    const moves = this.some(1, 3, () => this.pick('L', 'U', 'R', 'D', 'L2', 'U2')).join(' ');
    const comment = `${this.pick('//', '#')} ${this.words()} ${moves} ${this.pick('', 'trick', 'is slow')}`;
    return { text: `${this.spell(scramble)} ${comment}`, meant: [{ board }] };
  }

  solve() {
    const { board, scramble } = this.game();
    const moves = takenBack(scramble);
    const cuts = [...new Set([0, ...this.some(0, 3, () => this.random(moves.length))])].toSorted(
      (a, b) => a - b,
    );
    const label = this.pick(
      () => '',
      (at) => `Row ${at + 1}: `,
      () => `${this.words()}: `,
    );
    const stages = cuts.map(
      (cut, at) => label(at) + this.spell(moves.slice(cut, cuts[at + 1])) + this.comment(),
    );
    const start = this.pick(
      formatBoard(board),
      `Scramble: ${formatBoard(board)}`,
      `Scramble: ${this.spell(scramble)}`,
    );
    const count = this.pick('', ` [${moves.length}]`, ` (${moves.length} moves)`);
    const text = `${start}\n${this.pick('', 'Solution: ', 'Solution:\n')}${stages.join('\n')}${count}`;
    return { text, meant: [{ board, moves }] };
  }

  list() {
    const games = this.some(2, 12, () => this.game());
    const numbering = this.pick(...NUMBERINGS);
    const write = this.pick(
      ({ scramble }) => this.spell(scramble, ' '),
      ({ board }) => formatBoard(board),
    );
    const lines = games.map(
      (game, at) => `${numbering.replaceAll(/N\b|N(?=\.)/g, at + 1)} ${write(game)}${this.comment()}`,
    );
    return {
      text: this.pick('', 'Time List:\n', `${this.words()}\n\n`) + lines.join(this.pick('\n', '\n\n')),
      meant: games.map(({ board }) => ({ board })),
    };
  }

  /** Mail wraps at spaces, and cuts only a word that is longer than the line. */
  mail(text) {
    const width = this.pick(1000, 76, 8 + this.random(72), 8 + this.random(72));
    const line = new RegExp(`(\\S.{0,${width - 1}})(?: +|$)|(.{${width}})`, 'g');
    const lines = text.split('\n').flatMap((each) => each.match(line)?.map((part) => part.trimEnd()) ?? '');
    const quote = this.pick('', '', '> ', '> > ');
    return lines.map((each) => quote + each).join(this.pick('\n', '\r\n'));
  }
}

function judge({ ok, value, fault }, meant) {
  const same = (reading, { board, moves }) =>
    formatBoard(reading.board) === formatBoard(board) &&
    (!moves || reading.solve?.moves.join() === moves.join());
  const readings = ok ? [value] : (fault.candidates ?? []);
  if (meant.every((each) => readings.some((reading) => same(reading, each)))) return 'right';
  const isTold = ok ? value.flaw : fault.kind !== 'ambiguous' || fault.badEntries.length > 0;
  const areMeant = readings.every((reading) => meant.some(({ board }) => same(reading, { board })));
  return isTold && areMeant && describeTextFault(fault ?? value.flaw, boardText) ? 'told' : 'wrong';
}

test.each(['board', 'scramble', 'mixed scramble', 'scramble with moves in its comment', 'solve', 'list'])(
  'a dressed %s reads as the clean one, and never as another',
  (kind) => {
    const texts = { right: [], told: [], wrong: [] };
    const writer = new Writer(SEED);
    for (let run = 0; run < RUNS; run++) {
      const { text, meant } = writer[kind]();
      const mailed = writer.mail(text);
      texts[judge(readOpenedText(mailed, FOUR), meant)].push(mailed);
    }
    if (process.env.DRESSED_RUNS) console.log(kind, texts.right.length, 'right,', texts.told.length, 'told');
    expect(texts.wrong).toEqual([]);
    expect(texts.right.length / RUNS).toBeGreaterThanOrEqual(0.95);
  },
);

test('a mutated text gives a board that can be played, or a worded fault', () => {
  const writer = new Writer(SEED);
  const scraps = [
    ...Array.from('RDLU019 \n\t,;/|[](){}"#:=.-→\ud800'),
    '//',
    'Solution:',
    'Scramble;Time\n',
    '"session1":',
    '3x3',
    '0x0',
  ];
  for (let run = 0; run < 3 * RUNS; run++) {
    const text = writer
      .some(1, 6, () => writer.pick(...scraps))
      .reduce(
        (result, scrap) => {
          const at = writer.random(result.length + 1);
          return result.slice(0, at) + scrap + result.slice(at + writer.random(4));
        },
        writer[writer.pick('board', 'scramble', 'solve', 'list')]().text,
      );
    const { value, fault } = readOpenedText(text, {
      width: 2 + writer.random(4),
      height: 2 + writer.random(4),
    });
    if (value) expect(isSolved(value.board), text).toBe(false);
    const faults = [fault, value?.flaw, ...(fault?.badEntries ?? []).map((entry) => entry.fault)].filter(
      Boolean,
    );
    for (const each of faults)
      expect(describeTextFault(each, boardText), text).not.toMatch(/undefined|NaN|^$/);
  }
});
