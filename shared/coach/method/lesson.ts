// This file gives the method's next move. It finds the first step that is not done, picks the task that serves it, and routes
// the gap round the finished tiles. It reads only the board, so it adapts when the player strays.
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
} from '../../puzzle/board.ts';
import { neighbours } from '../../solver/grid.ts';
import { avoiding, nudgeRoute, type Route } from './gap-route.ts';
import { type Step, type StepKind, methodSteps } from './steps.ts';
import { type PairTaskKind, pairTask, type Task } from './pair.ts';

/** `bring` serves a single tile, `circle` the last three, and the others a pair. */
export type TaskKind = 'bring' | PairTaskKind | 'circle';

export interface LessonStep extends Task<TaskKind> {
  readonly kind: StepKind;
  /** This step brings these tiles home. Of a pair, the one to park comes first. */
  readonly tiles: readonly number[];
  /** The homes are in the order of the tiles. */
  readonly homes: readonly number[];
  /** No move of the lesson touches these cells of the finished steps. */
  readonly locked: readonly number[];
  /** This is step `number`, from 1, of `count`. */
  readonly number: number;
  readonly count: number;
  /** The next move either only takes the gap round, or slides `tile` itself. */
  readonly action: 'walk-gap' | 'slide-tile';
  readonly move: Direction;
  /** `move` slides this tile. */
  readonly movingTile: number;
}

/** This is what a teacher would do next on a solvable board. A solved board has no step. */
export function lessonStep(board: Board): LessonStep | undefined {
  const steps = methodSteps(board);
  const index = steps.findIndex((step) => !areHome(board, step.tiles));
  if (index < 0) return undefined;

  const homesOf = ({ tiles }: Step): number[] => tiles.map((tile) => homeCell(board, tile));
  const step = steps[index];
  const locked = steps.slice(0, index).flatMap(homesOf);
  const task = taskFor(board, step, locked);
  const [next] = task.route;
  return {
    ...step,
    ...task,
    homes: homesOf(step),
    locked,
    number: index + 1,
    count: steps.length,
    action: task.route.length > 1 ? 'walk-gap' : 'slide-tile',
    move: gapPath(board, next)[0],
    movingTile: board.tiles[next],
  };
}

/** This tells which way the tiles go round in a step of the last three. */
export function turnOf({
  homes: [topLeft, topRight, bottomLeft],
  route: [from],
  target,
}: LessonStep): 'clockwise' | 'anticlockwise' {
  const ring = [topLeft, topRight, bottomLeft + 1, bottomLeft];
  return ring[(ring.indexOf(from) + 1) % ring.length] === target ? 'clockwise' : 'anticlockwise';
}

function taskFor(board: Board, step: Step, locked: readonly number[]): Task<TaskKind> {
  if (step.kind === 'last-three') return circleTask(board, step);
  if (step.kind !== 'tile') return pairTask(board, step, locked);
  const [tile] = step.tiles;
  const target = homeCell(board, tile);
  return { task: 'bring', tile, target, route: nudgeRoute(board, tile, target, avoiding(locked))! };
}

/** Three tiles circling in four cells are back where they began after this many moves. */
const FULL_CIRCLE = 12;

/** The last three can only go round, one way or the other: this takes the shorter. */
function circleTask(board: Board, step: Step): Task<'circle'> {
  const block = [...step.tiles, GAP].map((tile) => homeCell(board, tile));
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
  return { task: 'circle', tile: board.tiles[cell], target: gapCell(board), route: [cell] };
}
