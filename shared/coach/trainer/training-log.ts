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

/** A stage of a real game that one of the drills trains. */
export const playedCaseSchema = v.object({ ...caseFields, spare: countSchema });

/** The first attempt at a case that was dealt. */
export const caseTrySchema = v.pipe(
  v.object({
    ...caseFields,
    id: idSchema,
    at: countSchema,
    /** The moves over the Goal. Null if the player asked to be shown. */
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
  /** Undefined for a case from a game that has not been tried yet. */
  readonly latest: CaseTry | undefined;
  /** Its latest try was near enough to the Goal. */
  readonly wasNear: boolean;
}

const MEAN_OF = 20;
const FIRST_DEPTH = 6;
const DEPTH_STEP = 2;
const MOST_WAITING = 20;
/** Twice running within so many moves of the Goal, and a case is learnt. */
const NEAR = 2;
const OTHERS_BETWEEN = 3;
/** A stage of a game with so many spare moves joins the waiting cases. */
const MANY_EXTRA = 8;
/** On each side of the day that training began. */
export const GAMES_TO_COMPARE = 3;

/** The drill that is most like a stage, on a board of any size. */
export function drillFor({ width, height }: Size, { kind, first, last, top, left }: StageName): TrainerDrill {
  const columns = width - left;
  const rows = height - top;
  if (Math.max(rows, columns) <= 3) return 'last3x3';
  if (kind !== 'rows' && kind !== 'columns') return 'shortRow';
  if (first !== last) return 'shortRows';
  const [length, room] = kind === 'rows' ? [columns, rows] : [rows, columns];
  return length <= 3 ? 'firstColumn' : room <= 3 ? 'secondRow' : 'shortRow';
}

/** The stages of a 4×4 that are the very task of a drill. The last 3×3 is two of them. */
export function playedCasesOf(stages: readonly MeasuredStage[]): PlayedCase[] {
  return stages.flatMap((stage, index): PlayedCase[] => {
    const { start } = stage;
    const drill = drillFor(start, stage);
    const spanned = stages.slice(index, drill === 'last3x3' ? undefined : index + 1);
    const isSame = (tiles: readonly number[], wanted: readonly number[]): boolean =>
      tiles.length === wanted.length && tiles.every((tile) => wanted.includes(tile));
    const { finished, wanted } = TRAINER_CASES[drill];
    if (start.width !== 4 || start.height !== 4 || !isSame(stage.finished, finished)) return [];
    if (
      !isSame(
        spanned.flatMap((each) => each.wanted),
        wanted,
      )
    )
      return [];
    return [{ drill, board: formatBoard(start), spare: sum(spanned.map(({ extra }) => extra)) }];
  });
}

/** Longest waiting first. `tries` come oldest first, and `games` newest first: theirs fill the room that is left. */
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

/** The waiting case to deal now, if any. `tries` are those of one drill. New cases get every other turn. */
export function dueCase(
  tries: readonly CaseTry[],
  waiting: readonly WaitingCase[],
  today: string,
): WaitingCase | undefined {
  if (tries.at(-1)?.isBack) return undefined;
  const recent = tries.slice(-OTHERS_BETWEEN);
  return waiting.find(
    ({ latest, wasNear }) =>
      !latest || localDay(new Date(latest.at)) < today || (!wasNear && !recent.includes(latest)),
  );
}

export function depthOf(tries: readonly CaseTry[]): number {
  return FIRST_DEPTH + DEPTH_STEP * tries.filter(({ spare, isBack }) => spare === 0 && !isBack).length;
}

export function meanExtra(tries: readonly CaseTry[]): { count: number; spare: number } | undefined {
  const spares = tries.flatMap(({ spare }) => spare ?? []).slice(-MEAN_OF);
  return spares.length > 0 ? { count: spares.length, spare: mean(spares) } : undefined;
}

/** A drill's stage in real games: its mean spare moves before the first try, and since. */
export interface TrainingEffect {
  readonly drill: TrainerDrill;
  /** Undefined while there are too few games to compare. */
  readonly means: { readonly before: number; readonly since: number } | undefined;
}

export function trainingEffects(tries: readonly CaseTry[], games: readonly PlayedCases[]): TrainingEffect[] {
  return TRAINER_DRILLS.flatMap((drill) => {
    const began = tries.find((each) => each.drill === drill)?.at;
    if (began === undefined) return [];
    const [before, since] = [false, true].map((isSince) =>
      games
        .filter(({ finishedAt }) => finishedAt > began === isSince)
        .flatMap(({ cases }) => cases.filter((played) => played.drill === drill).map(({ spare }) => spare)),
    );
    const isEnough = Math.min(before.length, since.length) >= GAMES_TO_COMPARE;
    return [{ drill, means: isEnough ? { before: mean(before), since: mean(since) } : undefined }];
  });
}
