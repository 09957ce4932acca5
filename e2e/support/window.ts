import { expect } from '@playwright/test';
import type { CommandId } from '../../shared/commands.ts';
import type { Running } from './launch.ts';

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

export function clipboardText({ app }: Running): Promise<string> {
  // On Windows the clipboard's lines end in CRLF.
  return app.evaluate(({ clipboard }) => clipboard.readText()).then((text) => text.replaceAll('\r\n', '\n'));
}

export async function resizeWindow(
  { app, page }: Running,
  size: 'smallest' | readonly [number, number],
): Promise<void> {
  await app.evaluate(({ BrowserWindow }, wanted) => {
    const [window] = BrowserWindow.getAllWindows();
    const [width, height] = wanted === 'smallest' ? window.getMinimumSize() : wanted;
    window.setSize(width, height);
  }, size);
  await expect
    .poll(async () => {
      const width = await app.evaluate(({ BrowserWindow }) => {
        const [window] = BrowserWindow.getAllWindows();
        return window.getContentSize()[0] / window.webContents.getZoomFactor();
      });
      return Math.abs(width - (await page.evaluate(() => innerWidth)));
    })
    .toBeLessThan(2);
}

/** Stands in for the system's theme, which the app follows unless Settings says otherwise. */
export async function setSystemTheme({ app }: Running, theme: 'light' | 'dark'): Promise<void> {
  await app.evaluate(({ nativeTheme }, source) => void (nativeTheme.themeSource = source), theme);
}
