import { describe, expect, test } from 'vitest';
import { deal } from '../../puzzle/shuffle.ts';
import { type Random, seededRandom } from '../../random.ts';
import { finish } from '../../solver/search.ts';
import { sum } from '../../sums.ts';
import { simulate, type Style } from '../testing/simulated-players.test-helper.ts';
import { home, positions, recordOf } from '../testing/study-games.test-helper.ts';
import { hesitationMs, waitMs } from '../testing/uneven-hand.test-helper.ts';
import { adviceOn, isReached, movesPerSecond, TARGET_LEVELS, targetOf } from './target.ts';
import { timedStagesOf } from './timed-stages.ts';

const singles = (seconds: (number | null)[], moves = 130) =>
  seconds.map((time, id) => ({ id: `${id}`, timeMs: 1000 * (time ?? 1), moves, isDnf: time === null }));
const five = (seconds: number, moves?: number) => singles(Array(5).fill(seconds), moves);

test('five finished solves set the first time that is a tenth under the average', () => {
  expect(targetOf(singles([30, 30, null, 30, 30]), '4x4', 0)).toBeUndefined();
  const targets = [90, 38.9, 38.8, 26.84, 22.3, 22.2, 3.4].map((time) => targetOf(five(time), '4x4', 0)!);
  expect(targets.map(({ wanted }) => wanted.timeMs / 1000)).toEqual([35, 35, 25, 20, 20, 15, 3]);
});

test('the table needs the published paces', () => {
  const paces = TARGET_LEVELS.map((level) => Math.round(10 * movesPerSecond(level)) / 10);
  expect(paces).toEqual([4.3, 6, 6.3, 8.1, 10.8, 12.7, 16.8, 24.3]);
});

test('a chosen time stands, also once it is reached', () => {
  expect(targetOf(five(40), '4x4', 10_000)!.wanted).toEqual({ timeMs: 10_000, moves: 108 });
  expect(isReached(targetOf(five(19), '4x4', 20_000)!)).toBe(true);
});

test('another size, or a player beyond the table, has their own best average', () => {
  const history = [...five(50, 260), ...five(40, 250), ...five(46, 300)];
  expect(targetOf(history.slice(4), '5x5', 20_000)).toMatchObject({
    source: 'best',
    wanted: { timeMs: 40_000, moves: 250 },
    now: { timeMs: 46_000, moves: 300 },
  });
  expect(adviceOn(targetOf(history.slice(4), '5x5', 0)!, []).cause).toBe('moves');
  expect(targetOf(history, '5x5', 0)).toMatchObject({ averageOf: 12, wanted: { timeMs: 44_000 } });
  expect(targetOf(five(3.1), '4x4', 0)!.source).toBe('best');
});

interface Solver {
  readonly style: Style;
  /** These bound the moves a second, which are drawn once for a set of solves. */
  readonly pace: [number, number];
  /** They hesitate twice in the stage that begins with this row. */
  readonly stopsInRow?: number;
}

function solveOf({ style, stopsInRow }: Solver, pace: number, random: Random) {
  const { start, moves } = simulate(style, deal({ width: 4, height: 4 }, random), random);
  const boards = positions(start, moves);
  const rowsDone = (tiles: number): number =>
    boards.findIndex((board) => home(board, [1, 2, 3, 4, 5, 6, 7, 8].slice(0, tiles)));
  const bounds = [1, rowsDone(4), rowsDone(8), moves.length];
  const delays = moves.map((_, move) => (move === 0 ? 0 : waitMs('log-normal, 30 %', pace, random)));
  for (let stop = 0; stopsInRow && stop < 2; stop++) {
    const from = bounds[stopsInRow - 1];
    if (bounds[stopsInRow] > from) delays[from + random(bounds[stopsInRow] - from)] += hesitationMs(random);
  }
  return {
    id: '',
    isDnf: false,
    moves: moves.length,
    timeMs: sum(delays),
    record: recordOf({ start, moves, delays }),
  };
}

describe('simulated solvers get the matching advice', () => {
  const isSoak = process.env.npm_lifecycle_event?.startsWith('soak:');
  const sets = isSoak ? 200 : 3;
  test.for<[string, Solver]>([
    ['moves', { style: 'wasteful', pace: [4, 9] }],
    ['slow', { style: 'steady', pace: [1.5, 4] }],
    ['stops 1', { style: 'steady', pace: [3, 6], stopsInRow: 1 }],
    ['stops 2', { style: 'steady', pace: [3, 6], stopsInRow: 2 }],
    ['stops 3', { style: 'steady', pace: [3, 6], stopsInRow: 3 }],
  ])('%s', { timeout: 600_000 }, ([expected, solver]) => {
    const random = seededRandom(isSoak ? 7001 : 1);
    const [slowest, fastest] = solver.pace;
    let matching = 0;
    let moves = 0;
    for (let set = 0; set < sets; set++) {
      const pace = slowest + ((fastest - slowest) * random(101)) / 100;
      // Every other set has only the five solves that the card needs.
      const solves = Array.from({ length: set % 2 ? 12 : 5 }, () => solveOf(solver, pace, random));
      const stages = solves.flatMap(({ record }) => finish(timedStagesOf(record)));
      const target = targetOf(solves, '4x4', 0)!;
      const { cause, stage } = adviceOn(target, stages);
      if ((cause === 'stops' ? `stops ${stage!.first}` : cause) === expected) matching++;
      moves += target.now.moves;
    }
    if (isSoak) console.log(`${expected}: ${matching} of ${sets} sets, at ${Math.round(moves / sets)} moves`);
    expect(matching / sets).toBeGreaterThanOrEqual(0.95);
  });
});
