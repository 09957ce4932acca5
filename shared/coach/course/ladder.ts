// Each chapter is a ladder of rungs. A rung deals positions that need one new idea, and then only ideas that the
// rungs below have taught. Its example plays that new idea, and stops where the learner knows the way.
import { type Board, cellDistance, columnOf, GAP, gapCell, rowOf } from '../../puzzle/board.ts';
import { type Random, seededRandom } from '../../random.ts';
import { type CourseProgress, generateDrill, isPassed, type MethodChapter } from './course.ts';
import { type CaseKind, drawDrill, LAST_THREE, on4x4, upTo } from './case-kind.ts';
import { type Drill, isMet, type LessonStep, lessonStep, methodWay } from '../method/index.ts';

export type RungName =
  | ('slideIn' | 'walkRound' | 'walkAgain' | 'zigzag' | 'spareFinished')
  | ('turnIn' | 'lineUp' | 'park' | 'foresee' | 'trapped')
  | ('turn' | 'whichWay' | 'lowerRows' | 'wholeBoard' | 'own');

/** A rung puts one new idea in front of those that the rungs below have taught. */
interface Rung {
  readonly name: RungName;
  readonly cases: readonly CaseKind[];
  /** The example stops here, where the rung below begins. Without it the example goes to the goal. */
  readonly handsOver?: (step: LessonStep, board: Board) => boolean;
}

/** An exercise is a drill that may be over before its tiles are home. */
export interface Exercise {
  readonly drill: Drill;
  readonly isDone: (board: Board) => boolean;
}

const EXAMPLE_CANDIDATES = 30;
/** An example shows its idea in this many moves or more, where it can. */
const EXAMPLE_MOVES = 4;

const stepsLeft = ({ tile, target }: LessonStep, board: Board): number =>
  cellDistance(board, board.tiles.indexOf(tile), target);

function isStraight({ tile, target }: LessonStep, board: Board): boolean {
  const cell = board.tiles.indexOf(tile);
  return rowOf(board, cell) === rowOf(board, target) || columnOf(board, cell) === columnOf(board, target);
}

const hasGapBehind = ({ tile, target }: LessonStep, board: Board): boolean =>
  2 * board.tiles.indexOf(tile) === gapCell(board) + target;

/** This narrows a case to the positions whose first step passes a test. */
function beginning(of: CaseKind, test: (step: LessonStep, start: Board) => boolean): CaseKind {
  const fits = (start: Board): boolean => {
    const step = lessonStep(start);
    return step !== undefined && of.wanted.includes(step.tile) && test(step, start);
  };
  return { ...of, fits };
}

const FIRST_TILE = on4x4([], [1]);
const ONE_TILE: readonly Rung[] = [
  {
    name: 'slideIn',
    cases: [beginning(FIRST_TILE, (step, start) => stepsLeft(step, start) === 1 && gapCell(start) === 0)],
  },
  {
    name: 'walkRound',
    cases: [
      beginning(FIRST_TILE, (step, start) => stepsLeft(step, start) === 1 && hasGapBehind(step, start)),
    ],
  },
  {
    name: 'walkAgain',
    cases: [beginning(FIRST_TILE, (step, start) => stepsLeft(step, start) === 3 && isStraight(step, start))],
    handsOver: (step, board) => stepsLeft(step, board) === 1,
  },
  {
    name: 'zigzag',
    cases: [beginning(FIRST_TILE, (step, start) => stepsLeft(step, start) > 4)],
    handsOver: isStraight,
  },
  {
    name: 'spareFinished',
    // The gap's other way round would lead through a finished tile.
    cases: [
      beginning(
        on4x4([1], [2], {
          pinned: [
            [2, 5],
            [GAP, 4],
          ],
        }),
        () => true,
      ),
      beginning(on4x4(upTo(5), [6]), (step, start) => stepsLeft(step, start) > 1),
    ],
  },
];

/** A column's pair is a row's on its side. `away` leads from a home into the unsolved part. */
function pairLadder(finished: number[], first: number, second: number, away: number): Rung[] {
  const firstHome = first - 1;
  const corner = second - 1;
  const at = (stage: LessonStep['task'], ...cells: number[]): CaseKind => {
    const pinned = cells.map((cell, index) => [[first, second, GAP][index], cell] as const);
    return beginning(on4x4(finished, [first, second], { pinned }), (step) => step.task === stage);
  };
  const neverShutsIn = (start: Board): boolean => {
    const drill = { start, finished, wanted: [first, second] };
    const isShutIn = (board: Board): boolean => lessonStep(board)?.task === 'make-way';
    return (
      methodWay(drill, start, (board) => isMet(drill, board) || isShutIn(board)).length ===
      methodWay(drill, start).length
    );
  };
  const isFree = ({ task }: LessonStep): boolean => task !== 'make-way';
  return [
    { name: 'turnIn', cases: [at('turn-in', corner, corner + away, firstHome)] },
    {
      name: 'lineUp',
      cases: [at('line-up', corner)],
      handsOver: ({ task, action }) => task === 'turn-in' && action === 'slide-tile',
    },
    {
      name: 'park',
      cases: [
        beginning(
          at('park'),
          ({ task }, start) => task === 'park' && start.tiles[firstHome] !== first && neverShutsIn(start),
        ),
      ],
      handsOver: ({ task }) => task !== 'park',
    },
    {
      name: 'foresee',
      cases: [at('make-way', corner + away, firstHome), at('make-way', corner + away, corner)],
      handsOver: isFree,
    },
    {
      name: 'trapped',
      cases: [at('make-way', firstHome, corner + away), at('make-way', corner, firstHome)],
      handsOver: isFree,
    },
  ];
}

