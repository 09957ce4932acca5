import type { Kind } from '../../kinds.ts';
import { areHome, type Board } from '../../puzzle/board.ts';
import { type CourseProgress, firstOpenChapter, CHAPTERS, type MethodChapter } from '../course/index.ts';
import { lessonStep, type StepKind } from '../method/index.ts';
import { type Headway, isStuck } from './headway.ts';

/** With so many unaided wins of a size, a player is no learner there. */
export const WINS_OF_A_LEARNER = 3;
export const IDLE_MS = 18_000;
const LARGEST_LEARNING_SIDE = 5;
/** The goal stays in view for a newcomer's first few moves. */
const WELCOME_MOVES = 10;

type Trick = 'roundTheGap' | 'corner' | 'lastRows';

const TRICKS: Readonly<Record<StepKind, Trick>> = {
  tile: 'roundTheGap',
  'row-pair': 'corner',
  'column-pair': 'lastRows',
  'last-three': 'lastRows',
};

export type Offer =
  | { name: 'first' }
  /** `tiles` are those of the step at hand that are not home. */
  | { name: 'stuck'; trick: Trick; tiles: readonly number[] }
  | { name: 'daily'; day: number }
  | { name: 'course'; chapter: MethodChapter };

/** A situation is the game on screen, as far as an offer depends on it. */
export interface Situation {
  readonly kind: Kind['name'];
  readonly board: Board;
  readonly moves: number;
  readonly headway: Headway;
  /** This is the longest wait for a move since a tile was last placed. */
  readonly idleMs: number;
  /** The player has sent these offers away in this game. */
  readonly dismissed: readonly Offer['name'][];
}

export interface PlayerRecord {
  readonly hasWon: boolean;
  /** They are of this board's size. */
  readonly unaidedWins: number;
  readonly streak: number;
  readonly hasPlayedToday: boolean;
  readonly course: CourseProgress;
}

/** This chooses the one thing that the line under the board offers, if any. */
export function chooseOffer(game: Situation, player: PlayerRecord): Offer | undefined {
  if (game.kind === 'speed' || game.kind === 'race' || game.dismissed.includes('stuck')) return undefined;
  if (needsHelp(game, player)) return trickFor(game.board);
  // Whoever has chosen a picture or the Daily Puzzle, or has said no once, is not led elsewhere.
  if (game.kind === 'album' || game.kind === 'daily' || game.dismissed.length > 0) return undefined;

  const isUntouched = game.moves === 0;
  if (isUntouched && player.streak > 0 && !player.hasPlayedToday)
    return { name: 'daily', day: player.streak + 1 };
  const chapter = firstOpenChapter(player.course);
  if (!chapter) return undefined;
  if (hasBegun(player.course)) return isUntouched ? { name: 'course', chapter } : undefined;
  return !player.hasWon && game.moves < WELCOME_MOVES ? { name: 'first' } : undefined;
}

function needsHelp({ board, moves, headway, idleMs }: Situation, { unaidedWins }: PlayerRecord): boolean {
  const isLearner =
    unaidedWins < WINS_OF_A_LEARNER && Math.max(board.width, board.height) <= LARGEST_LEARNING_SIDE;
  return isLearner && moves > 0 && (isStuck(headway) || idleMs >= IDLE_MS);
}

function trickFor(board: Board): Offer | undefined {
  const step = lessonStep(board);
  if (!step) return undefined;
  return {
    name: 'stuck',
    trick: TRICKS[step.kind],
    tiles: step.tiles.filter((tile) => !areHome(board, [tile])),
  };
}

function hasBegun(course: CourseProgress): boolean {
  return Object.keys(course).some((key) => CHAPTERS.some((chapter) => key.startsWith(`${chapter}-`)));
}
