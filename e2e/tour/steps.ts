import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator } from '@playwright/test';
import { Resvg } from '@resvg/resvg-js';
import type { CommandId } from '../../shared/commands.ts';
import { PROJECT } from '../support/launch.ts';
import { solveAtHumanPace } from '../support/past-games.ts';
import { dropPhoto } from '../support/pictures.ts';
import { chooseMenu, choosePuzzle } from '../support/window.ts';
import { button, type Stop, type Tour } from './stop.ts';

export function byMenu(command: CommandId, shows: (tour: Tour) => Locator): Stop['reach'] {
  return (tour) => chooseMenu(tour, command).then(() => shows(tour));
}

export function byButton(label: (tour: Tour) => string, shows: (tour: Tour) => Locator): Stop['reach'] {
  return async (tour) => {
    await button(tour, label(tour)).click();
    return shows(tour);
  };
}

export async function pickSize({ page, words }: Tour, size: string): Promise<void> {
  await page.getByRole('combobox', { name: words.records.size }).selectOption(size);
}

export async function rowAction(tour: Tour, label: string): Promise<Locator> {
  await button(tour, tour.words.bestScores.actionsFor(2)).click();
  await tour.page.getByRole('menuitem', { name: label }).click();
  return tour.page.getByRole('dialog');
}

export async function typeBoard(tour: Tour, text: string): Promise<Locator> {
  await chooseMenu(tour, 'openBoard');
  await tour.page.getByRole('textbox').fill(text);
  return tour.page.getByRole('dialog');
}

export async function playSize(tour: Tour, width: number, height: number): Promise<Locator> {
  const { page, words } = tour;
  await chooseMenu(tour, 'newPuzzle');
  await page.getByRole('radio', { name: words.newPuzzle.other, exact: true }).check();
  await page.getByRole('spinbutton', { name: words.customSize.width }).fill(String(width));
  await page.getByRole('spinbutton', { name: words.customSize.height }).fill(String(height));
  await page.keyboard.press('Enter');
  return page.getByRole('application', { name: words.speech.board(width, height) });
}

/** Stands in for the player in the system's file dialog. */
export async function importFile(tour: Tour, name: string): Promise<void> {
  await tour.app.evaluate(
    ({ dialog: system }, chosen) => {
      system.showOpenDialog = () => Promise.resolve({ canceled: false, filePaths: [chosen] });
    },
    join(tour.profile, name),
  );
  await chooseMenu(tour, 'import');
}

export async function exportBackup(tour: Tour, name: string): Promise<void> {
  await tour.app.evaluate(
    ({ dialog: system }, filePath) => {
      system.showSaveDialog = () => Promise.resolve({ canceled: false, filePath });
    },
    join(tour.profile, name),
  );
  await chooseMenu(tour, 'export');
  await button(tour, tour.words.exporting.confirm).click();
  // The board stays hidden until the file is written.
  await tour.page.locator('[data-tile="1"]').waitFor();
}

/** Adds a drawing to the album as if it were a photo. The answer is its card. */
export function addPhoto(tour: Tour): Promise<Locator> {
  const drawing = readFileSync(join(PROJECT, 'renderer/state/pictures/art/reef.svg'));
  const photo = join(tour.profile, 'reef.png');
  writeFileSync(photo, new Resvg(drawing, { font: { loadSystemFonts: false } }).render().asPng());
  return dropPhoto(tour.page, photo);
}

export async function pickTiles(tour: Tour, picture: 'numbers' | 'reef'): Promise<void> {
  await choosePuzzle(tour, tour.words.pictures.names[picture]);
  await tour.page.locator('.result').waitFor({ state: 'detached' });
  await tour.page
    .locator(`.play-area .board${picture === 'numbers' ? ':not(.picture)' : '.picture'}`)
    .waitFor();
}

export async function solveAndDeal(tour: Tour): Promise<void> {
  await solveAtHumanPace(tour);
  await button(tour, tour.words.win.next).click();
  await tour.page.getByTestId('moves').filter({ hasText: /^0$/ }).waitFor();
}

export async function markSquares({ page }: Tour, squares: string): Promise<void> {
  for (const square of squares) await page.locator(`[data-cell="${square}"]`).click();
}
