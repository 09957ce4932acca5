import { type Remote, wrap } from 'comlink';
import type { PictureJobs } from './worker.ts';

/** Runs one job in a worker of its own, whose end gives back the memory of a large photo at once. */
export async function inWorker<Answer>(
  job: (jobs: Remote<PictureJobs>) => Promise<Answer>,
  signal?: AbortSignal,
): Promise<Answer> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  try {
    return await new Promise((resolve, reject) => {
      worker.addEventListener('error', (cause) => reject(new Error('The picture reader stopped', { cause })));
      signal?.addEventListener('abort', () => reject(signal.reason));
      job(wrap<PictureJobs>(worker)).then(resolve, reject);
    });
  } finally {
    worker.terminate();
  }
}
