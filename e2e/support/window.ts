import { expect } from '@playwright/test';
import type { CommandId } from '../../shared/commands.ts';
import { formatBoard } from '../../shared/puzzle/notation.ts';
import type { Running } from './launch.ts';
import { drawnBoard } from './play.ts';

export interface MenuItemState {
  readonly label: string;
  readonly enabled: boolean;
  readonly checked: boolean;
}

export function menuItem({ app }: Running, command: CommandId): Promise<MenuItemState | undefined> {
  return app.evaluate(({ Menu }, id) => {
    const item = Menu.getApplicationMenu()?.getMenuItemById(id);
    return item ? { label: item.label, enabled: item.enabled, checked: item.checked } : undefined;
  }, command);
}

/** Clicks an item of the native menu bar, once it is enabled. */
export async function chooseMenu(running: Running, command: CommandId): Promise<void> {
  await expect
    .poll(async () => (await menuItem(running, command))?.enabled, { message: `${command} is enabled` })
    .toBe(true);
  await running.app.evaluate(
    ({ Menu }, id) => void Menu.getApplicationMenu()?.getMenuItemById(id)?.click(),
    command,
  );
}

/** Starts a game through New Puzzle, with the choices that bear these labels, such as `3×3` and `Easy`. */
export async function choosePuzzle(running: Running, ...labels: string[]): Promise<void> {
  const sheet = running.page.locator('dialog:has(.new-puzzle)');
  await chooseMenu(running, 'newPuzzle');
  for (const name of labels) await sheet.getByRole('radio', { name, exact: true }).check();
  await sheet.locator('[type="submit"]').press('Enter');
  await sheet.waitFor({ state: 'detached' });
}

/** Hands over a text as a second launch with `--board` does. */
export async function sendBoard({ app }: Running, text: string): Promise<void> {
  await app.evaluate(
    (electron, board) => void electron.app.emit('second-instance', {}, [], '', { board }),
    text,
  );
}

/** Opens a practice game on `board`, in place of any other opened board. That costs far less than a launch. */
export async function giveBoard(running: Running, board: string): Promise<void> {
  const { page } = running;
  const leave = page.getByRole('button', { name: 'Leave', exact: true });
  await sendBoard(running, board);
  await leave.or(page.getByTestId('moves').filter({ hasText: /^0$/ })).waitFor({ state: 'attached' });
  if (await leave.isVisible()) await leave.click();
  await expect.poll(async () => formatBoard(await drawnBoard(page))).toBe(board);
}

/** Starts the window afresh on what main has stored. That this outlasts main too is for the windowless tests. */
export async function reloadWindow({ page }: Running): Promise<void> {
  await page.reload();
  await page.getByTestId('moves').waitFor({ state: 'attached' });
}

export function clipboardText({ app }: Running): Promise<string> {
  // On Windows the clipboard's lines end in CRLF.
  return app.evaluate(({ clipboard }) => clipboard.readText()).then((text) => text.replaceAll('\r\n', '\n'));
}

/** The least that any system leaves of the smallest window. */
const SMALLEST_PAGE = [404, 500] as const;

/** The size is the page's, so that it is the same whatever frame the system draws. */
export async function resizeWindow(
  { app, page }: Running,
  size: 'smallest' | readonly [number, number],
): Promise<void> {
  const wanted = size === 'smallest' ? SMALLEST_PAGE : size;
  const resize = async (): Promise<number> => {
    const shown = await page.evaluate(() => [innerWidth, innerHeight]);
    return app.evaluate(
      ({ BrowserWindow }, sizes) => {
        const [window] = BrowserWindow.getAllWindows();
        const zoom = window.webContents.getZoomFactor();
        const [across, down] = sizes.wanted.map((side, axis) => Math.round(side - sizes.shown[axis] * zoom));
        const off = Math.max(Math.abs(across), Math.abs(down));
        window.setMinimumSize(0, 0);
        if (off >= zoom) window.setSize(window.getSize()[0] + across, window.getSize()[1] + down);
        return off / zoom;
      },
      { wanted, shown },
    );
  };
  await expect.poll(resize, { intervals: [300] }).toBeLessThan(1);
}

/** Stands in for the system's theme, which the app follows unless Settings says otherwise. */
export async function setSystemTheme({ app }: Running, theme: 'light' | 'dark'): Promise<void> {
  await app.evaluate(({ nativeTheme }, source) => void (nativeTheme.themeSource = source), theme);
}
