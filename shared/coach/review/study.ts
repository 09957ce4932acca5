import { areHome, type Direction } from '../../puzzle/board.ts';
import { type GameRecord, replay, timedMoves } from '../../puzzle/game-record.ts';
import { isSolvedByCoach } from '../../puzzle/game.ts';
import { parseBoard } from '../../puzzle/notation.ts';
import type { Shortest } from '../../records/score.ts';
import type { Search } from '../../solver/search.ts';
import { Solver } from '../../solver/solver.ts';
import { type Drill, methodLength } from '../method/index.ts';
import { estimateDistances } from '../../solver/played/estimate.ts';
import {
  brokenLines,
  circleFindings,
  circlesOf,
  type Finding,
  lengthOf,
  loneCorners,
  longWays,
  pauses,
} from './findings.ts';
import { type Pace, paceOf } from './pace.ts';
import { type Style, styleOf } from './stages.ts';
import { layOut, type PlayedGame } from '../../solver/played/played-game.ts';
import type { Span } from '../../solver/played/shortcut.ts';
import { bestKnownWay, costliestFirst, type MeasuredStage, measureStages } from './measured-stages.ts';
import { isTaught } from './played-steps.ts';

/** What to say first. `stage` is the index of the costliest stage. */
export type Lead =
  | { kind: 'by-coach' }
  /** Its cost is mostly moves: well over the method's, or else only over the fewest known. */
  | { kind: 'over-method' | 'over-possible'; stage: number }
  /** Its cost is mostly pauses, which add up to `pausedMs`. */
  | { kind: 'time'; stage: number; pausedMs: number }
  /** The first finding, where no stage cost much. */
  | { kind: 'finding' }
  | { kind: 'clean' };

/** A drill from the player's own position, the moves that they took for its goal, and a way that takes fewer. */
export interface Practice {
  readonly drill: Drill;
  readonly before: number;
  readonly way: readonly Direction[];
}

/** All that the review claims about a won game. The catalogue only words it. */
export interface Study {
  readonly moves: number;
  /** How many of them the coach dictated. */
  readonly coached: number;
  /** The method's moves for the whole deal. */
  readonly method: number;
  readonly style: Style;
  readonly stages: readonly MeasuredStage[];
  /** Costliest first. */
  readonly findings: readonly Finding[];
  /** Whether a corner was trapped or a line broken, though `findings` may have no room for it. */
  readonly hasTrap: boolean;
  readonly hasBreak: boolean;
  readonly lead: Lead;
  readonly practices: readonly Practice[];
}

const MOST_FINDINGS = 8;
/** So that they leave room for the findings that can be acted on. */
const MOST_PAUSES = 3;
const MOST_PRACTICES = 3;
/** Fewer extra moves are not worth a sentence or a drill. */
const WORTH_MOVES = 4;

/** For each move, whether the coach dictated it. Version 1 did not record that, so all after the help may have been. */
function dictatedMoves({ log, coached }: GameRecord, count: number): boolean[] {
  const firstHelped = log.replace(/\d/g, '').indexOf('h');
  return Array.from({ length: count }, (_, move) =>
    coached === undefined ? firstHelped >= 0 && move >= firstHelped : (coached[move] ?? '.') !== '.',
  );
}

function findingsOf(
  game: PlayedGame,
  pace: Pace,
  stages: readonly MeasuredStage[],
  isOwn: (span: Span) => boolean,
): Finding[] {
  const isFault = (span: Span): boolean => isOwn(span) && !isTaught(game, span);
  const byCost = (a: Finding, b: Finding): number => b.cost - a.cost || a.from - b.from;
  const circles = circlesOf(game);
  const broken = brokenLines(game, stages);
  return [
    ...pauses(game, pace).filter(isOwn).sort(byCost).slice(0, MOST_PAUSES),
    ...circleFindings(circles.filter(isFault)),
    ...[...broken, ...longWays(stages, [...circles, ...broken])].filter(isFault),
    ...loneCorners(game, stages),
  ].sort(byCost);
}

function leadOf(game: PlayedGame, stages: readonly MeasuredStage[], findings: readonly Finding[]): Lead {
  const [costliest] = costliestFirst(stages);
  const { kind, moves, method, extra, pausedMs, costMs } = costliest;
  const stage = stages.indexOf(costliest);
  if (2 * pausedMs > costMs) return { kind: 'time', stage, pausedMs };
  if (extra < WORTH_MOVES) return { kind: findings.length > 0 ? 'finding' : 'clean' };
  // The lesson may finish a column by chance, which the method on its side would have done sooner.
  const isOverMethod =
    kind !== 'sort' && moves - method >= WORTH_MOVES && moves - method <= extra && !isTaught(game, costliest);
  return { kind: isOverMethod ? 'over-method' : 'over-possible', stage };
}

/** One for each of the costliest stages. It starts at a circle where that is most of the loss. */
function* practicesOf(
  solver: Solver,
  game: PlayedGame,
  stages: readonly MeasuredStage[],
): Search<Practice[]> {
  const circles = circlesOf(game);
  const fixes: Practice[] = [];
  const fixable = costliestFirst(stages).filter(
    ({ extra, wanted }) => extra >= WORTH_MOVES && wanted.length > 0,
  );
  for (const stage of fixable.slice(0, MOST_PRACTICES)) {
    const { wanted, finished, to } = stage;
    const circle = circles.find(
      (each) =>
        each.from >= stage.from &&
        each.to <= to &&
        2 * lengthOf(each) > stage.extra &&
        areHome(game.boards[each.from], finished),
    );
    const { from } = circle ?? stage;
    const way = circle ? yield* bestKnownWay(solver, game, stage, from) : stage.shorter!;
    fixes.push({ drill: { start: game.boards[from], wanted, finished }, before: to - from, way });
  }
  return fixes;
}

/** Needs the solver's 4×4 tables only for a game near to par, so it is quick from a cold start. */
export function* studyGame(solver: Solver, record: GameRecord): Search<Study> {
  const won = replay(record);
  if (!won?.won) throw new RangeError('Only a finished game can be studied');
  const { start, moves } = won;
  const game = yield* layOut(start, timedMoves(record));
  const dictated = dictatedMoves(record, moves);
  const coachedIn = ({ from, to }: Span): number => dictated.slice(from, to).filter(Boolean).length;
  const pace = paceOf(game);
  const stages = yield* measureStages(solver, game, pace, coachedIn);
  const findings = findingsOf(game, pace, stages, (span) => coachedIn(span) === 0);
  return {
    moves,
    coached: coachedIn({ from: 0, to: moves }),
    method: yield* methodLength(start),
    style: styleOf(stages),
    stages,
    findings: findings.slice(0, MOST_FINDINGS),
    hasTrap: findings.some(({ kind }) => kind === 'lone-corner'),
    hasBreak: findings.some(({ kind }) => kind === 'broken-line'),
    lead: isSolvedByCoach(won) ? { kind: 'by-coach' } : leadOf(game, stages, findings),
    practices: yield* practicesOf(solver, game, stages),
  };
}

/** The distance to solved at the start and after each move, estimated from the game's par. */
export function* estimateChart(record: GameRecord, par: Shortest): Search<number[]> {
  return yield* estimateDistances(
    yield* layOut(parseBoard(record.start)!, timedMoves(record)),
    par.moves,
    [],
  );
}
