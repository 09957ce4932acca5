import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { simulate } from '../../shared/coach/testing/simulated-players.test-helper.ts';
import { recordOf } from '../../shared/coach/testing/study-games.test-helper.ts';
import { en } from '../../shared/i18n/en/catalogue.ts';
import type { Direction } from '../../shared/puzzle/board.ts';
import { parseBoard } from '../../shared/puzzle/notation.ts';
import { deal } from '../../shared/puzzle/shuffle.ts';
import { seededRandom } from '../../shared/random.ts';
import { DAY_MS } from '../../shared/records/days.ts';
import type { Running } from '../support/launch.ts';
import { rushMoves, sloppySolution } from '../support/past-games.ts';
import { drawnBoard, humanSolution, pressMoves } from '../support/play.ts';
import { type SeededGame, seedHistory } from '../support/seed-history.ts';
import { chooseMenu, resizeWindow } from '../support/window.ts';
import { capture } from './photograph.ts';
import { DEAL, dealtProfile } from './profile.ts';
import { settle } from './walk.ts';

const WIDTH = 600;
const HEIGHT = 773;
const ROOM_WIDTH = 1136;
const MOVE_MS = 640;
const SPEED_MOVE_MS = 170;
const SPEED_SOLVES = 8;
const PAST_GAMES = 24;

/** The window's clock moves only here, so that the times are those of a person. */
async function play(page: Page, moves: readonly Direction[], moveMs = MOVE_MS): Promise<void> {
  for (const move of moves) {
    await page.clock.fastForward(moveMs);
    await pressMoves(page, move);
  }
}

async function takePicture(page: Page, path: string): Promise<void> {
  await page.mouse.move(0, 0);
  await settle(page);
  await capture(page, path);
}

/** Gives the profile a month of simulated games, by a learner who gets quicker and stops trapping the corner. */
export function learnerProfile(folder: string): string {
  const random = seededRandom(3);
  const games = Array.from({ length: PAST_GAMES }, (_, index): SeededGame => {
    const board = deal({ width: 4, height: 4 }, random);
    const game = simulate(index < PAST_GAMES / 2 ? 'trapping' : 'steady', board, random);
    const slowness = 5 - (2 * index) / PAST_GAMES;
    const delays = game.delays.map((ms) => Math.round(ms * slowness));
    const { start, log } = recordOf({ ...game, delays });
    const finishedAt = Date.now() - (PAST_GAMES - index) * DAY_MS;
    return { name: 'Ann', played: { start, log }, finishedAt };
  });
  return dealtProfile(seedHistory(folder, games), { language: 'en', theme: 'light', lastName: 'Ann' });
}

/** Takes the picture of Progress on `learnerProfile`. */
export async function photographProgress(running: Running, folder: string): Promise<void> {
  const { page } = running;
  page.setDefaultTimeout(90_000);
  await resizeWindow(running, [WIDTH, HEIGHT]);
  await chooseMenu(running, 'progress');
  await page.getByRole('button', { name: en.coaching.practise('') }).waitFor();
  await takePicture(page, join(folder, 'progress.png'));
}

/** Plays one game on `dealtProfile`, and takes the manual's other pictures on the way. */
export async function photographGame(running: Running, folder: string): Promise<void> {
  const { page } = running;
  const take = (name: string): Promise<void> => takePicture(page, join(folder, name));
  const moves = sloppySolution(parseBoard(DEAL)!, seededRandom(2), 8);
  mkdirSync(folder, { recursive: true });
  page.setDefaultTimeout(90_000);
  await resizeWindow(running, [WIDTH, HEIGHT]);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);

  await play(page, moves.slice(0, 48));
  await take('play.png');
  await page.keyboard.press('Escape');
  await take('home.png');
  await page.keyboard.press('Escape');

  await play(page, moves.slice(48));
  await page.clock.resume();
  await page.getByRole('dialog').press('Escape');
  await page.locator('result-card [data-stars]').waitFor();
  await take('win.png');
  await page.getByRole('button', { name: en.play.review }).click();
  await page.getByRole('button', { name: en.review.practise }).waitFor();
  await page.getByText(`${en.records.shortest}:`).waitFor();
  await take('review.png');

  await chooseMenu(running, 'learn');
  await page.getByRole('button', { name: en.course.names.rowEnd }).click();
  await page.getByRole('button', { name: en.lesson.step(3, 6) }).click();
  await page.locator('.target-mark').waitFor();
  await take('drill.png');

  await chooseMenu(running, 'settings');
  await page.getByLabel(en.settings.theme).selectOption('dark');
  await chooseMenu(running, 'album');
  await page.getByRole('button', { name: en.pictures.names.balloons }).click();
  await page.locator('.play-area .board.picture').waitFor();
  await page.keyboard.press('h');
  await page.locator('[data-hint]').waitFor();
  await take('picture.png');

  await chooseMenu(running, 'speed');
  await resizeWindow(running, [ROOM_WIDTH, HEIGHT]);
  await page.clock.pauseAt(10_800_000);
  for (let solve = 0; solve < SPEED_SOLVES; solve++) {
    for (const move of humanSolution(await drawnBoard(page))) {
      await page.clock.fastForward(SPEED_MOVE_MS);
      await rushMoves(running, [move]);
    }
    await page.keyboard.press('Space');
  }
  await play(page, humanSolution(await drawnBoard(page)).slice(0, 55), SPEED_MOVE_MS);
  await take('speed.png');
}
