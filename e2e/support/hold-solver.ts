import { expect, type Page } from '@playwright/test';

export interface HeldSolver {
  /** How many requests the window has made so far: each job is one, and so is each cancel. */
  requests(): Promise<number>;
  release(): Promise<void>;
  /** After `release`, waits until the window has had the answer to every request that was held. */
  answered(): Promise<void>;
}

/** Makes the real solver slow on any machine, by keeping back the window's messages to it until `release`. */
export async function holdSolver(page: Page): Promise<HeldSolver> {
  const held = await page.evaluateHandle(() => {
    const original = Object.getOwnPropertyDescriptor(Worker.prototype, 'postMessage')!;
    const waiting: (() => void)[] = [];
    let answers = 0;
    const countAnswer = (): number => ++answers;
    Worker.prototype.postMessage = function (message: unknown, transfer?: unknown): void {
      this.addEventListener('message', countAnswer);
      waiting.push(() => this.postMessage(message, transfer as Transferable[]));
    };
    const release = (): void => {
      Object.defineProperty(Worker.prototype, 'postMessage', original);
      for (const send of waiting) send();
    };
    return { waiting, release, isAnswered: () => answers >= waiting.length };
  });
  return {
    requests: () => held.evaluate(({ waiting }) => waiting.length),
    release: () => held.evaluate(({ release }) => release()),
    answered: () =>
      expect.poll(() => held.evaluate(({ isAnswered }) => isAnswered()), { timeout: 60_000 }).toBe(true),
  };
}
