import { GAP, solvedBoard } from '../puzzle/board.ts';
import { isSolvable } from '../puzzle/validity.ts';
import { type Random, seededRandom } from '../random.ts';
import { type Drill, methodWay } from './drill.ts';

export const CHAPTERS = ['oneTile', 'rowEnd', 'columns', 'lastThree', 'whole3', 'whole4'] as const;
/** The last part, for those who can solve it already. */
export const SHORTER = ['shortRow', 'shortRows'] as const;
export const STAGES = ['watch', 'marks', 'own'] as const;

export type Chapter = (typeof CHAPTERS)[number] | (typeof SHORTER)[number];
export type CourseStage = (typeof STAGES)[number];

/** How many times a player has finished each stage, and their best stars, by `progressKey`. It only grows. */
export type CourseProgress = Readonly<Partial<Record<string, number>>>;

export const SUCCESSES_TO_PASS = 3;
/** In the progress: the player has solved a whole 4×4 without help. */
export const WHOLE_4X4 = 'whole4x4';

/** One kind of position that a chapter must cover. */
interface Case extends Omit<Drill, 'start'> {
  readonly side: number;
  readonly fits?: (tiles: readonly number[]) => boolean;
}

const upTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1);
const on4x4 = (finished: number[], goal: number[], fits?: Case['fits']): Case => ({
  side: 4,
  finished,
  goal,
  fits,
});
const LAST_THREE = [
  [...upTo(10), 13, 14],
  [11, 12, 15],
] as [number[], number[]];

/** A chapter's drills take its cases in turn, so that three successes meet all of them. */
const CASES: Readonly<Record<Chapter, readonly Case[]>> = {
  oneTile: [on4x4([], [1]), on4x4([1], [2]), on4x4(upTo(5), [6])],
  rowEnd: [
    on4x4([1, 2], [3, 4], (tiles) => !tiles.slice(0, 4).some((tile) => tile === 3 || tile === 4)),
    // The trapped corner: 3 went home alone.
    on4x4([1, 2], [3, 4], (tiles) => tiles[2] === 3 && tiles[7] === 4),
    on4x4([1, 2], [3, 4], (tiles) => tiles[2] === 4 && tiles[3] === 3),
  ],
  columns: [
    on4x4(upTo(8), [9, 13], (tiles) => tiles[8] !== 13),
    on4x4([...upTo(9), 13], [10, 14]),
    on4x4(upTo(8), [9, 13], (tiles) => tiles[8] === 13 && tiles[12] === 9),
  ],
  lastThree: [
    on4x4(...LAST_THREE, (tiles) => tiles[10] === 12),
    on4x4(...LAST_THREE, (tiles) => tiles[10] === 15),
    on4x4(...LAST_THREE, (tiles) => tiles[10] === GAP),
  ],
  whole3: [{ side: 3, finished: [], goal: upTo(8) }],
  whole4: [on4x4([], upTo(15))],
  shortRow: [on4x4([], upTo(4)), on4x4(upTo(4), [5, 6, 7, 8])],
  shortRows: [on4x4(upTo(8), upTo(15).slice(8))],
};

/** A drill that takes fewer moves teaches nothing. */
const FEWEST_MOVES = 4;
const EXAMPLE_CANDIDATES = 12;

export function isShorter(chapter: Chapter): boolean {
  return SHORTER.some((each) => each === chapter);
}

export function caseCount(chapter: Chapter): number {
  return CASES[chapter].length;
}

/** A chapter's drill number `turn`: solvable, and not yet done. */
export function generateDrill(chapter: Chapter, turn: number, random: Random): Drill {
  const { side, goal, finished, fits } = CASES[chapter][turn % caseCount(chapter)];
  const tiles = [...solvedBoard({ width: side, height: side }).tiles];
  const open = [...tiles.keys()].filter((cell) => !finished.includes(cell + 1));
  const drill = { start: { width: side, height: side, tiles }, goal, finished };
  do {
    for (const [index, cell] of open.entries()) {
      const other = open[random(index + 1)];
      [tiles[cell], tiles[other]] = [tiles[other], tiles[cell]];
    }
  } while (
    fits?.(tiles) === false ||
    !isSolvable(drill.start) ||
    methodWay(drill, drill.start).length < FEWEST_MOVES
  );
  return drill;
}

/** The example to watch: always the same for a case, and one of the shorter. */
export function exampleDrill(chapter: Chapter, turn: number): Drill {
  const random = seededRandom(15);
  return Array.from({ length: EXAMPLE_CANDIDATES }, () => generateDrill(chapter, turn, random))
    .map((drill) => ({ drill, moves: methodWay(drill, drill.start).length }))
    .toSorted((a, b) => a.moves - b.moves)[EXAMPLE_CANDIDATES / 4].drill;
}

export function progressKey(chapter: Chapter, part: CourseStage | 'stars'): string {
  return `${chapter}-${part}`;
}

export function isStageDone(progress: CourseProgress, chapter: Chapter, stage: CourseStage): boolean {
  return (progress[progressKey(chapter, stage)] ?? 0) >= (stage === 'own' ? SUCCESSES_TO_PASS : 1);
}

/** Where a chapter opens. Get shorter has only the last stage. */
export function firstOpenStage(progress: CourseProgress, chapter: Chapter): CourseStage {
  if (isShorter(chapter) || progress[progressKey(chapter, 'own')]) return 'own';
  return STAGES.find((stage) => !isStageDone(progress, chapter, stage))!;
}

/** Undefined once all are passed. */
export function firstOpenChapter(progress: CourseProgress): (typeof CHAPTERS)[number] | undefined {
  return CHAPTERS.find((chapter) => !isStageDone(progress, chapter, 'own'));
}
