import { GAP } from '../../puzzle/board.ts';
import type { Random } from '../../random.ts';
import { type CaseKind, drawDrill, LAST_THREE, on4x4, upTo } from './case-kind.ts';
import { type Drill, methodWay } from '../method/index.ts';

export const CHAPTERS = ['oneTile', 'rowEnd', 'columns', 'lastThree', 'whole3', 'whole4'] as const;
/** The trainer's drills are for those who can solve it already. `shortRow` is the first row, and `shortRows` the last two. */
export const TRAINER_DRILLS = ['shortRow', 'secondRow', 'firstColumn', 'shortRows', 'last3x3'] as const;

export type MethodChapter = (typeof CHAPTERS)[number];
export type TrainerDrill = (typeof TRAINER_DRILLS)[number];
export type Chapter = MethodChapter | TrainerDrill;

/** This holds a player's counts and best stars, by keys such as `rowEnd-own`. It only grows. */
export type CourseProgress = Readonly<Partial<Record<string, number>>>;

export const SUCCESSES_TO_PASS = 3;
/** This key of the progress says that the player has solved a whole 4×4 without help. */
export const WHOLE_4X4 = 'whole4x4';

/** On your own takes a chapter's cases in turn, so that three successes meet all of them. */
const CASES: Readonly<Record<MethodChapter, readonly CaseKind[]>> = {
  oneTile: [on4x4([], [1]), on4x4([1], [2]), on4x4(upTo(5), [6])],
  // oxfmt-ignore
  rowEnd: [
    on4x4([1, 2], [3, 4], { fits: ({ tiles }) => tiles.indexOf(3) > 3 && tiles.indexOf(4) > 3 }),
    // The corner is trapped, because 3 went home alone.
    on4x4([1, 2], [3, 4], { pinned: [[3, 2], [4, 7]] }),
    on4x4([1, 2], [3, 4], { pinned: [[4, 2], [3, 3]] }),
  ],
  // oxfmt-ignore
  columns: [
    on4x4(upTo(8), [9, 13], { fits: ({ tiles }) => tiles[8] !== 13 }),
    on4x4([...upTo(9), 13], [10, 14]),
    on4x4(upTo(8), [9, 13], { pinned: [[13, 8], [9, 12]] }),
  ],
  lastThree: [12, 15, GAP].map((tile) => ({ ...LAST_THREE, pinned: [[tile, 10]] })),
  whole3: [{ side: 3, finished: [], wanted: upTo(8) }],
  whole4: [on4x4([], upTo(15))],
};

export const TRAINER_CASES: Readonly<Record<TrainerDrill, CaseKind>> = {
  shortRow: on4x4([], upTo(4)),
  secondRow: on4x4(upTo(4), [5, 6, 7, 8]),
  firstColumn: on4x4(upTo(4), [5, 9, 13]),
  shortRows: on4x4(upTo(8), upTo(15).slice(8)),
  last3x3: on4x4([...upTo(5), 9, 13], [6, 7, 8, 10, 11, 12, 14, 15]),
};

/** A drill that takes fewer moves tests nothing. */
const FEWEST_MOVES = 4;

export function isTrainerDrill(chapter: Chapter): chapter is TrainerDrill {
  return TRAINER_DRILLS.some((each) => each === chapter);
}

/** A chapter's drill number `turn` is solvable, and not yet done. */
export function generateDrill(chapter: Chapter, turn: number, random: Random): Drill {
  const cases = isTrainerDrill(chapter) ? [TRAINER_CASES[chapter]] : CASES[chapter];
  for (;;) {
    const drill = drawDrill(cases[turn % cases.length], random);
    if (methodWay(drill, drill.start).length >= FEWEST_MOVES) return drill;
  }
}

export function isPassed(progress: CourseProgress, chapter: Chapter): boolean {
  return (progress[`${chapter}-own`] ?? 0) >= SUCCESSES_TO_PASS;
}

/** There is none once all are passed. */
export function firstOpenChapter(progress: CourseProgress): MethodChapter | undefined {
  return CHAPTERS.find((chapter) => !isPassed(progress, chapter));
}

export function starsKey(chapter: Chapter): string {
  return `${chapter}-best`;
}

/** Version 2 kept its stars under another key, all won without help, and gave two where the method's moves now earn three. */
export function chapterStars(progress: CourseProgress, chapter: Chapter): number {
  const released = progress[`${chapter}-stars`] ?? 0;
  const raised = isTrainerDrill(chapter) ? Math.max(2, released) : Math.min(3, released + 1);
  return Math.max(progress[starsKey(chapter)] ?? 0, released && raised);
}
