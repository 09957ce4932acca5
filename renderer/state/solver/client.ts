import { proxy, type Remote, wrap } from 'comlink';
import type { Progress } from '../../../shared/solver/search.ts';
import type { JobArguments, JobName, JobResult } from './jobs.ts';
import type { SolverService } from './worker.ts';

/** Ending the worker is the one sure way to give its memory back. */
const IDLE_MS = 60_000;

export interface RunOptions {
  /** Aborting rejects the run at once with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Called about ten times a second, and never for a quick job. */
  readonly onProgress?: (progress: Progress) => void;
}

interface Connection {
  readonly worker: Worker;
  readonly service: Remote<SolverService>;
}

/** Runs jobs in a worker, which starts at the first of them and ends when it has been idle for a while. */
export class SolverClient {
  /** How to fail each job that is under way. */
  readonly #pending = new Map<number, (reason: unknown) => void>();
  #connection: Connection | undefined;
  #idleTimer: number | undefined;
  #lastId = 0;

  constructor(private readonly startWorker: () => Worker) {}

  async run<Name extends JobName>(
    job: Name,
    jobArguments: JobArguments<Name>,
    { signal, onProgress }: RunOptions = {},
  ): Promise<JobResult<Name>> {
    signal?.throwIfAborted();
    clearTimeout(this.#idleTimer);
    const { service } = (this.#connection ??= this.#connect());
    const id = ++this.#lastId;
    const report = (progress: Progress): void => {
      if (this.#pending.has(id)) onProgress?.(progress);
    };
    const cancel = (): void => {
      this.#pending.get(id)?.(signal?.reason);
      void service.cancel(id);
    };

    signal?.addEventListener('abort', cancel);
    try {
      return (await new Promise<unknown>((resolve, reject) => {
        this.#pending.set(id, reject);
        service.run(id, job, jobArguments, proxy(report)).then(resolve, reject);
      })) as JobResult<Name>;
    } finally {
      signal?.removeEventListener('abort', cancel);
      this.#pending.delete(id);
      if (this.#pending.size === 0) this.#idleTimer = setTimeout(() => this.#disconnect(), IDLE_MS);
    }
  }

  #connect(): Connection {
    const worker = this.startWorker();
    worker.addEventListener('error', (event) => {
      this.#disconnect();
      for (const fail of this.#pending.values()) fail(new Error('The solver stopped', { cause: event }));
    });
    return { worker, service: wrap<SolverService>(worker) };
  }

  #disconnect(): void {
    this.#connection?.worker.terminate();
    this.#connection = undefined;
  }
}

export const solverClient = new SolverClient(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);
