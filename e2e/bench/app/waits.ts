import { type Board, DIRECTIONS, OPPOSITE, type Size, slide } from '../../../shared/puzzle/board.ts';
import { formatBoard } from '../../../shared/puzzle/notation.ts';
import { deal } from '../../../shared/puzzle/shuffle.ts';
import { seededRandom } from '../../../shared/random.ts';
import { finish } from '../../../shared/solver/search.ts';
import { Solver } from '../../../shared/solver/solver.ts';
import { rushMoves, sloppySolution } from '../../support/past-games.ts';
import { drawnBoard, humanSolution } from '../../support/play.ts';
import { sendKeys } from './keys.ts';
import { type Open, type Subject, withOpen } from './subjects.ts';

const DETAILS = 'review-page > button';
const REVIEWED = [DETAILS, 'distance-chart:has(line-chart):not(:has(progress))'];

/** Clicks a button of the toolbar, and gives the time until each selector matches. A review's details are opened at once. */
function clickToSight({ page }: Open, label: string, selectors: readonly string[]): Promise<number[]> {
  return page.locator('play-toolbar button', { hasText: label }).evaluate(
    async (button: HTMLElement, { wanted, details }) => {
      const began = performance.now();
      const times = [] as number[];
      button.click();
      for (const selector of wanted) {
        while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
        times.push(performance.now() - began);
        if (selector === details) document.querySelector<HTMLElement>(details)!.click();
      }
      return times;
    },
    { wanted: selectors, details: DETAILS },
  );
}

/** A new process on a random 4×4, so that the worker is cold. */
function onDeal<Value>(
  { args }: Subject,
  seed: number,
  measure: (open: Open) => Promise<Value>,
): Promise<Value> {
  const board = formatBoard(deal({ width: 4, height: 4 }, seededRandom(seed)));
  return withOpen({ args: [...args, `--board=${board}`] }, measure);
}

export function firstHintMs(game: Subject, seed: number): Promise<number> {
  return onDeal(game, seed, async (open) => {
    await drawnBoard(open.page);
    return (await clickToSight(open, 'Hint', ['[data-hint]']))[0];
  });
}

/** Until the sentence, and until the exact chart, when Review is chosen the moment that the game is won. */
export function reviewMs(game: Subject, seed: number): Promise<number[]> {
  return onDeal(game, seed, async (open) => {
    await sendKeys(open, sloppySolution(await drawnBoard(open.page), seededRandom(seed), 12), 500);
    return clickToSight(open, 'Review', REVIEWED);
  });
}

/** Until the stages of a fast 10×10, and the window's longest task meanwhile. The game is a rough solution with slips. */
export function largeReviewMs(
  { args }: Subject,
  count: number,
): Promise<{ stages: number; longestTask: number }> {
  const start = deal({ width: 10, height: 10 }, seededRandom(count));
  const way = finish(new Solver().solveRoughly(start));
  const slips = (count - way.length) >> 1;
  const slipsBefore = (index: number): number => Math.floor((index * slips) / (way.length - 1));
  const moves = way.flatMap((move, index) =>
    index < way.length - 1 && slipsBefore(index + 1) > slipsBefore(index)
      ? [move, OPPOSITE[move], move]
      : [move],
  );
  return withOpen({ args: [...args, `--board=${formatBoard(start)}`] }, async (open) => {
    await drawnBoard(open.page);
    await rushMoves(open, moves);
    const tasks = await open.page.evaluateHandle(async () => {
      await new Promise(requestAnimationFrame);
      const seen = [0];
      new PerformanceObserver((list) =>
        seen.push(...list.getEntries().map(({ duration }) => duration)),
      ).observe({
        type: 'longtask',
      });
      return seen;
    });
    const [stages] = await clickToSight(open, 'Review', REVIEWED);
    return { stages, longestTask: await tasks.evaluate((seen) => Math.max(...seen)) };
  });
}

/** As `reviewMs`, after `count` random moves, which keep the board as far from solved as it gets. */
export function longReviewMs({ args }: Subject, size: Size, count: number): Promise<number[]> {
  const random = seededRandom(count);
  let board: Board = deal(size, random);
  return withOpen({ args: [...args, `--board=${formatBoard(board)}`] }, async (open) => {
    await drawnBoard(open.page);
    const moves = Array.from({ length: count }, () => {
      const legal = DIRECTIONS.filter((direction) => slide(board, direction));
      const move = legal[random(legal.length)];
      board = slide(board, move)!;
      return move;
    });
    await rushMoves(open, [...moves, ...humanSolution(board)]);
    return clickToSight(open, 'Review', REVIEWED);
  });
}
