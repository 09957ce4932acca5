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

/** A test, its study and its par may all ask for the same board. */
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
  const sizes = SIZES.filter(([width]) => style !== 'optimal' || width < 6);
  test.each(sizes)('%i×%i', { timeout: 60_000 }, (width, height, games) => {
    for (let seed = 0; seed < games; seed++) {
      const random = seededRandom(seed + 100 * style.length);
      const game = STYLES[style](deal({ width, height }, random), random);
      const { findings, lead, stages, practices } = checked(game);
      if (width * height <= 12) {
        const overPar = game.moves.length - finish(solver.solve(game.start)).moves.length;
        expect(stages.reduce((sum, { extra }) => sum + extra, 0)).toBeLessThanOrEqual(overPar);
      }
      if (style === 'optimal' && width <= 4 && height <= 4)
        expect([lead.kind, practices]).toEqual(['clean', []]);
      if (style !== 'lesson' && style !== 'optimal') continue;
      expect(findings, recordOf(game).start).toEqual([]);
      expect(lead.kind, recordOf(game).start).not.toBe('over-method');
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
    expect(stages.map(({ kind, first, moves, method }) => [kind, first, moves - method])).toEqual([
      ['rows', 1, 0],
      ['rows', 2, 0],
      ['rows', 3, 0],
    ]);
    expect(findings).toEqual([]);
  });

  test('a pause leads, with its stage', () => {
    const game = steady(start, lesson);
    const { findings, lead } = checked({ ...game, delays: game.delays.with(rowDone, 9000) });
    expect(findings).toMatchObject([{ kind: 'pause', from: rowDone, ms: 9000 }]);
    expect(lead).toEqual({ kind: 'time', stage: 1, pausedMs: 9000 });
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

  test('a slow player has not paused', () => {
    const game = steady(start, lesson);
    expect(checked({ ...game, delays: game.delays.map((ms) => 10 * ms) }).findings).toEqual([]);
  });

  test('a circle is named once, and is the first fix', () => {
    const { findings, lead, practices } = checked(planted(0, thereAndBack(letters('RRRU'))));
    expect(findings).toMatchObject([{ kind: 'circle', from: 0 }]);
    expect(lead).toEqual({ kind: 'over-method', stage: 0 });
    expect(practices[0]).toMatchObject({ drill: { start, wanted: [1, 2, 3, 4] }, before: rowDone + 8 });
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

  test('a long way', () => {
    const { findings } = checked(after('1 2 3 0/5 6 7 4/9 10 11 8/13 14 15 12', 'RRRUUULLLDDRRULD'));
    expect(findings).toContainEqual(expect.objectContaining({ kind: 'long-way', stage: 0 }));
  });
});

test('a game by Solve has one Shortest, which the chart starts from, and no faults', { timeout: 60_000 }, () => {
  const start = parseBoard(
    '33 31 2 28 14 32/13 29 25 34 9 16/12 1 10 17 27 0/3 4 18 5 8 24/20 15 11 30 26 7/23 6 21 22 35 19',
  )!;
  const { moves } = finish(solver.solve(start));
  const record = recordOf({ ...steady(start, moves), coached: 's'.repeat(moves.length) });
  const par = finish(findShortest(solver, record));
  expect(finish(estimateChart(record, par))[0]).toBe(par.moves);
  expect(finish(studyGame(solver, record))).toMatchObject({
    lead: { kind: 'by-coach' },
    coached: moves.length,
    findings: [],
    practices: [],
  });
});

test('one goal gets one fix', () => {
  const start = parseBoard('5 6 0/4 3 2/1 7 8')!;
  const { practices } = checked(steady(start, letters('URDUUDRLRDUULDDRULDLURURDLLURRDLULDRRULL')));
  expect(new Set(practices.map(({ drill }) => drill.wanted.join())).size).toBe(practices.length);
});

test('a row and a column that are finished together are one stage', () => {
  const start = parseBoard('5 1 2 3/9 7 8 4/13 6 11 12/0 10 14 15')!;
  const moves = letters('DDDLLLU');
  const rest = finish(solver.solve(positions(start, moves).at(-1)!)).moves;
  const { style, stages } = checked(steady(start, [...letters('LRLRLR'), ...moves, ...rest]));
  expect([style, stages[0]]).toMatchObject([
    'fringes',
    { kind: 'fringe', wanted: [1, 2, 3, 4, 5, 9, 13], extra: 6 },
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
