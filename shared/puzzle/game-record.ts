import { type Direction, isSolved } from './board.ts';
import { act, type Action, type Game, type GameSetup, startGame } from './game.ts';
import { formatBoard, parseBoard } from './notation.ts';

/** A game as it is stored and sent: the setup and the log, nothing derived. */
export interface GameRecord extends Omit<GameSetup, 'start'> {
  readonly start: string;
  readonly log: string;
}

/** One tile moving, by undo and redo too. */
export interface TimedMove {
  readonly direction: Direction;
  readonly atMs: number;
}

export function toRecord({ id, origin, start, log, day, picture, challenge, coached }: Game): GameRecord {
  return { id, origin, start: formatBoard(start), log, ...present({ day, picture, challenge, coached }) };
}

/** The fields that have a value. */
export function present<Fields extends object>(
  fields: Fields,
): { [Key in keyof Fields]?: NonNullable<Fields[Key]> } {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value)) as ReturnType<
    typeof present<Fields>
  >;
}

/** Plays a record through the rules. Undefined when its board or any part of its log is not legal. */
export function replay(record: GameRecord, visit?: (game: Game) => void): Game | undefined {
  const { id, origin, day, picture, challenge, coached, log } = record;
  const start = parseBoard(record.start);
  if (!start || isSolved(start)) return undefined;

  let game: Game | undefined = startGame({
    id,
    origin,
    start,
    day,
    challenge,
    ...present({ picture, coached }),
  });
  for (const [, action, delay] of log.matchAll(/([UDLRzyh])(\d{1,12})/gy)) {
    game = act(game, action as Action, game.timeMs + Number(delay));
    if (!game) return undefined;
    visit?.(game);
  }
  return game.log === log ? game : undefined;
}

export function timedMoves(record: GameRecord): TimedMove[] {
  const moves: TimedMove[] = [];
  replay(record, ({ lastMove, timeMs }) => {
    if (lastMove) moves.push({ direction: lastMove, atMs: timeMs });
  });
  return moves;
}
