import { type Signal, signal } from '@lit-labs/signals';
import type { CourseProgress } from '../../../shared/coach/course/index.ts';
import { planHints } from '../../../shared/coach/hints/index.ts';
import { shortestWay } from '../../../shared/coach/method/index.ts';
import type { Direction } from '../../../shared/puzzle/board.ts';
import { finish } from '../../../shared/solver/search.ts';
import { Solver } from '../../../shared/solver/solver.ts';
import { Navigation } from '../../state/navigation.ts';
import type { SolverClient } from '../../state/solver/client.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { DrillRun } from './drill-run.ts';

/** Runs the two searches of a drill at once, with no worker. */
function solverOnThisThread(): SolverClient {
  const solver = new Solver();
  const jobs = { shortestWay, planHints };
  const run = (job: keyof typeof jobs, values: unknown[]): Promise<unknown> =>
    Promise.resolve(finish(Reflect.apply(jobs[job], undefined, [solver, ...values])));
  return { run } as unknown as SolverClient;
}

interface DrillParts {
  readonly navigation: Navigation;
  readonly run: DrillRun;
  readonly progress: Signal.State<CourseProgress>;
  readonly players: object;
  readonly play: (moves: Iterable<Direction>) => void;
}

/** What a syllabus needs round it. The progress is kept in memory. */
export function drillParts(done: CourseProgress = {}): DrillParts {
  const dialogs = new Dialogs();
  const navigation = new Navigation(dialogs);
  navigation.open({ page: 'drill', chapter: 'oneTile' });
  const run = new DrillRun(navigation, dialogs, solverOnThisThread());
  const progress = signal(done);
  const advance = (key: string, value: number): void =>
    progress.set({ ...progress.get(), [key]: Math.max(value, progress.get()[key] ?? 0) });
  const play = (moves: Iterable<Direction>): void => {
    for (const move of moves) run.session.slide(move);
  };
  return { navigation, run, progress, players: { progress, advance }, play };
}
