import type { Progress, Search } from '../../../shared/solver/search.ts';

const SLICE_MS = 8;
const REPORT_EVERY_MS = 100;

export interface Host {
  now(): number;
  /** Resolves once the messages that are waiting have been handled. */
  breathe(): Promise<void>;
  /** Called whenever the last search has ended. */
  onIdle(): void;
}

interface Task {
  readonly id: number;
  readonly search: Search<unknown>;
  readonly report: (progress: Progress) => void;
  readonly resolve: (result: unknown) => void;
  readonly reject: (reason: unknown) => void;
  reportedAt: number;
}

/** Runs searches in turn, a slice each, so that a long one neither starves a quick one nor blocks a cancel. */
export class Scheduler {
  /** In the order of their next turns. */
  #tasks: Task[] = [];
  #running = false;

  constructor(private readonly host: Host) {}

  /** A search that ends quickly reports no progress. */
  run(id: number, search: Search<unknown>, report: Task['report']): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.#tasks.unshift({ id, search, report, resolve, reject, reportedAt: this.host.now() });
      if (!this.#running) void this.#runAll();
    });
  }

  cancel(id: number): void {
    this.#tasks.find((task) => task.id === id)?.reject(new DOMException('Cancelled', 'AbortError'));
    this.#tasks = this.#tasks.filter((task) => task.id !== id);
  }

  async #runAll(): Promise<void> {
    this.#running = true;
    for (let task = this.#tasks.shift(); task; task = this.#tasks.shift()) {
      try {
        this.#runSlice(task);
      } catch (error) {
        task.reject(error);
      }
      await this.host.breathe();
    }
    this.#running = false;
    this.host.onIdle();
  }

  #runSlice(task: Task): void {
    const deadline = this.host.now() + SLICE_MS;
    let step = task.search.next();
    while (!step.done && this.host.now() < deadline) step = task.search.next();
    if (step.done) return task.resolve(step.value);

    if (this.host.now() - task.reportedAt >= REPORT_EVERY_MS) {
      task.reportedAt = this.host.now();
      task.report(step.value);
    }
    this.#tasks.push(task);
  }
}
