import { expect, test } from 'vitest';
import { slide } from '../../puzzle/board.ts';
import { parseBoard } from '../../puzzle/notation.ts';
import { deal } from '../../puzzle/shuffle.ts';
import { seededRandom } from '../../random.ts';
import { CHAPTERS } from '../course/index.ts';
import { lessonStep } from '../method/index.ts';
import { headwayAfter, headwayFrom, isStuck } from './headway.ts';
import { chooseOffer } from './offer.ts';

const CORNER = parseBoard('1 2 3 6/10 5 12 4/9 14 13 7/11 15 0 8');
const FRESH = {
  kind: 'random',
  board: CORNER,
  moves: 0,
  headway: headwayFrom(CORNER),
  idleMs: 0,
  dismissed: [],
};
const STARING = { moves: 20, idleMs: 20_000 };
const NEWCOMER = { hasWon: false, unaidedWins: 0, streak: 0, hasPlayedToday: false, course: {} };
const STREAK = { hasWon: true, streak: 1 };
const BEGUN = { course: { 'oneTile-own': 3 } };
const PASSED = { course: Object.fromEntries(CHAPTERS.map((chapter) => [`${chapter}-own`, 3])) };

const offer = (game, player = {}) => chooseOffer({ ...FRESH, ...game }, { ...NEWCOMER, ...player });

test.each([
  ['a first board', {}, {}, { name: 'first' }],
  ['a first board that is well under way', { moves: 10 }, {}, undefined],
  ['a player who has won', {}, { hasWon: true, course: { whole4x4: 1 } }, undefined],
  ['a player who has passed the course', {}, PASSED, undefined],
  ['a streak', {}, { ...STREAK, ...BEGUN }, { name: 'daily', day: 2 }],
  ['a streak that is kept', {}, { ...STREAK, hasPlayedToday: true }, undefined],
  ['a streak, after a move', { moves: 1 }, STREAK, undefined],
  ['a streak, in the Daily Puzzle', { kind: 'daily' }, STREAK, undefined],
  ['a course that is begun', {}, BEGUN, { name: 'course', chapter: 'rowEnd' }],
  ['a course, after a move', { moves: 1 }, BEGUN, undefined],
  ['a course, after another offer was dismissed', { dismissed: ['daily'] }, BEGUN, undefined],
  ['a child in the album', { kind: 'album' }, {}, undefined],
  ['a learner who stares', STARING, { unaidedWins: 2 }, { name: 'stuck', trick: 'corner', tiles: [4] }],
  ['a player with three wins who stares', STARING, { unaidedWins: 3 }, undefined],
  ['a learner who has said no to help', { ...STARING, dismissed: ['stuck'] }, {}, undefined],
  ['a speed attempt', { ...STARING, kind: 'speed' }, {}, undefined],
  ['a race', { ...STARING, kind: 'race' }, {}, undefined],
  ['a 6×6', { ...STARING, board: deal({ width: 6, height: 6 }, seededRandom(1)) }, {}, undefined],
])('the offer for %s', (_, game, player, expected) => {
  expect(offer(game, player)).toEqual(expected);
});

test.each([
  ['1 5 3/4 0 6/7 8 2', 'corner', [2]],
  ['5 1 3/4 0 6/7 2 8', 'roundTheGap', [1]],
  ['1 2 3/5 7 6/4 0 8', 'lastRows', [4, 7]],
])('the trick for %s is %s, also after the welcome was dismissed', (board, trick, tiles) => {
  expect(offer({ ...STARING, board: parseBoard(board), dismissed: ['first'] })).toEqual({
    name: 'stuck',
    trick,
    tiles,
  });
});

test('pushing a tile out of its home and back is no headway', () => {
  const trapped = parseBoard('1 2 3 0/10 5 12 4/9 14 13 7/11 15 8 6');
  let headway = headwayFrom(trapped);
  for (let move = 1; move <= 40; move++) {
    headway = headwayAfter(headway, move % 2 ? slide(trapped, 'R') : trapped);
    if (move <= 30) expect(isStuck(headway)).toBe(false);
  }
  expect(isStuck(headway)).toBe(true);
});

test('whoever follows the method on a board of up to 4×4 is never stuck', () => {
  const random = seededRandom(1);
  for (let game = 0; game < 60; game++) {
    let board = deal({ width: 2 + random(3), height: 2 + random(3) }, random);
    let headway = headwayFrom(board);
    for (let step = lessonStep(board); step; step = lessonStep(board)) {
      board = slide(board, step.move);
      headway = headwayAfter(headway, board);
      expect(isStuck(headway)).toBe(false);
    }
  }
});
