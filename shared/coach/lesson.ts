import {
  areHome,
  type Board,
  type Direction,
  GAP,
  gapCell,
  gapPath,
  homeCell,
  isSolved,
  swapCells,
} from '../puzzle/board.ts';
import { avoiding, neighbours, nudgeRoute, type Route } from './gap-route.ts';
import { type Goal, type GoalKind, lessonGoals } from './lesson-goal.ts';
import { type PairStage, pairTask, type Task } from './lesson-pair.ts';

/** `bring` serves a single tile, `circle` the last three, and the others a pair. */
export type LessonStage = 'bring' | PairStage | 'circle';

export interface LessonStep extends Task<LessonStage> {
  readonly kind: GoalKind;
  /** The tiles that this step brings home. Of a pair, the one to park comes first. */
  readonly tiles: readonly number[];
  /** Their homes, in the same order. */
  readonly homes: readonly number[];
  /** The cells of the finished steps, which no move of the lesson touches. */
  readonly locked: readonly number[];
  /** This is step `number`, from 1, of `count`. */
  readonly number: number;
  readonly count: number;
  /** Whether the next move only takes the gap round, or slides `tile` itself. */
  readonly action: 'walk-gap' | 'slide-tile';
  readonly move: Direction;
  /** The tile that `move` slides. */
  readonly movingTile: number;
}

/** What a teacher would do next on a solvable board; undefined when it is solved. */
export function lessonStep(board: Board): LessonStep | undefined {
  const goals = lessonGoals(board);
  const index = goals.findIndex((goal) => !areHome(board, goal.tiles));
  if (index < 0) return undefined;

  const homesOf = ({ tiles }: Goal): number[] => tiles.map((tile) => homeCell(board, tile));
  const goal = goals[index];
  const locked = goals.slice(0, index).flatMap(homesOf);
  const task = taskFor(board, goal, locked);
  const [next] = task.route;
  return {
    ...goal,
    ...task,
    homes: homesOf(goal),
    locked,
    number: index + 1,
    count: goals.length,
    action: task.route.length > 1 ? 'walk-gap' : 'slide-tile',
    move: gapPath(board, next)[0],
    movingTile: board.tiles[next],
  };
}

/** Which way the tiles go round in a step of the last three. */
export function turnOf({
  homes: [topLeft, topRight, bottomLeft],
  route: [from],
  target,
}: LessonStep): 'clockwise' | 'anticlockwise' {
  const ring = [topLeft, topRight, bottomLeft + 1, bottomLeft];
  return ring[(ring.indexOf(from) + 1) % ring.length] === target ? 'clockwise' : 'anticlockwise';
}

function taskFor(board: Board, goal: Goal, locked: readonly number[]): Task<LessonStage> {
  if (goal.kind === 'last-three') return circleTask(board, goal);
  if (goal.kind !== 'tile') return pairTask(board, goal, locked);
  const [tile] = goal.tiles;
  const target = homeCell(board, tile);
  return { stage: 'bring', tile, target, route: nudgeRoute(board, tile, target, avoiding(locked))! };
}

/** Three tiles circling in four cells are back where they began after this many moves. */
const FULL_CIRCLE = 12;

/** The last three can only go round, one way or the other: this takes the shorter. */
function circleTask(board: Board, goal: Goal): Task<'circle'> {
  const block = [...goal.tiles, GAP].map((tile) => homeCell(board, tile));
  const inBlock = (cell: number): number[] => neighbours(board, cell).filter((next) => block.includes(next));
  const circle = (firstCell: number): Route => {
    const route: number[] = [];
    for (let current = board, next = firstCell; !isSolved(current) && route.length < FULL_CIRCLE;) {
      const gap = gapCell(current);
      route.push(next);
      current = swapCells(current, gap, next);
      next = inBlock(next).find((cell) => cell !== gap)!;
    }
    return route;
  };

  const [[cell]] = inBlock(gapCell(board))
    .map(circle)
    .sort((a, b) => a.length - b.length);
  return { stage: 'circle', tile: board.tiles[cell], target: gapCell(board), route: [cell] };
}
