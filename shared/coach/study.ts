import { areHome, solvedBoard } from '../puzzle/board.ts';
import { type GameRecord, replay, timedMoves } from '../puzzle/game-record.ts';
import { isSolvedByCoach } from '../puzzle/game.ts';
import { parseBoard } from '../puzzle/notation.ts';
import type { Par } from '../records/score.ts';
import type { Search } from '../solver/search.ts';
import { Solver } from '../solver/solver.ts';
import type { Drill } from './drill.ts';
import { estimateDistances } from './estimate.ts';
import { brokenLines, circles, type Finding, loneCorners, longWays, paceMs, pauses } from './findings.ts';
import { lessonStep } from './lesson.ts';
import { layOut, type PlayedGame } from './played-game.ts';
import type { Span } from './shortcut.ts';
import { isBeatenByLines, knownMoves, possibleMoves, type Stage, stagesOf } from './stages.ts';
import { methodLength } from './stars.ts';

/** What to say first. `stage` is an index of the study's stages. */
export type Lead =
  | { kind: 'by-coach' }
  /** The stage that went furthest over the method, or else over the fewest moves known. */
  | { kind: 'over-method' | 'over-possible'; stage: number }
  /** The stage with the longest pauses, which add up to `pausedMs`. */
  | { kind: 'time'; stage: number; pausedMs: number }
  /** The first finding, in a game without stages. */
  | { kind: 'finding' }
  | { kind: 'clean' };

/** A drill from the player's own position, and the moves that they took for its goal. */
export interface Fix {
  readonly drill: Drill;
  readonly before: number;
}

/** All that the review claims about a won game. The catalogue only words it. */
export interface Study {
  readonly moves: number;
  /** The method's moves for the whole deal. */
  readonly method: number;
  /** Empty for a game that was not played line by line. */
  readonly stages: readonly Stage[];
  /** Costliest first. */
  readonly findings: readonly Finding[];
  readonly lead: Lead;
  readonly fixes: readonly Fix[];
}

const MOST_FINDINGS = 8;
const MOST_FIXES = 3;
/** Fewer spare moves are not worth a sentence. */
const WORTH_MOVES = 4;

/** For each move, whether the coach dictated it. Version 1 did not record that, so all after the help may have been. */
function dictatedMoves({ log, coached }: GameRecord, count: number): boolean[] {
  const firstHelped = log.replace(/\d/g, '').indexOf('h');
  return Array.from({ length: count }, (_, move) =>
    coached === undefined ? firstHelped >= 0 && move >= firstHelped : (coached[move] ?? '.') !== '.',
  );
}

/** A game that beats the method as a whole while it spends more on an early line has worked on many lines at once. */
function isLineByLine(stages: readonly Stage[], moves: number, method: number): boolean {
  const isSlowLine = (stage: Stage): boolean => stage.moves > stage.method + 2;
  return !(moves < 0.85 * method && stages.slice(0, -1).some(isSlowLine));
}

function isTaught({ moves, boards }: PlayedGame, { from, to }: Span): boolean {
  return moves.slice(from, to).every((move, index) => lessonStep(boards[from + index])?.move === move);
}

function hasLoop({ firstSeen }: PlayedGame, { from, to }: Span): boolean {
  return new Set(firstSeen.slice(from, to + 1)).size <= to - from;
}

function findingsOf(game: PlayedGame, stages: readonly Stage[], isOwn: (span: Span) => boolean): Finding[] {
  const followsMethod = (span: Span): boolean => isTaught(game, span);
  const slips = [
    ...circles(game),
    ...brokenLines(game, stages),
    // The move that made it is the one before.
    ...loneCorners(game, stages).filter(
      ({ from }) => isOwn({ from: from - 1, to: from }) && !followsMethod({ from: from - 1, to: from }),
    ),
  ];
  return [...pauses(game), ...slips, ...longWays(stages, slips)]
    .filter(
      (finding) =>
        isOwn(finding) &&
        (finding.kind === 'pause' || finding.kind === 'lone-corner' || !followsMethod(finding)),
    )
    .sort((a, b) => b.cost - a.cost || a.from - b.from);
}

