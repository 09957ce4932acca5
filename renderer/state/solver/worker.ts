import { expose } from 'comlink';
import type { Progress, Search } from '../../../shared/solver/search.ts';
import { Solver } from '../../../shared/solver/solver.ts';
import { type JobName, JOBS } from './jobs.ts';
import { Scheduler } from './scheduler.ts';

/** Long enough for the review that follows the search for a Shortest, or the hint that follows a cancelled one, to reuse them. */
const KEEP_LARGE_TABLES_MS = 5000;

type AnyJob = (solver: Solver, ...jobArguments: unknown[]) => Search<unknown>;

const solver = new Solver();
// A message to itself lets other messages in, without the 4 ms that a chain of timers waits.
const loopback = new MessageChannel();
let releaseTimer: number | undefined;

const scheduler = new Scheduler({
  now: () => performance.now(),
  breathe: () =>
    new Promise((resolve) => {
      loopback.port1.addEventListener('message', () => resolve(), { once: true });
      loopback.port2.postMessage(null);
    }),
  onIdle: () => {
    releaseTimer = setTimeout(() => solver.releaseLargeTables(), KEEP_LARGE_TABLES_MS);
  },
});

const service = {
  run(
    id: number,
    job: JobName,
    jobArguments: unknown[],
    report: (progress: Progress) => void,
  ): Promise<unknown> {
    const search = (JOBS[job] as AnyJob)(solver, ...jobArguments);
    clearTimeout(releaseTimer);
    return scheduler.run(id, search, report);
  },
  cancel(id: number): void {
    scheduler.cancel(id);
  },
};

export type SolverService = typeof service;

loopback.port1.start();
expose(service);
