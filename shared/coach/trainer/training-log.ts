import * as v from 'valibot';
import { areHome, type Size } from '../../puzzle/board.ts';
import { formatBoard, parseBoard } from '../../puzzle/notation.ts';
import { localDay } from '../../records/days.ts';
import { countSchema, idSchema } from '../../records/schemas.ts';
import { TRAINER_CASES, TRAINER_DRILLS, type TrainerDrill } from '../course/index.ts';
import type { MeasuredStage, StageName } from '../review/index.ts';
import { mean, sum } from '../../sums.ts';

// A player's tries only add up, and all else follows from them. So a merge or an import loses nothing.

const caseFields = { drill: v.picklist(TRAINER_DRILLS), board: v.pipe(v.string(), v.maxLength(40)) };

/** A played case is a stage of a real game that one of the drills trains. */
export const playedCaseSchema = v.object({ ...caseFields, spare: countSchema });

/** A try is the first attempt at a dealt case. Of a case from a game, `board` is the game's position, before it is cut. */
export const caseTrySchema = v.pipe(
  v.object({
    ...caseFields,
    id: idSchema,
    at: countSchema,
    /** These are the moves over the Goal, or null if the player asked for help, or gave up before that could be told. */
    spare: v.nullable(countSchema),
    /** The case had been waiting. */
    isBack: v.boolean(),
  }),
  v.check(({ drill, board: text }) => {
    const board = parseBoard(text);
    return board?.width === 4 && board.height === 4 && areHome(board, TRAINER_CASES[drill].finished);
  }),
);

export type CaseTry = v.InferOutput<typeof caseTrySchema>;
export type PlayedCase = v.InferOutput<typeof playedCaseSchema>;

export interface PlayedCases {
  readonly finishedAt: number;
  readonly cases: readonly PlayedCase[];
}

export interface WaitingCase extends Pick<CaseTry, 'drill' | 'board'> {
  /** A case from a game has none until it is tried. */
  readonly latest: CaseTry | undefined;
  /** Its latest try was near enough to the Goal. */
  readonly wasNear: boolean;
}

const MEAN_OF = 20;
const FIRST_DEPTH = 6;
const DEPTH_STEP = 2;
const MOST_WAITING = 20;
/** A case is learnt when two tries running end within so many moves of the Goal. */
const NEAR = 2;
const OTHERS_BETWEEN = 3;
/** A few minutes across midnight make no other day. */
const NIGHT_MS = 8 * 60 * 60 * 1000;
/** A stage of a game with so many extra moves joins the waiting cases. */
const MANY_EXTRA = 8;

/** This picks the drill that is most like a stage, on a board of any size. */
export function drillFor({ width, height }: Size, { kind, first, last, top, left }: StageName): TrainerDrill {
  const columns = width - left;
  const rows = height - top;
  if (Math.max(rows, columns) <= 3) return 'last3x3';
  if (kind !== 'rows' && kind !== 'columns') return 'shortRow';
  if (first !== last) return 'shortRows';
  const [length, room] = kind === 'rows' ? [columns, rows] : [rows, columns];
  return length <= 3 ? 'firstColumn' : room <= 3 ? 'secondRow' : 'shortRow';
}

function areSameTiles(a: readonly number[], b: readonly number[]): boolean {
  return a.length === b.length && a.every((tile) => b.includes(tile));
}

/** This picks the stages of a 4×4 that are the very task of a drill. The last 3×3 is two of them. */
export function playedCasesOf(stages: readonly MeasuredStage[]): PlayedCase[] {
  return stages.flatMap((stage, index): PlayedCase[] => {
    const { start } = stage;
    const drill = drillFor(start, stage);
    const spanned = stages.slice(index, drill === 'last3x3' ? undefined : index + 1);
    const { finished, wanted } = TRAINER_CASES[drill];
    const brought = spanned.flatMap((each) => each.wanted);
    const is4x4 = start.width === 4 && start.height === 4;
    if (!is4x4 || !areSameTiles(stage.finished, finished) || !areSameTiles(brought, wanted)) return [];
    return [{ drill, board: formatBoard(start), spare: sum(spanned.map(({ extra }) => extra)) }];
  });
}

/** The longest waiting is first. `tries` come oldest first, and `games` newest first: theirs fill the room that is left. */
export function waitingCases(tries: readonly CaseTry[], games: readonly PlayedCases[]): WaitingCase[] {
  const keyOf = ({ drill, board }: Pick<CaseTry, 'drill' | 'board'>): string => `${drill} ${board}`;
  const waiting = new Map<string, WaitingCase>();
  for (const latest of tries) {
    const { drill, board, spare, isBack } = latest;
    const wasNear = isBack && spare !== null && spare <= NEAR;
    const isDone = isBack ? wasNear && waiting.get(keyOf(latest))?.wasNear : spare === 0;
    waiting.delete(keyOf(latest));
    if (!isDone) waiting.set(keyOf(latest), { drill, board, latest, wasNear });
    if (waiting.size > MOST_WAITING) waiting.delete(waiting.keys().next().value!);
  }
  const tried = new Set(tries.map(keyOf));
  const untried = games
    .flatMap(({ cases }) => cases)
    .filter((played) => played.spare >= MANY_EXTRA && !tried.has(keyOf(played)))
    .map(({ drill, board }) => ({ drill, board, latest: undefined, wasNear: false }));
  return [...waiting.values(), ...untried].slice(0, MOST_WAITING);
}

/** A try that a wrong clock dated in the future counts too, or its case would wait until then. */
function isAnotherDay(at: number, now: number): boolean {
  return Math.abs(now - at) >= NIGHT_MS && localDay(new Date(at)) !== localDay(new Date(now));
}

/** This picks the waiting case to deal now, if any. `tries` are those of one drill. New cases get every other turn. */
export function dueCase(
  tries: readonly CaseTry[],
  waiting: readonly WaitingCase[],
  now: number,
): WaitingCase | undefined {
  if (tries.at(-1)?.isBack) return undefined;
  const recent = tries.slice(-OTHERS_BETWEEN);
  return waiting.find(
    ({ latest, wasNear }) =>
      !latest || isAnotherDay(latest.at, now) || (!wasNear && !recent.includes(latest)),
  );
}

export function depthOf(tries: readonly CaseTry[]): number {
  return FIRST_DEPTH + DEPTH_STEP * tries.filter(({ spare, isBack }) => spare === 0 && !isBack).length;
}

/** This is what one drill's tries say about a waiting case. */
export interface CaseHistory {
  readonly source: 'game' | 'missed' | 'met';
  /** The case is cut to the player's depth at the first try, so that it returns as it was. */
  readonly depth: number;
}

export function historyOf(tries: readonly CaseTry[], board: string): CaseHistory {
  const own = tries.filter((each) => each.board === board);
  if (own.length === 0) return { source: 'game', depth: depthOf(tries) };
  return {
    source: own.some(({ spare }) => spare !== 0) ? 'missed' : 'met',
    depth: own[0].isBack ? depthOf(tries.slice(0, tries.indexOf(own[0]))) : Infinity,
  };
}

/** A try that was given up is stored with its least extra moves, but never as near its Goal. */
export function extraOfUnfinished(leastExtra: number): number | null {
  return leastExtra > NEAR ? leastExtra : null;
}

export function meanExtra(tries: readonly CaseTry[]): { count: number; extra: number } | undefined {
  const extras = tries.flatMap(({ spare }) => spare ?? []).slice(-MEAN_OF);
  return extras.length > 0 ? { count: extras.length, extra: mean(extras) } : undefined;
}
