import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Open } from './subjects.ts';

/** V8 tidies each process's heap once, about half a minute after work stops. */
const SETTLING_MS = 45_000;
const SETTLED_MS = 45_000;

export interface IdleUse {
  /** What all processes use, as percentages of one core. */
  readonly settling: number;
  readonly settled: number;
  /** How long the page's own script ran in both. */
  readonly scriptMs: number;
}

/** On Linux a page that processes share counts once (PSS); elsewhere it is the working set. */
export async function memoryMb({ app }: Open): Promise<number> {
  const processes = await app.evaluate(({ app }) => app.getAppMetrics());
  const kilobytes = processes.map(({ pid, memory }) => {
    const rollup = `/proc/${pid}/smaps_rollup`;
    return existsSync(rollup)
      ? Number(/^Pss:\s+(\d+)/m.exec(readFileSync(rollup, 'utf8'))?.[1])
      : memory.workingSetSize;
  });
  return kilobytes.reduce((sum, each) => sum + each) / 1024;
}

async function processorSeconds({ app }: Open): Promise<number> {
  const processes = await app.evaluate(({ app }) => app.getAppMetrics());
  return processes.reduce((sum, { cpu }) => sum + (cpu.cumulativeCPUUsage ?? 0), 0);
}

async function percentOver(open: Open, ms: number): Promise<number> {
  const before = await processorSeconds(open);
  await sleep(ms);
  return (((await processorSeconds(open)) - before) * 1000 * 100) / ms;
}

export async function idleUse(open: Open): Promise<IdleUse> {
  // The pause itself is drawn and saved first.
  await sleep(500);
  const monitor = await open.page.context().newCDPSession(open.page);
  await monitor.send('Performance.enable');
  const settling = await percentOver(open, SETTLING_MS);
  const settled = await percentOver(open, SETTLED_MS);
  const { metrics } = await monitor.send('Performance.getMetrics');
  await monitor.detach();
  return { settling, settled, scriptMs: metrics.find(({ name }) => name === 'ScriptDuration')!.value * 1000 };
}

export async function heapMb({ page }: Open): Promise<number> {
  const profiler = await page.context().newCDPSession(page);
  await profiler.send('HeapProfiler.collectGarbage');
  const { usedSize } = await profiler.send('Runtime.getHeapUsage');
  await profiler.detach();
  return usedSize / 2 ** 20;
}
