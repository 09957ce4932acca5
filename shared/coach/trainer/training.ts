// This file knows the fewest moves for every position of a trainer's drill. One backward search fills a table when the drill
// opens. The Goal, a shortest way and a case of any depth are then read from that table.
import { areHome, type Board, type Direction, DIRECTIONS, slide, solvedBoard } from '../../puzzle/board.ts';
import type { Random } from '../../random.ts';
import { mirrored, play } from '../../solver/grid.ts';
import { finish, type Search } from '../../solver/search.ts';
import { WayFinder } from '../../solver/way-between.ts';
import { drawDrill, generateDrill, TRAINER_CASES, type TrainerDrill } from '../course/index.ts';
import type { Drill } from '../method/index.ts';
import { distancesHome, type Measure } from '../../solver/few-tiles.ts';
import { remainder } from '../../solver/line-way.ts';

/** This is the mean Goal of a random case. From this depth on, cases are random. */
const FULL_DEPTHS: Readonly<Record<TrainerDrill, number>> = {
  shortRow: 27,
  secondRow: 21,
  firstColumn: 19,
  shortRows: 23,
  last3x3: 22,
};

const nextBoards = (board: Board): Board[] => DIRECTIONS.flatMap((move) => slide(board, move) ?? []);

/** A 3×3 has too many positions for the table of a few tiles, but any one is solved in milliseconds. */
function whole3x3(): Measure {
  const solved = solvedBoard({ width: 3, height: 3 });
  const finder = new WayFinder(solved);
  return (board) => finish(finder.find(board, solved, Infinity, Infinity)).atLeast;
}

/** Applies a measure to what is left of the board beyond some finished lines. */
function under(top: number, left: number, measure: Measure): Measure {
  return (board) => measure(remainder(board, { top, left }));
}

function* measureOf(name: TrainerDrill): Search<Measure> {
  switch (name) {
    case 'shortRow':
      return yield* distancesHome({ width: 4, height: 4 }, 4);
    case 'secondRow':
      return under(1, 0, yield* distancesHome({ width: 4, height: 3 }, 4));
    case 'firstColumn': {
      const asRow = yield* distancesHome({ width: 3, height: 4 }, 3);
      return under(1, 0, (rest) => asRow(mirrored(rest)));
    }
    case 'shortRows':
      return under(2, 0, yield* distancesHome({ width: 4, height: 2 }, 7));
    case 'last3x3':
      return under(1, 1, whole3x3());
  }
}

export class Training {
  static *prepare(name: TrainerDrill): Search<Training> {
    return new Training(name, yield* measureOf(name));
  }

  private constructor(
    private readonly name: TrainerDrill,
    private readonly measure: Measure,
  ) {}

  drillOn(start: Board): Drill {
    const { wanted, finished } = TRAINER_CASES[this.name];
    return { start, wanted, finished };
  }

  /** The Goal is the fewest moves that leave the finished tiles alone. It is Infinity once one has been moved. */
  goal(board: Board): number {
    return areHome(board, TRAINER_CASES[this.name].finished) ? this.measure(board) : Infinity;
  }

  /** The board must have the finished tiles home. */
  way(from: Board): Direction[] {
    const goal = this.goal(from);
    const moves: Direction[] = [];
    for (let board = from; moves.length < goal; board = slide(board, moves.at(-1)!)!) {
      const isOnWay = (next: Board | undefined): boolean =>
        next !== undefined && this.goal(next) === goal - moves.length - 1;
      moves.push(DIRECTIONS.find((move) => isOnWay(slide(board, move)))!);
    }
    return moves;
  }

  /** An attempt that missed the Goal left every shortest way after this position. */
  lastOnWay(boards: readonly Board[]): number {
    const goal = this.goal(boards[0]);
    return boards.findIndex((board, moves) => moves + this.goal(board) > goal) - 1;
  }

  /** An attempt that has come through these positions must end at least this far over the Goal. */
  leastExtra(boards: readonly Board[]): number {
    const last = boards.findLastIndex((board) => this.goal(board) < Infinity);
    // The moves that took a finished tile away must be made again, backwards.
    const astray = boards.length - 1 - last;
    return last + 2 * astray + this.goal(boards[last]) - this.goal(boards[0]);
  }

  /** This follows a shortest way until the Goal is `depth`. A board that is no deeper stays as it is. */
  cut(board: Board, depth: number): Board {
    if (depth >= FULL_DEPTHS[this.name]) return board;
    return play(board, this.way(board).slice(0, -depth));
  }

  /** A case whose Goal is `depth` is found by walking away from the goal. */
  deal(depth: number, random: Random): Drill {
    if (depth >= FULL_DEPTHS[this.name]) return generateDrill(this.name, 0, random);
    const { wanted, finished } = TRAINER_CASES[this.name];
    for (;;) {
      let board: Board | undefined = drawDrill(
        { side: 4, wanted, finished: [...finished, ...wanted] },
        random,
      ).start;
      for (let away = 1; board && away <= depth; away++) {
        const further: Board[] = nextBoards(board).filter((next) => this.goal(next) === away);
        board = further.length > 0 ? further[random(further.length)] : undefined;
      }
      if (board) return this.drillOn(board);
    }
  }
}
