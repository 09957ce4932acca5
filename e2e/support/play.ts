import type { Locator, Page } from '@playwright/test';
import { lessonStep } from '../../shared/coach/method/index.ts';
import {
  type Board,
  type Direction,
  DIRECTIONS,
  GAP,
  isSolved,
  OPPOSITE,
  slide,
} from '../../shared/puzzle/board.ts';

export const ARROW_KEYS: Readonly<Record<Direction, string>> = {
  U: 'ArrowUp',
  D: 'ArrowDown',
  L: 'ArrowLeft',
  R: 'ArrowRight',
};

export function tile(page: Page, number: number): Locator {
  return page.locator(`[data-tile="${number}"]`);
}

/** The board as it is drawn, read from where the tiles are once they have stopped sliding. */
export async function drawnBoard(page: Page): Promise<Board> {
  await tile(page, 1).waitFor();
  const places = await page.evaluate(async () => {
    const tiles = [...document.querySelectorAll<HTMLElement>('[data-tile]')];
    await Promise.allSettled(tiles.flatMap((each) => each.getAnimations().map(({ finished }) => finished)));
    const boxes = tiles.map((each) => each.getBoundingClientRect());
    const left = Math.min(...boxes.map(({ x }) => x));
    const top = Math.min(...boxes.map(({ y }) => y));
    return boxes.map(({ x, y, width, height }, index) => ({
      number: Number(tiles[index].dataset.tile),
      column: Math.round((x - left) / width),
      row: Math.round((y - top) / height),
    }));
  });
  const width = Math.max(...places.map(({ column }) => column)) + 1;
  const height = Math.max(...places.map(({ row }) => row)) + 1;
  const tiles = Array<number>(width * height).fill(GAP);
  for (const { number, row, column } of places) tiles[row * width + column] = number;
  return { width, height, tiles };
}

/** A solution by the human method: instant on any size, and as long as a player's. */
export function humanSolution(start: Board): Direction[] {
  const moves: Direction[] = [];
  let board = start;
  for (let step = lessonStep(board); step; step = lessonStep(board)) {
    moves.push(step.move);
    board = slide(board, step.move)!;
  }
  return moves;
}

const KEY_CODES: Readonly<Record<Direction, number>> = { L: 37, U: 38, R: 39, D: 40 };

/** `moves` is a list of directions, or their letters. */
export async function pressMoves(page: Page, moves: Iterable<string>, delayMs = 0): Promise<void> {
  for (const move of moves) await page.keyboard.press(ARROW_KEYS[move as Direction], { delay: delayMs });
}

/** Real keys, sent without waiting for each: a frame for every move would cost far more than the moves. */
export async function pressAtOnce(page: Page, moves: readonly Direction[]): Promise<void> {
  const protocol = await page.context().newCDPSession(page);
  const events = moves.flatMap((move) =>
    (['rawKeyDown', 'keyUp'] as const).map((type) => ({
      type,
      key: ARROW_KEYS[move],
      code: ARROW_KEYS[move],
      windowsVirtualKeyCode: KEY_CODES[move],
    })),
  );
  await Promise.all(events.map((event) => protocol.send('Input.dispatchKeyEvent', event)));
  await protocol.detach();
}

/** Solves the board on screen by keyboard, and returns the moves. */
export async function winGame(page: Page): Promise<Direction[]> {
  const moves = humanSolution(await drawnBoard(page));
  await pressAtOnce(page, moves);
  return moves;
}

/** Goes from a ranked win to Best Scores, in any language. */
export async function openBestScores(page: Page): Promise<void> {
  await page.locator('play-toolbar button').first().click();
}

/** Answers the name dialog, and goes on to Best Scores. */
export async function signTopTen(page: Page, name: string): Promise<void> {
  await page.getByRole('dialog').getByRole('textbox').fill(name);
  await page.keyboard.press('Enter');
  await openBestScores(page);
  await page.getByRole('row').filter({ hasText: name }).first().waitFor();
}

/** Plays `count` legal moves, there and back, that do not win. */
export async function shuffleAbout(page: Page, count: number): Promise<void> {
  const board = await drawnBoard(page);
  const move = DIRECTIONS.find((direction) => {
    const next = slide(board, direction);
    return next && !isSolved(next);
  })!;
  await pressMoves(
    page,
    Array.from({ length: count }, (_, index) => (index % 2 ? OPPOSITE[move] : move)),
  );
}
