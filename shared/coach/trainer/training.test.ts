import { describe, expect, test } from 'vitest';
import { areHome, DIRECTIONS, gapCell, slide, takenBack } from '../../puzzle/board.ts';
import { parseBoard } from '../../puzzle/notation.ts';
import { isSolvable } from '../../puzzle/validity.ts';
import { seededRandom } from '../../random.ts';
import { remainder } from '../../solver/line-way.ts';
import { finish } from '../../solver/search.ts';
import { Solver } from '../../solver/solver.ts';
import { TRAINER_DRILLS } from '../course/course.ts';
import { isMet } from '../method/drill.ts';
import { fewestMoves } from '../testing/fewest-moves.test-helper.ts';
import { positions } from '../testing/study-games.test-helper.ts';
import { EXAMPLES } from './examples.ts';
import { Training } from './training.ts';

const solver = new Solver();
/** The means of the Speedsliding Atlas. */
const PUBLISHED = { shortRow: 26.9, secondRow: 21.1, firstColumn: 18.8, shortRows: 22.7, last3x3: 22.0 };
const LINES_OF_3X3 = { byRow: [6, 7, 8], byColumn: [6, 10, 14] };

test('after a true shortest way through the last 3×3, moves wasted at its end are blamed there', () => {
  const training = finish(Training.prepare('last3x3'));
  const random = seededRandom(35);
  for (let count = 0; count < 30; count++) {
    const { start } = training.deal(99, random);
    const way = finish(solver.solve(remainder(start, { top: 1, left: 1 }))).moves;
    const wasted = way.slice(-4, -1);
    const played = way.toSpliced(-1, 0, ...takenBack(wasted), ...wasted);
    expect(training.goal(start)).toBe(way.length);
    expect(training.lastOnWay(positions(start, played))).toBe(way.length - 1);
  }
});

describe.each(TRAINER_DRILLS)('%s', (name) => {
  const training = finish(Training.prepare(name));
  const fewest = (drill) => fewestMoves(drill).moves;

  test('a case has the Goal asked for, which an independent search confirms and its way meets', () => {
    const random = seededRandom(32);
    for (const depth of [6, 6, 8, 10, 12, 14, 16, 18, 99]) {
      const drill = training.deal(depth, random);
      const goal = training.goal(drill.start);
      const boards = positions(drill.start, training.way(drill.start));
      expect([isSolvable(drill.start), goal]).toEqual([true, depth === 99 ? fewest(drill) : depth]);
      expect([fewest(drill), boards.findIndex((board) => isMet(drill, board))]).toEqual([goal, goal]);
      expect(boards.every((board) => areHome(board, drill.finished))).toBe(true);
    }
  });

  test('the mean Goal of random cases is the published one', () => {
    const random = seededRandom(33);
    const goals = Array.from({ length: 1500 }, () => training.goal(training.deal(99, random).start));
    expect(Math.abs(goals.reduce((a, b) => a + b) / goals.length - PUBLISHED[name])).toBeLessThan(0.35);
  });

  test('a miss is traced to its first wrong move', () => {
    const random = seededRandom(34);
    for (let good = 0; good < 8; good++) {
      const { start } = training.deal(10, random);
      const boards = positions(start, training.way(start).slice(0, good));
      const wrong = DIRECTIONS.map((move) => slide(boards.at(-1), move)).find(
        (next) => next && training.goal(next) > 10 - good,
      );
      if (wrong) expect(training.lastOnWay([...boards, wrong, boards.at(-1)])).toBe(good);
    }
  });

  test.each(EXAMPLES[name])('the example of %s shows that idea', (idea, text) => {
    const start = parseBoard(text);
    const { wanted } = training.drillOn(start);
    const way = training.way(start);
    const boards = positions(start, way);
    const moved = way.map((_, index) => boards[index + 1].tiles[gapCell(boards[index])]);
    const timesInTurn = (tiles) => ` ${moved.join('  ')} `.split(` ${tiles.join('  ')} `).length - 1;
    const crossings = way.filter(
      (move, index) => 'UD'.includes(move) && [1, 2].includes(gapCell(boards[index]) % 4),
    );
    const homeAt = (line) => boards.findIndex((board) => areHome(board, line));
    const shows = {
      train: timesInTurn(wanted) === 2,
      pair: timesInTurn(wanted.slice(0, 2)) === 2,
      stepAside: areHome(start, [wanted[0]]) && moved.includes(wanted[0]),
      ring: crossings.length === 0,
      cutAcross: crossings.length === 1,
      byRow: homeAt(LINES_OF_3X3.byRow) < homeAt(LINES_OF_3X3.byColumn),
      byColumn: homeAt(LINES_OF_3X3.byColumn) < homeAt(LINES_OF_3X3.byRow),
    };
    expect([shows[idea], isSolvable(start), way.length < 15]).toEqual([true, true, true]);
  });
});