const turnsLeft = (board: Board): number => methodWay({ ...LAST_THREE, start: board }, board).length;
const lastThree = (fewest: number, most: number): CaseKind => ({
  ...LAST_THREE,
  fits: (start) => turnsLeft(start) >= fewest && turnsLeft(start) <= most,
});

function wholeLadder(side: number): Rung[] {
  const tiles = upTo(side * side - 1);
  const from = (done: number): CaseKind =>
    beginning(
      { side, finished: tiles.slice(0, done), wanted: tiles.slice(done) },
      ({ tiles: [first] }) => first === done + 1,
    );
  return [
    {
      name: 'lowerRows',
      cases: [from(side)],
      handsOver: ({ kind }) => kind === (side === 3 ? 'last-three' : 'column-pair'),
    },
    { name: 'wholeBoard', cases: [from(0)], handsOver: ({ tiles: [first] }) => first > side },
  ];
}

/** A ladder leads backwards from one move before success. On your own stands on top of each. */
const LADDERS: Readonly<Record<MethodChapter, readonly Rung[]>> = {
  oneTile: ONE_TILE,
  rowEnd: pairLadder([1, 2], 3, 4, 4),
  columns: pairLadder(upTo(8), 9, 13, 1),
  lastThree: [
    { name: 'turn', cases: [lastThree(3, 3)] },
    {
      name: 'whichWay',
      cases: [lastThree(5, 5), lastThree(4, 4)],
      handsOver: (_, board) => turnsLeft(board) === 3,
    },
  ],
  whole3: wholeLadder(3),
  whole4: wholeLadder(4),
};

/** The lowest rung is first. */
export function rungsOf(chapter: MethodChapter): RungName[] {
  return [...LADDERS[chapter].map(({ name }) => name), 'own'];
}

/** This counts the exercises of a rung that the player has done. On a marked rung the first is its example. */
export function timesDone(progress: CourseProgress, chapter: MethodChapter, rung: RungName): number {
  return progress[`${chapter}-${rung}`] ?? 0;
}

/** A marked rung takes its example, and then one drill of each case. */
export function isRungDone(progress: CourseProgress, chapter: MethodChapter, name: RungName): boolean {
  const rung = LADDERS[chapter].find((each) => each.name === name);
  if (!rung || isPassed(progress, chapter)) return isPassed(progress, chapter);
  // The single move is no step to go back to for someone who has done a later one.
  if (name === 'slideIn') return rungsOf(chapter).some((each) => timesDone(progress, chapter, each) > 0);
  // A drill of this rung would only be its example again.
  return timesDone(progress, chapter, name) > (name === 'turnIn' ? 0 : rung.cases.length);
}

export function firstOpenRung(progress: CourseProgress, chapter: MethodChapter): RungName {
  if (timesDone(progress, chapter, 'own') > 0) return 'own';
  return rungsOf(chapter).find((rung) => !isRungDone(progress, chapter, rung))!;
}

/** The example is always the same for a rung, and as short as still shows its idea. */
function exampleOf({ cases: [first], handsOver }: Rung): Exercise {
  const random = seededRandom(15);
  const examples = Array.from({ length: EXAMPLE_CANDIDATES }, () => {
    const drill = drawDrill(first, random);
    const { number } = lessonStep(drill.start)!;
    const isDone = (board: Board): boolean => {
      if (isMet(drill, board)) return true;
      const step = lessonStep(board)!;
      // A learner who has moved a finished tile is at another step, but no further on.
      return step.number >= number && (handsOver?.(step, board) ?? false);
    };
    const { length } = methodWay(drill, drill.start, isDone);
    return { drill, isDone, rank: length >= EXAMPLE_MOVES ? length : 1000 - length };
  });
  const [{ drill, isDone }] = examples.toSorted((a, b) => a.rank - b.rank);
  return { drill, isDone };
}

/** `turn` counts a rung's exercises from 0. */
export function exerciseOf(chapter: MethodChapter, name: RungName, turn: number, random: Random): Exercise {
  const rung = LADDERS[chapter].find((each) => each.name === name);
  if (rung && turn === 0) return exampleOf(rung);
  const drill = rung
    ? drawDrill(rung.cases[(turn - 1) % rung.cases.length], random)
    : generateDrill(chapter, turn, random);
  return { drill, isDone: (board) => isMet(drill, board) };
}
