import { execFileSync } from 'node:child_process';

/** Runs `work`, and gives its milliseconds of processor time, which other programs disturb less than the clock. */
export function timed<T>(work: () => T): [result: T, ms: number] {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1000];
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}

export function describeTimes(ms: readonly number[]): string {
  const [median, p95, max] = [50, 95, 100].map((percent) => percentile(ms, percent).toFixed(2));
  return `ms: mean ${mean(ms).toFixed(2)}, median ${median}, p95 ${p95}, max ${max}`;
}

/** What a script prints when a fresh process of this same runtime runs it. */
export function runScript(scriptAndArguments: readonly string[]): string {
  return execFileSync(process.execPath, [...process.execArgv, ...scriptAndArguments], {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
}

export function runBench(args: readonly string[]): string {
  return runScript([process.argv[1], ...args]);
}

/** The number that follows a word in a report. */
export function figureAfter(word: string, report: string): number {
  const figure = new RegExp(`\\b${word} ([\\d.]+)`).exec(report)?.[1];
  if (!figure) throw new Error(`Expected "${word}" and a number in: ${report}`);
  return Number(figure);
}
