import { describe, expect, test } from 'vitest';
import { areHome, DIRECTIONS, gapCell, slide } from '../puzzle/board.ts';
import { parseBoard } from '../puzzle/notation.ts';
import { isSolvable } from '../puzzle/validity.ts';
import { seededRandom } from '../random.ts';
import { finish } from '../solver/search.ts';
import { SHORTER } from './course.ts';
import { isMet } from './drill.ts';
import { fewestMoves } from './fewest-moves.test-helper.ts';
import { positions } from './study-games.test-helper.ts';
import { EXAMPLES } from './training-examples.ts';
import { Training } from './training.ts';

/** The means of the Speedsliding Atlas. */
const PUBLISHED = { shortRow: 26.9, secondRow: 21.1, firstColumn: 18.8, shortRows: 22.7, last3x3: 23.9 };
const LINES_OF_3X3 = { byRow: [6, 7, 8], byColumn: [6, 10, 14] };

function byLineFirst(drill, line) {
  const rest = drill.goal.filter((tile) => !line.includes(tile));
  const { moves, ends } = fewestMoves({ ...drill, goal: line }, rest);
  const finishes = ends.map((cells) => {
    const tiles = [...drill.start.tiles];
    for (const [index, tile] of [0, ...line, ...rest].entries()) tiles[cells[index]] = tile;
    return fewestMoves({ start: { width: 4, tiles }, goal: rest, finished: [...drill.finished, ...line] })
      .moves;
  });
  return moves + Math.min(...finishes);
}

describe.each(SHORTER)('%s', (name) => {
  const training = finish(Training.prepare(name));
  const fewest = (drill) =>
    name === 'last3x3'
      ? Math.min(...Object.values(LINES_OF_3X3).map((line) => byLineFirst(drill, line)))
      : fewestMoves(drill).moves;

  test('a case has the Aim asked for, which an independent search confirms and its way meets', () => {
    const random = seededRandom(32);
    for (const depth of [6, 6, 8, 10, 12, 14, 16, 18, 99]) {
      const drill = training.deal(depth, random);
      const [aim, boards] = [training.aim(drill.start), positions(drill.start, training.way(drill.start))];
      expect([isSolvable(drill.start), aim]).toEqual([true, depth === 99 ? fewest(drill) : depth]);
      expect([fewest(drill), boards.findIndex((board) => isMet(drill, board))]).toEqual([aim, aim]);
      expect(boards.every((board) => areHome(board, drill.finished))).toBe(true);
    }
  });

  test('the mean Aim of random cases is the published one', () => {
    const random = seededRandom(33);
    const aims = Array.from({ length: 1500 }, () => training.aim(training.deal(99, random).start));
    expect(Math.abs(aims.reduce((a, b) => a + b) / aims.length - PUBLISHED[name])).toBeLessThan(0.35);
  });

  test('a miss is traced to its first wrong move', () => {
    const random = seededRandom(34);
    for (let good = 0; good < 8; good++) {
      const { start } = training.deal(10, random);
      const boards = positions(start, training.way(start).slice(0, good));
      const wrong = DIRECTIONS.map((move) => slide(boards.at(-1), move)).find(
        (next) => next && training.aim(next) > 10 - good,
      );
      if (wrong) expect(training.lastOnWay([...boards, wrong, boards.at(-1)])).toBe(good);
    }
  });

  test.each(EXAMPLES[name])('the example of %s shows that idea', (idea, text) => {
    const start = parseBoard(text);
    const { goal } = training.drillOn(start);
    const way = training.way(start);
    const boards = positions(start, way);
    const moved = way.map((_, index) => boards[index + 1].tiles[gapCell(boards[index])]);
    const timesInTurn = (tiles) => ` ${moved.join('  ')} `.split(` ${tiles.join('  ')} `).length - 1;
    const crossings = way.filter(
      (move, index) => 'UD'.includes(move) && [1, 2].includes(gapCell(boards[index]) % 4),
    );
    const homeAt = (line) => boards.findIndex((board) => areHome(board, line));
    const shows = {
      train: timesInTurn(goal) === 2,
      pair: timesInTurn(goal.slice(0, 2)) === 2,
      stepAside: areHome(start, [goal[0]]) && moved.includes(goal[0]),
      ring: crossings.length === 0,
      cutAcross: crossings.length === 1,
      byRow: homeAt(LINES_OF_3X3.byRow) < homeAt(LINES_OF_3X3.byColumn),
      byColumn: homeAt(LINES_OF_3X3.byColumn) < homeAt(LINES_OF_3X3.byRow),
    };
    expect([shows[idea], isSolvable(start), way.length < 15]).toEqual([true, true, true]);
  });
});
