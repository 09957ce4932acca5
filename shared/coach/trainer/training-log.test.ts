import { expect, test } from 'vitest';
import { deal } from '../../puzzle/shuffle.ts';
import { seededRandom } from '../../random.ts';
import { finish } from '../../solver/search.ts';
import { Solver } from '../../solver/solver.ts';
import { simulate } from '../testing/simulated-players.test-helper.ts';
import { recordOf } from '../testing/study-games.test-helper.ts';
import { studyGame } from '../review/study.ts';
import { depthOf, dueCase, meanExtra, playedCasesOf, waitingCases } from './training-log.ts';

const noonOf = (day) => new Date(2026, 0, day, 12).getTime();
const drill = 'shortRow';

/** Deals as the trainer does, and answers with the given extra moves. New cases are numbered. */
function sitting(tries, day, spares, games = []) {
  return spares.map((spare) => {
    const due = dueCase(tries, waitingCases(tries, games), noonOf(day));
    tries.push({
      drill,
      board: due?.board ?? `#${tries.length}`,
      at: noonOf(day),
      spare,
      isBack: Boolean(due),
    });
    return tries.at(-1).board;
  });
}

test('a missed case comes back after three others, and on later days until it is near its Goal twice running', () => {
  const tries = [];
  expect(sitting(tries, 1, [4, 0, 0, 0, 2, 0, 0, 0, 0]).join(' ')).toBe('#0 #1 #2 #3 #0 #5 #6 #7 #8');
  expect(sitting(tries, 2, [null, 0, 0, 0, 0, 0]).join(' ')).toBe('#0 #10 #11 #12 #0 #14');
  expect(sitting(tries, 5, [1, 0])).toEqual(['#0', '#16']);
  expect(waitingCases(tries, [])).toEqual([]);
});

test.each([
  ['six minutes later, past midnight', new Date(2026, 0, 2, 0, 1), false],
  ['a minute short of eight hours later', new Date(2026, 0, 2, 7, 54), false],
  ['eight hours later', new Date(2026, 0, 2, 7, 55), true],
])('of a try at 23:55, whether it is another day %s', (_, now, isDue) => {
  for (const [spare, isBack] of [
    [4, false],
    [0, true],
  ]) {
    const at = new Date(2026, 0, 1, 23, 55).getTime();
    const tries = [
      { drill, board: 'late', at, spare, isBack },
      { drill, board: 'other', at, spare: 0, isBack: false },
    ];
    expect(dueCase(tries, waitingCases(tries, []), now.getTime()) !== undefined).toBe(isDue);
  }
});

test.each([4, 0])(
  'a case last tried with the clock a year ahead, with %i extra moves, is learnt in two days',
  (extra) => {
    const tries = [];
    sitting(tries, 365, [4, 0, 0, 0, extra, 0]);
    sitting(tries, 1, [0, 0]);
    sitting(tries, 2, [0, 0]);
    expect(waitingCases(tries, [])).toEqual([]);
  },
);

test('cases deepen only as new ones meet their Goal, and the mean is of the last 20 that were not shown', () => {
  const tries = [];
  expect([depthOf(tries), meanExtra(tries)]).toEqual([6, undefined]);
  sitting(tries, 1, [0, 4, 0, null]);
  expect(depthOf(tries)).toBe(10);
  sitting(tries, 1, [...Array(19).fill(2), 22, null]);
  expect(meanExtra(tries)).toEqual({ count: 20, extra: 3 });
});

test('costly stages of games join the missed cases, take turns with new ones, and 20 wait at most', () => {
  const games = Array.from({ length: 60 }, (_, index) => ({
    cases: [{ drill, board: `game${index}`, spare: index % 2 ? 7 : 8 }],
  }));
  const tries = [];
  expect(sitting(tries, 1, [0, 0, 0], games)).toEqual(['game0', '#1', 'game2']);
  expect(waitingCases(tries, games)).toHaveLength(20);
  const misses = Array.from({ length: 30 }, (_, index) => ({ drill, board: `miss${index}`, spare: 4 }));
  expect(waitingCases(misses, games).map(({ board }) => board)).toEqual(
    misses.slice(10).map(({ board }) => board),
  );
});

test.each([
  ['steady', 'shortRow secondRow shortRows'],
  ['fringe', 'shortRow firstColumn last3x3'],
])('a %s player’s stages are the drills %s', (style, drills) => {
  const random = seededRandom(2);
  const { stages } = finish(
    studyGame(new Solver(), recordOf(simulate(style, deal({ width: 4, height: 4 }, random), random))),
  );
  expect(
    playedCasesOf(stages)
      .map((each) => each.drill)
      .join(' '),
  ).toBe(drills);
});
