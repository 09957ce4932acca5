import type { Page } from '@playwright/test';

export interface HeldSolver {
  /** The names of the jobs asked for so far. */
  jobs(): Promise<string[]>;
  release(): Promise<void>;
}

/** Makes the real solver slow on any machine, by keeping back the window's messages to it until `release`. */
export async function holdSolver(page: Page): Promise<HeldSolver> {
  const held = await page.evaluateHandle(() => {
    const original = Object.getOwnPropertyDescriptor(Worker.prototype, 'postMessage')!;
    const waiting: (() => void)[] = [];
    const jobs: string[] = [];
    Worker.prototype.postMessage = function (
      message: { path: string[]; argumentList: { value: string }[] },
      transfer?: unknown,
    ): void {
      if (message.path[0] === 'run') jobs.push(message.argumentList[1].value);
      waiting.push(() => this.postMessage(message, transfer as Transferable[]));
    };
    const release = (): void => {
      Object.defineProperty(Worker.prototype, 'postMessage', original);
      for (const send of waiting) send();
    };
    return { jobs, release };
  });
  return {
    jobs: () => held.evaluate(({ jobs }) => jobs),
    release: () => held.evaluate(({ release }) => release()),
  };
}
