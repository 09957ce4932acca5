import { expect, test } from 'vitest';
import { formatBoard } from '../puzzle/notation.ts';
import { readBoardText, readOpenedText } from './read.ts';

const FOUR = { width: 4, height: 4 };
const A = '5 1 2 4/13 6 3 8/0 9 7 11/14 15 10 12';
const B = '0 1 2 3/9 5 6 4/13 10 7 8/14 11 15 12';
const TO_A = 'D R3 U L2 D3 R2 U2';
const TO_B = 'R D2 R2 U2 L3 D3 R3';
const FROM_A = 'D2L2U3R2DL3U';
const FROM_B = 'L3U3R3D2L2U2L';
const EIGHT = 'D2 R2 U L2 D R2 U L2 D R U2 R D2 L2';

const named = ({ board, solve, flaw }) =>
  [formatBoard(board), solve && `in ${solve.moves.length}`, flaw?.kind].filter(Boolean).join(' ');

/** Lists every reading and every fault that the player is shown. */
function shown(text) {
  const { value, fault } = readOpenedText(text, FOUR);
  if (value) return [named(value)];
  if (!fault.badEntries) return [fault.kind];
  return [
    ...(fault.candidates ?? []).map(named),
    ...fault.badEntries.map((bad) => `${bad.label} ${bad.fault.kind}`),
  ];
}

const exported = (...sessions) =>
  JSON.stringify({
    ...Object.fromEntries(
      sessions.map(([, scramble], at) => [`session${at + 1}`, [[[-1, 9870], scramble, 'left', 1]]]),
    ),
    properties: {
      sessionData: JSON.stringify(
        Object.fromEntries(sessions.map(([scrType], at) => [at + 1, { opt: { scrType } }])),
      ),
    },
  });

test.each(
  [
    [`1. ${TO_A}\n2. R4\n3. ${TO_B}`, [A, B, '2. illegal-move']],
    [`1. 9.87 ${TO_A}\n2. 8.00\n3. 7.00 ${TO_B}`, [A, B, '2. 8.00 no-board']],
    ['1. R4\n2. R D Q', ['1. illegal-move', '2. not-a-move']],
    [`${TO_A}\nR D4\n${TO_B}`, [A, B, 'R D4 illegal-move']],
    [`${A}\n${B.replace('15', '14')}`, [A, '0 1 2 3 9 5 6 4… doubled-tile']],
    [`Best solution so far\n1. ${TO_A}\n2. ${TO_B}`, [A, B]],
    [`${A} // go\nright 2`, [A]],
    [`${A} first\n${B} (nice)`, [A, B]],
    [`9.87 ${TO_A}\n8.50 ${TO_B}`, [A, B]],
    [`1 ${TO_A}\n2 ${TO_B}`, [A, B]],
    [`a) ${TO_A}\nb) ${TO_B}`, [A, B]],
    [`Scramble\n${TO_A}\n${TO_B}`, [A, B]],
    ['3x3\n1. R D\n2x2\n2. R', ['1 2 3/4 0 6/7 5 8', '1 2/0 3']],
    [`1. ${TO_A}\n   Solution: ${FROM_A}\n2. ${TO_B}\n   Solution: ${FROM_B}`, [`${A} in 14`, `${B} in 16`]],
    [`${A}\nSolution: D2\n\n${B}\nSolution: ${FROM_B}`, [`${A} short-solution`, `${B} in 16`]],
    [`${B}\n1. L3U3\n2. R3D2\n3. L2U2L`, [`${B} in 16`]],
    [`${B}\nR1: L3U3\nR2: R3D2\nL2R: L2U2L`, [`${B} in 16`]],
    [`${B}\nL3U3 (6)\nR3D2 (5/11)\nLast 3x3: L2U2L`, [`${B} in 16`]],
    [
      `My solves\n\nTime,Solution,SCRAMBLE\n9.1,${FROM_A},${TO_A}\n,,\n8.2,,${TO_B}\n7.3,,`,
      [`${A} in 14`, B, '3. 7.3 no-board'],
    ],
    [`| No | Scramble |\n|--|--|\n| 1 | ${TO_A} |\n| 2 | ${TO_B} |`, [A, B]],
    [`7\t${A}\t${FROM_A}\t0 5 28`, [`${A} in 14`]],
    [
      exported(['8prp', EIGHT], ['333', 'R D'], ['15prp', TO_A]),
      ['2 4 0/5 8 1/3 7 6', A, 'session2 other-puzzle'],
    ],
    [exported(['15prp', TO_A]).slice(0, -9), ['damaged-export']],
    [`${TO_A} left`, ['not-a-move']],
    ['(R D)2', ['not-a-move']],
    ['R\n'.repeat(5001), ['too-many-lines']],
  ].map(([text, expected]) => [text.slice(0, 60), text, expected]),
)('all of %j is accounted for', (_, text, expected) => {
  expect(shown(text)).toEqual(expected);
});

