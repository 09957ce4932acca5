// This file chooses the one thing that a review teaches, and the position from the game on which to practise it.
import { areHome, type Direction } from '../../puzzle/board.ts';
import type { PlayedGame } from '../../solver/played/played-game.ts';
import type { Search } from '../../solver/search.ts';
import type { Solver } from '../../solver/solver.ts';
import type { Drill } from '../method/index.ts';
import type { Finding } from './findings.ts';
import { bestKnownWay, costliestFirst, type MeasuredStage, WORTH_MOVES } from './measured-stages.ts';
import { methodWayOf } from './played-steps.ts';

/** This holds a drill from the game's own position, the moves that it took in the game, and the shortest way known. */
export interface Practice {
  readonly drill: Drill;
  readonly before: number;
  readonly way: readonly Direction[];
}

export interface Lesson {
  readonly finding: Finding;
  readonly practice: Practice;
  /** This way is shown from the drill's start: the method's for a stage over its Goal, else the shortest known. */
  readonly better: readonly Direction[];
}

/** A mistake of this many moves is worth mending before any pause or shorter way. */
const LARGE_MISTAKE = 8;
/** A shorter pause is listed, but is no lesson. */
const TAUGHT_PAUSE_MS = 1000;

function findingToTeach(stages: readonly MeasuredStage[], findings: readonly Finding[]): Finding | undefined {
  const [costliest] = costliestFirst(stages);
  const { from, to, extra, pausedMs, costMs } = costliest;
  const mistake = findings.find(({ kind }) => kind !== 'pause');
  if (mistake && (mistake.cost >= LARGE_MISTAKE || mistake.kind === 'lone-corner')) return mistake;
  const pause = findings.find((finding) => finding.kind === 'pause' && finding.ms >= TAUGHT_PAUSE_MS);
  if (pause && 2 * pausedMs > costMs) return pause;
  if (extra < WORTH_MOVES || (mistake && 2 * mistake.cost >= extra)) return mistake ?? pause;
  return { kind: 'shorter-way', from, to, cost: extra, stage: stages.indexOf(costliest) };
}

export function* lessonOf(
  solver: Solver,
  game: PlayedGame,
  stages: readonly MeasuredStage[],
  findings: readonly Finding[],
): Search<Lesson | undefined> {
  const finding = findingToTeach(stages, findings);
  if (!finding) return undefined;
  // Sorting brings no tile home, so it is practised together with the first half.
  const stage = stages.find(({ to, wanted }) => finding.from < to && wanted.length > 0)!;
  const { wanted, finished } = stage;
  // A corner is practised from before it was trapped.
  const wished = finding.kind === 'lone-corner' ? stage.steps.at(-1)!.from : finding.from;
  const from = areHome(game.boards[wished], finished) ? wished : stage.from;
  const start = game.boards[from];
  const way = (from === stage.from && stage.shorter) || (yield* bestKnownWay(solver, game, stage, from)).way;
  const practice = { drill: { start, wanted, finished }, before: stage.to - from, way };
  if (finding.kind === 'shorter-way') return { finding, practice, better: stages[finding.stage].shorter! };
  return { finding, practice, better: finding.kind === 'long-way' ? methodWayOf(start, stage) : way };
}
