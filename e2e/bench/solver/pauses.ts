import { Solver } from '../../../shared/solver/solver.ts';
import { describeTimes } from './measure.ts';
import type { Options } from './options.ts';

/** How long a search works between two pauses, from a cold start. That bounds the wait for a cancel. */
export function benchPauses({ instances }: Options): void {
  const solver = new Solver();
  const times: number[] = [];
  for (const { board } of instances) {
    const search = solver.solve(board);
    for (let done = false; !done;) {
      const before = performance.now();
      done = search.next().done === true;
      times.push(performance.now() - before);
    }
  }
  console.log(`# ${times.length} steps between pauses, by the clock, ${describeTimes(times)}`);
}
