import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Open } from './subjects.ts';

const SETTLE_MS = 4000;
const IDLE_MS = 10_000;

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

/** What all processes use while nothing happens, as a percentage of one core. */
export async function idlePercent(open: Open): Promise<number> {
  await sleep(SETTLE_MS);
  const before = await processorSeconds(open);
  await sleep(IDLE_MS);
  return (((await processorSeconds(open)) - before) * 1000 * 100) / IDLE_MS;
}

export async function heapMb({ page }: Open): Promise<number> {
  const profiler = await page.context().newCDPSession(page);
  await profiler.send('HeapProfiler.collectGarbage');
  const { usedSize } = await profiler.send('Runtime.getHeapUsage');
  await profiler.detach();
  return usedSize / 2 ** 20;
}
