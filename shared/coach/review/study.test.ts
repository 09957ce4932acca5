import { describe, expect, test } from 'vitest';
import { type Board, type Direction, OPPOSITE } from '../../puzzle/board.ts';
import { formatBoard, parseBoard } from '../../puzzle/notation.ts';
import { deal } from '../../puzzle/shuffle.ts';
import { type Random, seededRandom } from '../../random.ts';
import { finish } from '../../solver/search.ts';
import { Solver } from '../../solver/solver.ts';
import { findShortest } from '../../solver/played/shortest-known.ts';
import { checkFacts } from '../testing/study-facts.test-helper.ts';
import {
  byColumns,
  byFringe,
  byLesson,
  home,
  playUntil,
  positions,
  recordOf,
  sloppy,
  steady,
  type TestGame,
} from '../testing/study-games.test-helper.ts';
import { estimateChart, studyGame } from './study.ts';

/** A test, its study and its shortest may all ask for the same board. */
class RememberingSolver extends Solver {
  readonly #solutions = new Map();

  override *solve(board: Board) {
    const key = formatBoard(board);
    if (!this.#solutions.has(key)) this.#solutions.set(key, yield* super.solve(board));
    return structuredClone(this.#solutions.get(key));
  }
}

const solver = new RememberingSolver();
const letters = (text: string) => text.split('') as Direction[];
const thereAndBack = (moves: Direction[]) => [...moves, ...moves.toReversed().map((move) => OPPOSITE[move])];

function checked(game: TestGame) {
  const record = recordOf(game);
  const study = finish(studyGame(solver, record));
  try {
    checkFacts(game, study);
  } catch (cause) {
    throw new Error(`A false fact about ${JSON.stringify(record)}`, { cause });
  }
  return study;
}

const STYLES: Record<string, (start: Board, random: Random) => TestGame> = {
  lesson: (start) => steady(start, playUntil(start, byLesson)),
  optimal: (start) => steady(start, finish(solver.solve(start)).moves),
  columns: (start) => steady(start, playUntil(start, byColumns)),
  fringe: (start) => steady(start, playUntil(start, byFringe)),
  sloppy: (start, random) =>
    steady(start, playUntil(start, sloppy([byLesson, byColumns, byFringe][random(3)], random))),
  pausing(start, random) {
    const game = STYLES.sloppy(start, random);
    const delays = game.delays.map((ms) => ms && 100 + random(random(20) === 0 ? 6000 : 400));
    return { ...game, delays };
  },
  undoing: (start, random) => ({ ...STYLES.sloppy(start, random), usesUndo: true }),
  scatteredHints(start, random) {
    const game = STYLES.undoing(start, random);
    const boards = positions(start, game.moves);
    const marks = game.moves.map((move, at) =>
      move === byLesson(boards[at]) && random(4) === 0 ? 'h' : '.',
    );
    return { ...game, coached: marks.join('') };
  },
  endedBySolve(start, random) {
    const { moves } = STYLES.sloppy(start, random);
    const own = moves.slice(0, random(moves.length));
    const rest = finish(solver.solveRoughly(positions(start, own).at(-1)));
    return { ...steady(start, [...own, ...rest]), coached: '.'.repeat(own.length) + 's'.repeat(rest.length) };
  },
  hinted(start, random) {
    const game = STYLES.pausing(start, random);
    return {
      ...game,
      coached: '.'
        .repeat(random(game.moves.length))
        .concat('h'.repeat(1 + random(30)))
        .slice(0, game.moves.length),
    };
  },
};

/** Width, height, and how many games of each style. */
const SIZES = [
  [2, 2, 3],
  [3, 3, 40],
  [4, 3, 12],
  [3, 4, 8],
  [2, 5, 10],
  [5, 2, 10],
  [4, 4, 6],
  [5, 5, 1],
  [6, 6, 1],
];

describe.each(Object.keys(STYLES))('every fact is true of %s games', (style) => {
  // Help and Undo work alike on every size, so they are spared the slow ones.
  const widest = { optimal: 5, undoing: 4, scatteredHints: 4, endedBySolve: 4 }[style] ?? 6;
  const sizes = SIZES.filter(([width]) => width <= widest);
  test.each(sizes)('%i×%i', { timeout: 60_000 }, (width, height, games) => {
    for (let seed = 0; seed < games; seed++) {
      const random = seededRandom(seed + 100 * style.length);
      const game = STYLES[style](deal({ width, height }, random), random);
      const { findings, lesson, success, stars } = checked(game);
      expect(stars === 0).toBe(style === 'endedBySolve');
      if (style === 'optimal' && width <= 4 && height <= 4) expect(lesson).toBeUndefined();
      if (style === 'lesson' && width === 4 && height === 4) expect(success).toBeDefined();
      if (style === 'lesson' || style === 'optimal') expect(findings, recordOf(game).start).toEqual([]);
    }
  });
});

describe('a lesson with a planted mistake', () => {
  const start = parseBoard('9 4 2 0/3 6 5 11/1 8 14 7/12 13 10 15')!;
  const lesson = playUntil(start, byLesson);
  const boards = positions(start, lesson);
  const rowDone = boards.findIndex((board) => home(board, [1, 2, 3, 4]));
  const planted = (at: number, detour: Direction[]) => steady(start, lesson.toSpliced(at, 0, ...detour));

  test('without one, the rows take what the method takes', () => {
    const { stages, findings } = checked(steady(start, lesson));
    expect(stages.map(({ kind, first, moves, goal }) => [kind, first, moves - goal])).toEqual([
      ['rows', 1, 0],
      ['rows', 2, 0],
      ['rows', 3, 0],
    ]);
    expect(findings).toEqual([]);
  });

  test('a long pause is the lesson', () => {
    const game = steady(start, lesson);
    const { findings, lesson: taught } = checked({ ...game, delays: game.delays.with(rowDone, 9000) });
    expect(findings).toMatchObject([{ kind: 'pause', from: rowDone, ms: 9000 }]);
    expect(taught.finding).toBe(findings[0]);
  });

  test('half a second is a pause for a ten-second solver, also where tiles are pushed in twos', () => {
    const game = steady(start, lesson);
    for (const usual of [(ms) => ms / 4, (ms, index) => (index % 2 ? ms / 4 : 0)])
      expect(checked({ ...game, delays: game.delays.map(usual).with(9, 500) }).findings).toMatchObject([
        { kind: 'pause', from: 9 },
      ]);
  });

  test('small circles are one finding', () => {
    const moves = [5, 30, 60].reduceRight(
      (all, at) =>
        all.toSpliced(at, 0, ...thereAndBack([all[at - 1], all[at - 2]].map((move) => OPPOSITE[move]))),
      lesson,
    );
    const circles = checked(steady(start, moves)).findings.filter(({ kind }) => kind === 'circle');
    expect(circles).toMatchObject([{ cost: 12, others: [{}, {}] }]);
  });

  test('a stage under its Goal is not praised if it holds one of the small circles', () => {
    const quick = [...checked(steady(start, lesson)).stages[0].shorter];
    const moves = [...quick, ...finish(solver.solve(positions(start, quick).at(-1))).moves];
    const circle = (at, length) =>
      thereAndBack(
        moves
          .slice(at - length, at)
          .toReversed()
          .map((move) => OPPOSITE[move]),
      );
    const late = moves.length - 3;
    const played = moves.toSpliced(late, 0, ...circle(late, 3)).toSpliced(5, 0, ...circle(5, 2));
    const { findings, stages, success } = checked(steady(start, played));
    expect(findings).toContainEqual(expect.objectContaining({ kind: 'circle', others: [expect.anything()] }));
    expect(stages[0].moves).toBeLessThan(stages[0].goal);
    expect(success?.stage).not.toBe(0);
  });

  test('a slow player has not paused', () => {
    const game = steady(start, lesson);
    expect(checked({ ...game, delays: game.delays.map((ms) => 10 * ms) }).findings).toEqual([]);
  });

  test('a circle is named once, and is the lesson', () => {
    const { findings, lesson: taught } = checked(planted(0, thereAndBack(letters('RRRU'))));
    expect(findings).toMatchObject([{ kind: 'circle', from: 0 }]);
    expect(taught.finding).toBe(findings[0]);
    expect(taught.practice).toMatchObject({ drill: { start, wanted: [1, 2, 3, 4] }, before: rowDone + 8 });
  });

  test('a dictated circle is not faulted, nor one after help in a record that does not say which moves', () => {
    const game = { ...planted(0, thereAndBack(letters('RRRU'))), coached: 'h'.repeat(8) };
    expect(checked(game).findings).toEqual([]);
    expect(finish(studyGame(solver, { ...recordOf(game), coached: undefined })).findings).toEqual([]);
  });

  test('a broken line', () => {
    const { findings } = checked(planted(rowDone, thereAndBack(letters('D'))));
    expect(findings).toMatchObject([{ kind: 'broken-line', stage: 0, from: rowDone, to: rowDone + 2 }]);
  });

  const after = (text: string, first: string) => {
    const board = parseBoard(text)!;
    return steady(board, [
      ...letters(first),
      ...playUntil(positions(board, letters(first)).at(-1)!, byLesson),
    ]);
  };

  test('a corner left for last', () => {
    const { findings } = checked(after('1 2 0 3/5 6 7 8/9 10 11 4/13 15 14 12', 'L'));
    expect(findings).toContainEqual(expect.objectContaining({ kind: 'lone-corner', from: 1, tile: 4 }));
  });

  test('a hint near the end of a trapped corner excuses only its own move', () => {
    const game = after('13 9 1 10/2 0 12 6/11 3 8 4/14 7 5 15', 'DLURRDLUULRLDRULLDDRUULDRULDDRULURDDLU');
    const alone = checked(game);
    const [row] = alone.stages;
    const hinted = checked({ ...game, coached: `${'.'.repeat(row.to - 2)}h` });
    expect(hinted.stages[0]).toMatchObject({ coached: 1, extra: row.extra - 1 });
    expect(hinted.lesson.finding).toMatchObject({ kind: 'lone-corner', stage: 0, first: 3, tile: 4 });
    expect(hinted.findings.filter(({ from }) => from < row.to)).toHaveLength(1);
  });

  test('a long way', () => {
    const { findings } = checked(after('1 2 3 0/5 6 7 4/9 10 11 8/13 14 15 12', 'RRRUUULLLDDRRULD'));
    expect(findings).toContainEqual(expect.objectContaining({ kind: 'long-way', stage: 0 }));
  });
});

test(
  'a game by Solve has one Shortest, which the chart starts from, and no faults',
  { timeout: 60_000 },
  () => {
    const start = parseBoard(
      '33 31 2 28 14 32/13 29 25 34 9 16/12 1 10 17 27 0/3 4 18 5 8 24/20 15 11 30 26 7/23 6 21 22 35 19',
    )!;
    const { moves } = finish(solver.solve(start));
    const record = recordOf({ ...steady(start, moves), coached: 's'.repeat(moves.length) });
    const shortest = finish(findShortest(solver, record));
    expect(finish(estimateChart(record, shortest))[0]).toBe(shortest.moves);
    expect(finish(studyGame(solver, record))).toMatchObject({
      stars: 0,
      coached: moves.length,
      findings: [],
      lesson: undefined,
      success: undefined,
    });
  },
);

test('a stage’s extra moves are its moves less its Shortest, though the game has fewer to give', () => {
  const { stages } = checked(steady(parseBoard('2 3 6/1 0 5/8 4 7')!, letters('DRULLDRURULLDRDLURRULDLU')));
  expect(stages[0]).toMatchObject({ moves: 17, shorter: { length: 5 }, extra: 12, isProven: true });
});

test('a stage shows its shorter way also with a hint in it, and in a shortest solve', () => {
  const start = parseBoard('14 13 3 10/12 5 6 7/1 8 2 11/0 9 4 15')!;
  const hinted = { ...steady(start, playUntil(start, byLesson)), coached: 'h' };
  const shortest = steady(start, finish(solver.solve(start)).moves);
  for (const game of [hinted, shortest]) expect(checked(game).stages[0].shorter).toBeDefined();
});

test('a row and a column that are finished together are one stage', () => {
  const start = parseBoard('9 5 4 11/3 6 2 0/10 1 8 15/13 14 12 7')!;
  const { style, stages } = checked(steady(start, letters('DRRURDLLUULURDLDRRURDDLURDLLUULU')));
  expect([style, stages[0]]).toMatchObject([
    'fringes',
    { kind: 'fringe', wanted: [1, 2, 3, 4, 5, 9, 13], moves: 29 },
  ]);
});

test('each line of a 6×6 by the method has a shorter way', () => {
  const start = deal({ width: 6, height: 6 }, seededRandom(6));
  const { stages } = checked(steady(start, playUntil(start, byLesson)));
  expect(stages.map(({ moves, shorter }) => shorter.length < 0.85 * moves)).toEqual(Array(5).fill(true));
});

test('an unfinished game is refused', () => {
  const record = recordOf(steady(parseBoard('1 2 3/4 5 6/0 7 8')!, ['L']));
  expect(() => finish(studyGame(solver, record))).toThrow('Only a finished game');
});
