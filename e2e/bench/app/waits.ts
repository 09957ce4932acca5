import { formatBoard } from '../../../shared/puzzle/notation.ts';
import { deal } from '../../../shared/puzzle/shuffle.ts';
import { seededRandom } from '../../../shared/random.ts';
import { sloppySolution } from '../../support/past-games.ts';
import { drawnBoard } from '../../support/play.ts';
import { sendKeys } from './keys.ts';
import { type Open, type Subject, withOpen } from './subjects.ts';

/** Clicks a button of the toolbar, and gives the time until each selector matches. */
function clickToSight({ page }: Open, label: string, selectors: readonly string[]): Promise<number[]> {
  return page
    .locator('play-toolbar button', { hasText: label })
    .evaluate(async (button: HTMLElement, wanted) => {
      const [began, times] = [performance.now(), [] as number[]];
      button.click();
      for (const selector of wanted) {
        while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
        times.push(performance.now() - began);
      }
      return times;
    }, selectors);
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
    return clickToSight(open, 'Review', ['.verdict h2', '.distance:has(line-chart):not(:has(progress))']);
  });
}