function leadOf(
  game: PlayedGame,
  stages: readonly Stage[],
  findings: readonly Finding[],
  isOwn: (span: Span) => boolean,
  isBeaten: boolean,
): Lead {
  const costliest = (cost: (stage: Stage) => number): { stage: number; cost: number } =>
    stages.reduce(
      (worst, each, stage) => (isOwn(each) && cost(each) > worst.cost ? { stage, cost: cost(each) } : worst),
      { stage: -1, cost: 0 },
    );
  const pausedMs = ({ from, to }: Stage): number =>
    findings.reduce(
      (sum, finding) =>
        sum + (finding.kind === 'pause' && finding.from >= from && finding.from < to ? finding.ms : 0),
      0,
    );

  // The lesson may finish a column by chance, which the method on its side would have done sooner.
  const overMethod = costliest((stage) =>
    isBeaten && !isTaught(game, stage) ? stage.moves - stage.method : 0,
  );
  const paused = costliest(pausedMs);
  const overPossible = costliest((stage) => stage.moves - possibleMoves(stage));
  if (paused.cost / paceMs(game) > overMethod.cost)
    return { kind: 'time', stage: paused.stage, pausedMs: paused.cost };
  if (overMethod.cost >= WORTH_MOVES) return { kind: 'over-method', stage: overMethod.stage };
  if (findings.length > 0) return { kind: 'finding' };
  return overPossible.cost >= WORTH_MOVES
    ? { kind: 'over-possible', stage: overPossible.stage }
    : { kind: 'clean' };
}

/** From the costliest findings, and then from the stages with most to gain. A pause alone has no moves to beat. */
function* fixesOf(
  solver: Solver,
  game: PlayedGame,
  stages: readonly Stage[],
  findings: readonly Finding[],
  isOwn: (span: Span) => boolean,
): Search<Fix[]> {
  const { boards } = game;
  const spare = (stage: Stage): number => stage.moves - possibleMoves(stage);
  const everything = {
    goal: solvedBoard(boards[0]).tiles.slice(0, -1),
    finished: [],
    from: 0,
    to: boards.length - 1,
  };
  const stageAt = (position: number): Stage | undefined => stages.find(({ to }) => position < to);
  const starts = [
    ...findings.flatMap(({ kind, from }) => {
      const stage = stageAt(from);
      if (kind === 'circle' || kind === 'broken-line') return from;
      return stage && spare(stage) > 0 ? stage.from : [];
    }),
    ...stages
      .filter((stage) => spare(stage) > 0)
      .toSorted((a, b) => spare(b) - spare(a))
      .map(({ from }) => from),
  ];
  const fixes: Fix[] = [];
  for (const from of new Set(starts)) {
    const stage = stageAt(from);
    const { goal, finished, to } = stage ?? everything;
    if (!isOwn({ from, to }) || !areHome(boards[from], finished)) continue;
    // A circle may outlast its stage, and breaking a line may be the quickest way to the next.
    const canBeBeaten =
      hasLoop(game, { from, to }) ||
      (stage &&
        (from === stage.from
          ? spare(stage) > 0
          : (yield* knownMoves(solver, boards[from], stage)) < to - from));
    if (canBeBeaten) fixes.push({ drill: { start: boards[from], goal, finished }, before: to - from });
    if (fixes.length === MOST_FIXES) break;
  }
  return fixes;
}

/** Needs none of the solver's 4×4 tables, so it is quick from a cold start. */
export function* studyGame(solver: Solver, record: GameRecord): Search<Study> {
  const won = replay(record);
  if (!won?.won) throw new RangeError('Only a finished game can be studied');
  const { start, moves } = won;
  const method = yield* methodLength(start);
  if (isSolvedByCoach(won))
    return { moves, method, stages: [], findings: [], lead: { kind: 'by-coach' }, fixes: [] };

  const game = yield* layOut(start, timedMoves(record));
  const dictated = dictatedMoves(record, moves);
  const isOwn = ({ from, to }: Span): boolean => !dictated.slice(from, to).includes(true);
  const all = yield* stagesOf(solver, game);
  const stages = isLineByLine(all, moves, method) ? all : [];
  // A perfect game may spend moves on one line to save more on the next, so only a beaten one has such faults.
  const isBeaten =
    moves > method || hasLoop(game, { from: 0, to: moves }) || (yield* isBeatenByLines(solver, start, all));
  const findings = findingsOf(game, isBeaten ? stages : [], isOwn);
  return {
    moves,
    method,
    stages,
    findings: findings.slice(0, MOST_FINDINGS),
    lead: leadOf(game, stages, findings, isOwn, isBeaten),
    fixes: yield* fixesOf(solver, game, stages, findings, isOwn),
  };
}

/** The distance to solved at the start and after each move, estimated from the game's par. */
export function* estimateChart(record: GameRecord, par: Par): Search<number[]> {
  return yield* estimateDistances(
    yield* layOut(parseBoard(record.start)!, timedMoves(record)),
    par.moves,
    [],
  );
}
