import { type Board, type Direction, isSolved, OPPOSITE, slide } from './board.ts';

/** Where a game's board came from. `repeat` is any later attempt at a board that the player has seen, and `event` a board of a speed event. */
export const ORIGINS = [
  'random',
  'daily',
  'easy',
  'medium',
  'custom',
  'repeat',
  'challenge',
  'event',
] as const;
export type Origin = (typeof ORIGINS)[number];

/** A move, or `z` undo, `y` redo, `h` help from the coach. */
export type Action = Direction | 'z' | 'y' | 'h';

/** `h`: the move that a hint named. `s`: a move that Solve made. */
export type Coaching = 'h' | 's';

export interface GameSetup {
  readonly id: string;
  readonly origin: Origin;
  readonly start: Board;
  /** The local date of a daily puzzle, `2026-12-25`. One that is dealt after its day has the origin `custom`. */
  readonly day?: string;
  /** The album's picture that this game is played for. */
  readonly picture?: string;
  /** The code of the challenge that this game answers. */
  readonly challenge?: string;
  /** One letter for each move, in a game with help, as far as the coach had a hand in any: a `Coaching`, or `.` for the player's own. */
  readonly coached?: string;
}

/** A stack that successive states share, so that a move costs the same in a game of any length. */
type Trail = { readonly direction: Direction; readonly rest: Trail } | undefined;

/** Everything but the setup derives from `log`. */
export interface Game extends GameSetup {
  /** Each action, then the milliseconds of play since the one before: `U0L120z300`. */
  readonly log: string;
  readonly board: Board;
  readonly moves: number;
  /** The clock at the last action. */
  readonly timeMs: number;
  readonly helped: boolean;
  readonly won: boolean;
  /** The way a tile went in the last action, if one moved. */
  readonly lastMove: Direction | undefined;
  readonly done: Trail;
  readonly undone: Trail;
}

export function startGame(setup: GameSetup): Game {
  return {
    ...setup,
    log: '',
    board: setup.start,
    moves: 0,
    timeMs: 0,
    helped: false,
    won: false,
    lastMove: undefined,
    done: undefined,
    undone: undefined,
  };
}

/** A game of standing `session` counts in its speed session, but in no top 10. */
export type Standing = 'ranked' | 'session' | 'practice';

/** The window shows this standing, and main ranks a win by it. */
export function standingOf({ origin, helped }: Pick<Game, 'origin' | 'helped'>): Standing {
  if (helped) return 'practice';
  if (origin === 'event') return 'session';
  return origin === 'random' || origin === 'daily' ? 'ranked' : 'practice';
}

export function isSolvedByCoach({ won, moves, coached }: Pick<Game, 'won' | 'moves' | 'coached'>): boolean {
  return won && coached?.[moves - 1] === 's';
}

/** The game, with its last move put down to the coach. */
export function withCoaching(game: Game, coaching: Coaching): Game {
  return {
    ...game,
    coached: (game.coached ?? '').padEnd(game.moves, '.').slice(0, game.moves - 1) + coaching,
  };
}

type LogMove = Pick<Game, 'done' | 'undone'> & { direction: Direction };

function stepFor({ done, undone }: Game, action: Exclude<Action, 'h'>): LogMove | undefined {
  switch (action) {
    case 'z':
      return (
        done && {
          direction: OPPOSITE[done.direction],
          done: done.rest,
          undone: { direction: done.direction, rest: undone },
        }
      );
    case 'y':
      return (
        undone && {
          direction: undone.direction,
          done: { direction: undone.direction, rest: done },
          undone: undone.rest,
        }
      );
    default:
      return { direction: action, done: { direction: action, rest: done }, undone: undefined };
  }
}

/** The game after `action` with the clock at `clockMs`, or undefined when the action is not possible. */
export function act(game: Game, action: Action, clockMs: number): Game | undefined {
  if (game.won) return undefined;
  // The clock starts at the first move and never runs backwards.
  const timeMs = game.moves === 0 ? 0 : Math.max(game.timeMs, Math.round(clockMs));
  const log = `${game.log}${action}${timeMs - game.timeMs}`;
  if (action === 'h')
    return game.helped ? undefined : { ...game, log, timeMs, helped: true, lastMove: undefined };

  const step = stepFor(game, action);
  const board = step && slide(game.board, step.direction);
  if (!board) return undefined;
  const { done, undone, direction } = step;
  return {
    ...game,
    log,
    timeMs,
    board,
    done,
    undone,
    lastMove: direction,
    moves: game.moves + 1,
    won: isSolved(board),
  };
}
