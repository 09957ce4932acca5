import fc from 'fast-check';
import { deflate } from 'pako';
import { describe, expect, test } from 'vitest';
import { boardText } from '../i18n/en/board-text.ts';
import { DIRECTIONS, isSolved, OPPOSITE, slide, slideAll, solvedBoard, takenBack } from '../puzzle/board.ts';
import { formatBoard, formatMoves } from '../puzzle/notation.ts';
import { seededRandom } from '../random.ts';
import { describeTextFault } from './describe.ts';
import { MAX_TEXT_LENGTH } from './normalise.ts';
import { readBoardText, readOpenedText } from './read.ts';

const FOUR = { width: 4, height: 4 };
const BOARD = '1 2 3/4 0 5/7 8 6';
const read = (text, size = FOUR) => readOpenedText(text, size);
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 32, numRuns: 150 });

const pack = (text) => Buffer.from(deflate(text)).toString('base64');
const linkTo = (items) =>
  `https://slidysim.github.io/replay?r=${encodeURIComponent(pack(JSON.stringify(items)))}`;
const ranked = (text, { width, height } = FOUR, gameMode = 'Standard') =>
  linkTo([
    { gameMode, nameFilter: 'Ann' },
    pack(text),
    {},
    5000,
    width,
    height,
    '<b>Ann</b>',
    -1,
    'alpha',
    false,
  ]);

/** A random walk that never comes back to the solved board, and the way back. */
function solveOf(size, seed) {
  const random = seededRandom(seed);
  let board = solvedBoard(size);
  const scramble = [];
  while (scramble.length < 3 * size.width ** 2 * size.height) {
    const direction = DIRECTIONS[random(4)];
    const next = slide(board, direction);
    if (!next || isSolved(next) || direction === OPPOSITE[scramble.at(-1)]) continue;
    scramble.push(direction);
    board = next;
  }
  const moves = takenBack(scramble);
  let clock = 0;
  return { board, scramble, moves, timesMs: moves.map((_, at) => (clock += at && 1 + random(300))) };
}

const side = fc.integer({ min: 3, max: 6 });
const solves = fc
  .tuple(side, side, fc.nat())
  .map(([width, height, seed]) => solveOf({ width, height }, seed));
const links = fc.constantFrom(
  ({ board, moves, timesMs }) => linkTo([formatMoves(moves), 5000, formatBoard(board), timesMs]),
  ({ board, moves, timesMs }) =>
    ranked(`${formatMoves(moves)};9.1;${moves.length};5.0;-1;[${timesMs}]`, board),
);
const wrap = (text, width, between) => text.match(new RegExp(`.{1,${width}}`, 'g')).join(between);
const pastings = fc.constantFrom(
  (link) => link,
  (link) => `[10:32] Ann: new best ${link} what do you think?`,
  (link) => `See <${link}>.`,
  (link) => `[${link.slice(0, 50)}…](${link})`,
  (link) => `${wrap(link, 72, '\r\n')}\r\n\r\nAnn`,
  (link) => `> ${wrap(link, 60, '\n> ')}`,
  (link) => wrap(link.replace('=', '=3D'), 75, '=\n'),
  (link) => `${link.replace('?', '?ref=chat&amp;')}&speed=2#top`,
  (link) => link.replace('https://', ''),
  (link) => decodeURIComponent(link),
  (link) => `https://mail.example/?url=${encodeURIComponent(link)}&data=05`,
);

