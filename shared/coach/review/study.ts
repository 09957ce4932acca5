import { type GameRecord, replay, timedMoves } from '../../puzzle/game-record.ts';
import { parseBoard } from '../../puzzle/notation.ts';
import type { Shortest } from '../../records/score.ts';
import { estimateDistances } from '../../solver/played/estimate.ts';
import { layOut } from '../../solver/played/played-game.ts';
import type { Search } from '../../solver/search.ts';
import type { Solver } from '../../solver/solver.ts';
import { methodLength, rateWin, type Stars } from '../method/index.ts';
import { ownMovesOf } from './coached.ts';
import { type Finding, findingsOf } from './findings.ts';
import { type Lesson, lessonOf } from './lesson.ts';
import { type MeasuredStage, measureStages } from './measured-stages.ts';
import { paceOf } from './pace.ts';
import { type Style, styleOf } from './stages.ts';
import { type Success, successOf } from './success.ts';

/** A study is all that the review claims about a won game. The catalogue only words it. */
export interface Study {
  readonly moves: number;
  /** The coach dictated this many of them. */
  readonly coached: number;
  /** The method's moves for the whole board are the game's Goal. */
  readonly goal: number;
  readonly stars: Stars;
  readonly style: Style;
  readonly stages: readonly MeasuredStage[];
  /** The costliest is first. */
  readonly findings: readonly Finding[];
  /** These tell whether a corner was trapped or a line broken, though `findings` may have no room for it. */
  readonly hasTrap: boolean;
  readonly hasBreak: boolean;
  readonly success: Success | undefined;
  readonly lesson: Lesson | undefined;
}

const MOST_FINDINGS = 8;

/** This needs the solver's 4×4 tables only for a game near to the Shortest, so it is quick from a cold start. */
export function* studyGame(solver: Solver, record: GameRecord): Search<Study> {
  const won = replay(record);
  if (!won?.won) throw new RangeError('Only a finished game can be studied');
  const { start, moves } = won;
  const game = yield* layOut(start, timedMoves(record));
  const ownMoves = ownMovesOf(record, moves);
  const pace = paceOf(game);
  const stages = yield* measureStages(solver, game, pace, ownMoves);
  const findings = findingsOf(game, pace, stages, ownMoves);
  const lesson = yield* lessonOf(solver, game, stages, findings);
  const mistakes = findings.filter(({ kind }) => kind !== 'pause').concat(lesson?.finding ?? []);
  return {
    moves,
    coached: moves - ownMoves({ from: 0, to: moves }),
    goal: yield* methodLength(start),
    stars: yield* rateWin(won),
    style: styleOf(stages),
    stages,
    findings: findings.slice(0, MOST_FINDINGS),
    hasTrap: findings.some(({ kind }) => kind === 'lone-corner'),
    hasBreak: findings.some(({ kind }) => kind === 'broken-line'),
    success: successOf(stages, mistakes, ownMoves),
    lesson,
  };
}

/** This estimates the distance to solved at the start and after each move, from the game's Shortest. */
export function* estimateChart(record: GameRecord, shortest: Shortest): Search<number[]> {
  const game = yield* layOut(parseBoard(record.start)!, timedMoves(record));
  return yield* estimateDistances(game, shortest.moves, []);
}
