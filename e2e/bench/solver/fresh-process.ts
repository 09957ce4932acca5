import { finish } from '../../../shared/solver/search.ts';
import { Solver } from '../../../shared/solver/solver.ts';
import { checkSolution } from './boards.ts';
import { describeTimes, figureAfter, mean, percentile, runBench, timed } from './measure.ts';
import type { Options } from './options.ts';
import { runYardstick } from './yardstick.ts';

/** From no tables and no compiled code to a solution. */
export function measureFirstAnswer({ instances: [instance] }: Options): void {
  const [solution, ms] = timed(() => finish(new Solver().solve(instance.board)));
  checkSolution(instance, solution);
  console.log(`ms ${ms}`);
}

export function benchColdStart(options: Options): void {
  const { instances, boardArguments, yardstick, rounds } = options;
  const builds: number[] = [];
  const times = instances.map(({ id }, index) => {
    if (yardstick && index % Math.ceil(instances.length / rounds) === 0)
      builds.push(figureAfter('build', runYardstick({ ...options, instances: [instances[index]] })));
    const ms = figureAfter('ms', runBench([...boardArguments, '--mode=first-answer', `--only=${id}`]));
    console.log(`${id}\t${ms.toFixed(2)}`);
    return ms;
  });
  console.log(`# first answer, ${describeTimes(times)}`);
  if (!yardstick) return;
  const build = percentile(builds, 50);
  console.log(`# on average ${(mean(times) / build).toFixed(2)} × the yardstick's build of ${build} ms`);
}

/** The highest resident size that the process reaches, less its size before the solver starts. */
export function measureMemory({ instances, tables }: Options): void {
  const before = process.memoryUsage.rss();
  const solver = new Solver();
  // In the order in which a session comes by them.
  finish(solver.prepare('starter'));
  if (tables === 'large') finish(solver.prepare('small'));
  finish(solver.prepare(tables));
  for (const instance of instances) checkSolution(instance, finish(solver.solve(instance.board)));
  const added = process.resourceUsage().maxRSS * 1024 - before;
  console.log(`# ${tables} tables: peak added memory ${(added / 1e6).toFixed(1)} MB`);
}

export function benchMemory({ boardArguments }: Options): void {
  for (const tables of ['small', 'large'])
    process.stdout.write(runBench([...boardArguments, '--mode=peak-memory', `--tables=${tables}`]));
}
