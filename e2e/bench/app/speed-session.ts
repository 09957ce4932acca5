import type { Bridge } from '../../../shared/ipc.ts';
import type { Direction } from '../../../shared/puzzle/board.ts';
import { formatBoard } from '../../../shared/puzzle/notation.ts';
import { drawnBoard, humanSolution } from '../../support/play.ts';
import { sendKeys } from './keys.ts';
import { KEYS_PER_SECOND } from './responsiveness.ts';
import type { Open } from './subjects.ts';

export const IN_SESSION = { speed: true, speedSession: Date.now() };

/** Stores solves of the session as the window does, and loads the window again. */
export async function fillSession({ page }: Open, count: number): Promise<void> {
  await page.evaluate(
    async ([solves, session, start]) => {
      const { fifteen } = window as unknown as { fifteen: Bridge };
      const { playing: player } = await fifteen.household();
      for (let index = 0; index < solves; index++) {
        const id = `solve-${index}`;
        const timeMs = 9000 + ((index * 7919) % 6000);
        await fifteen.saveSolve({
          player,
          solve: {
            id,
            event: 'single',
            size: '4x4',
            session,
            timeMs,
            moves: 99,
            isDnf: false,
            boards: [{ start, game: id }],
            splits: [3000, 3000, timeMs - 6000],
          },
        });
      }
    },
    [count, IN_SESSION.speedSession, formatBoard(await drawnBoard(page))] as const,
  );
  await page.reload();
  await page.getByTestId('solve-time').first().waitFor();
}

/** Gives the processor time of the page's own thread for one move, which other work on the machine hardly changes. */
export async function moveCostMs(open: Open, moves: readonly Direction[]): Promise<number> {
  const meter = await open.page.context().newCDPSession(open.page);
  await meter.send('Performance.enable');
  const usedMs = async (): Promise<number> => {
    const { metrics } = await meter.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'ThreadTime')!.value;
  };
  const before = await usedMs();
  await sendKeys(open, moves, KEYS_PER_SECOND);
  const cost = ((await usedMs()) - before) / moves.length;
  await meter.detach();
  return cost;
}

/** Solves the board. It gives the time from Space, right after the win, until the next board is drawn and the window is free. */
export async function dealMs(open: Open): Promise<number> {
  await sendKeys(open, humanSolution(await drawnBoard(open.page)), 200);
  return open.page.evaluate(async () => {
    const began = performance.now();
    dispatchEvent(new KeyboardEvent('keydown', { key: ' ', code: 'Space' }));
    do await new Promise(requestAnimationFrame);
    while (document.querySelector('[data-testid="moves"]')?.textContent !== '0');
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - began;
  });
}