describe('a replay link', () => {
  test('gives its board, moves and times, however it is pasted', () => {
    check(solves, links, pastings, (solve, write, paste) => {
      const { board, moves, timesMs } = solve;
      const text = paste(write(solve));
      expect(read(text).value).toEqual({ board, solve: { moves, timesMs, leftOut: 0 } });
      expect(readBoardText(text, FOUR).value.board).toEqual(board);
    });
  });

  test('says so when it is cut anywhere in its data', () => {
    check(solves, links, fc.nat(), (solve, write, cut) => {
      const [head, data] = write(solve).replaceAll('%3D', '').split('=');
      expect(read(`${head}=${data.slice(0, cut % (data.length - 3))}`).fault).toEqual({
        kind: 'damaged-link',
      });
    });
  });

  test('with one character changed is damaged, or gives the same solve', () => {
    const { board, moves, timesMs } = solveOf({ width: 3, height: 3 }, 1);
    const link = ranked(`${formatMoves(moves)};9.1;${moves.length};5.0;-1;[${timesMs.join()}]`, board);
    for (let at = link.indexOf('=') + 1; at < link.length; at++) {
      const changed = read(link.slice(0, at) + (link[at] === 'A' ? 'B' : 'A') + link.slice(at + 1));
      expect([read(link), { ok: false, fault: { kind: 'damaged-link' } }]).toContainEqual(changed);
    }
  });

  test('with any items gives a true solve or a worded fault, and shows none of them', () => {
    const item = fc.oneof(
      fc.jsonValue(),
      fc.constantFrom('LU', 'U<b>', BOARD, '<b>/1', 3, [0, 5], pack('LU;<b>')),
    );
    check(fc.array(item, { maxLength: 12, size: 'max' }), (items) => {
      const { value, fault } = read(linkTo(items));
      if (value?.solve) expect(isSolved(slideAll(value.board, value.solve.moves))).toBe(true);
      else expect(describeTextFault(fault ?? value.flaw, boardText)).not.toMatch(/undefined|NaN|</);
    });
  });

  test.each([
    ['relay-link', ranked('LU,UL;1,1;2,2;2,2;-1;[0,5;0,5]')],
    ['relay-link', ranked('LU', FOUR, '2-N relay')],
    ['empty-link', ranked(';1.5;30;20')],
    ['several-links', `${ranked('LU')} ${linkTo(['UL', 1000])}`],
    ['bad-size', ranked('L15U15', { width: 16, height: 16 })],
    ['huge-link', linkTo(['RL'.repeat(20 * MAX_TEXT_LENGTH), 1000])],
    ['huge-link', ranked('RL'.repeat(20 * MAX_TEXT_LENGTH))],
  ])('is refused as %s', (kind, link) => {
    expect(read(link).fault.kind).toBe(kind);
  });

  test('keeps its mean pace when its times are missing or do not fit', () => {
    for (const times of [-1, [0], [9, 5], [0, 'x']])
      expect(read(linkTo(['LU', 4000, BOARD, times])).value.solve).toEqual({
        moves: ['L', 'U'],
        leftOut: 0,
        moveMs: 500,
      });
  });

  test('has its clock start at the first move', () => {
    expect(read(linkTo(['LUD', 4000, BOARD, [70, 100, 900]])).value.solve.timesMs).toEqual([0, 30]);
  });

  test('and a faulty board beside it are both shown', () => {
    const { candidates, badEntries } = read(`1 2 3/4 0 5/7 8 8\n${ranked('UL')}`).fault;
    expect(candidates).toHaveLength(1);
    expect(badEntries).toMatchObject([{ fault: { kind: 'doubled-tile' } }]);
  });

  test('beside another board is a choice, and --board keeps to that board', () => {
    const text = `${BOARD}\n${ranked('UL')}`;
    expect(read(text).fault.candidates).toHaveLength(2);
    expect(formatBoard(readBoardText(text, FOUR).value.board)).toBe(BOARD);
  });
});

describe('a solution', () => {
  test('is found beside its board, its scramble or its size', () => {
    const forms = fc.constantFrom(
      ({ board }, moves) => `${formatBoard(board)}\n${moves}`,
      ({ board }, moves) => `${formatBoard(board)} ${moves}`,
      ({ board }, moves) => `Solution: ${moves}\nScramble: ${formatBoard(board)}`,
      ({ board, moves }) => `${formatBoard(board)}\n${formatMoves(moves.map((move) => OPPOSITE[move]))}`,
      ({ board, scramble }, moves) =>
        `${board.width}x${board.height} scramble: ${formatMoves(scramble)}\nSolution: ${moves}`,
      ({ board, scramble }, moves) => `${board.width}x${board.height}\n${formatMoves(scramble)}\n${moves}`,
      ({ board }, moves) => `Scramble: ${formatBoard(board)}, solution: ${moves}`,
      ({ board }, moves) => `${board.width}x${board.height} solution:\n${moves}`,
    );
    check(solves, forms, (solve, write) => {
      const { board, moves } = solve;
      expect(read(write(solve, formatMoves(moves))).value).toEqual({ board, solve: { moves, leftOut: 0 } });
    });
  });

  test.each([3, 4, 5, 7])('of %i a side is found by its moves alone', (width) => {
    const { board, moves } = solveOf({ width, height: width }, 2);
    const { value, fault } = read(formatMoves(moves));
    expect(value ?? fault.candidates.find(({ solve }) => solve)).toMatchObject({ board, solve: { moves } });
  });

  test('that is also a scramble is offered after it', () => {
    const { about, candidates } = read('DRUL').fault;
    expect(about).toBe('moves');
    expect(candidates).toEqual([readBoardText('DRUL', FOUR).value, read('Solution: DRUL').value]);
  });

  test.each([
    'R2 D3',
    'Scramble: DRUL',
    'My scramble\nDRUL',
    '1. 9.87 D R U L',
    'R2 D3 L\n\nL R2',
    'L4 U',
    `${BOARD}\nDL`,
  ])('is not seen in %j', (text) => {
    expect(read(text)).toEqual(readBoardText(text, FOUR));
  });

  test.each([
    [`${BOARD}\nL U R2`, { solve: { moves: ['L', 'U'], leftOut: 2 } }],
    [`${BOARD}\nSolution: L`, { flaw: { kind: 'short-solution', made: 1 } }],
    [`${BOARD}\nSolution: U L2`, { flaw: { kind: 'stuck-solution', position: 2, move: 'L2' } }],
    [`${BOARD}\nSolution: L Q3 U`, { flaw: { kind: 'not-a-move' } }],
    ['Scramble: R2 D3\nSolution: U3 L', { flaw: { kind: 'short-solution', made: 4 } }],
  ])('%j leaves the board playable, and says what became of the moves', (text, reading) => {
    expect(read(text).value).toMatchObject(reading);
  });
});