test.each([
  ' // go\nright',
  ' # L U',
  ' /* L U */',
  ' (then L D)',
  ' - then L',
  ' → nice',
  ' 12.34',
  ' = 14',
  ' TPS: 4.2',
  '\nup to you',
  '\nr u ok?',
  '\nR. D.',
])('nothing in %j is a move', (remark) => {
  expect(shown(TO_A + remark)).toEqual([A]);
});

test('a remark is no move beside arrows or words either', () => {
  for (const text of [
    '→→↓ // left',
    'right right down (up left)',
    'left side: right right down',
    '# Mine\nright right down',
  ])
    expect(shown(text)).toEqual(shown('R2 D'));
});

test.each(['R2 D2 ←', '→2 D2 L', 'R2 ↓2 L', 'R2 D2\n←', 'Scramble: → R D2 ← // mine', 'R2 D2 (←)'])(
  'an arrow among letters is a move in %j',
  (text) => {
    expect(shown(text)).toEqual(shown('R2 D2 L'));
  },
);

test.each([
  ['R3 D3 // and then\nL U', 'R3 D3 L U', 'R3 D3'],
  ['R3 D3 # with the\nL U trick', 'R3 D3 L U', 'R3 D3'],
  ['// start with\nR D2 first\nR2 D', 'R D2 R2 D', 'R2 D'],
  ['R3 D3 ← the best', 'R3 D3 L', 'R3 D3'],
  ['Mine → R2 D3', 'R3 D3', 'R2 D3'],
  ['R3 D3\nleft up', 'R3 D3 L U', 'R3 D3'],
  ['Try right R2 D3', 'R3 D3', 'R2 D3'],
])('%j may hold a remark, so it is a choice', (text, usual, other) => {
  const boardOf = (moves) => named(readBoardText(moves, FOUR).value);
  expect(shown(text)).toEqual(expect.arrayContaining([boardOf(usual), boardOf(other)]));
  expect(boardOf(text)).toBe(boardOf(usual));
});

test.each(['R D\nD R', 'R D\nU L D2'])('the second line of %j is no solution of the first', (text) => {
  expect(named(readBoardText(text, FOUR).value)).toBe(
    named(readBoardText(text.replace('\n', ' '), FOUR).value),
  );
});

test('impossible moves under a comment are shown beside the board without them', () => {
  expect(shown(`${TO_A} // then\nR4`)).toEqual([A, 'D R3 U L2 D3 R2… illegal-move']);
});

test.each([
  `${A}\nD2L2U3 // and then\nL U\nR2DL3U // the rest`,
  `${A}\nD2L2U3 // first\nR2DL3U`,
  `${A}\nD2L2U3 ← first\nR2DL3U ← second`,
  `${A} → ${FROM_A}`,
  `Scramble: ${TO_A}\nSolution: down down left left up up up right right down left left left up`,
])('the reading that solves the board is plainly meant in %j', (text) => {
  expect(shown(text)).toEqual([`${A} in 14`]);
});

test('a letter under a greeting may be a move or a name', () => {
  expect(shown(`${TO_A}\n\nThanks,\nL`)).toEqual([...shown(`${TO_A} L`), A]);
});

test('a scramble within a smaller square is a choice, unless it is short or has a size', () => {
  const usual = named(readBoardText(EIGHT, FOUR).value);
  expect(shown(EIGHT)).toEqual([usual, '2 4 0/5 8 1/3 7 6']);
  expect(named(readOpenedText(EIGHT, FOUR).fault.preselected)).toBe(usual);
  expect(shown(`4x4\n${EIGHT}`)).toEqual([usual]);
  expect(shown('D2 R2 U L')).toHaveLength(1);
  expect(readOpenedText(`1. ${EIGHT}\n2. ${TO_A}`, FOUR).fault.smaller).toBeUndefined();
});

test('--board does not play the rest of a list with a bad entry', () => {
  expect(readBoardText(`1. ${TO_A}\n2. R4`, FOUR).fault.kind).toBe('illegal-move');
});

test.each([
  ['1 2 3/4 5 0/7 8 6', '1 2 3/4 5 0/7 8 6'],
  ...['3x2:1,2,3,4,0,5', '[[1, 2, 3], [4, None, 5]]', '1,2,3\n4,,5'].map((text) => [text, '1 2 3/4 0 5']),
  ...['1 2 3 4 0 5 7 8 6', '123405786', '7. 1 2 3 4 0 5 7 8 6'].map((text) => [text, '1 2 3/4 0 5/7 8 6']),
  ...['R2D3', 'r r d d d', '→→↓↓↓', 'Scramble;Time\nR2 D3;9.87', '{"session1":[[[0,9870],"R2 D3"]]}'].map(
    (text) => [text, '1 0 3 4/5 2 7 8/9 6 11 12/13 10 14 15'],
  ),
  ...['1. (9.87) D2 R2 U L @2026-12-25 10:30:00', '1;9.87;;D2 R2 U L;2026-12-25 10:30:00'].map((text) => [
    text,
    '1 2 3 4/5 10 6 7/9 11 0 8/13 14 15 12',
  ]),
])('the manual’s example %j opens without a question', (text, board) => {
  expect(shown(text)).toEqual([board]);
});
