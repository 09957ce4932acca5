import { resolve } from 'node:path';
import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { appEnvironment, sandboxSwitches } from '../../build/machine/launch.ts';

export const PROJECT = resolve(import.meta.dirname, '../..');

export interface LaunchOptions {
  /** The folder for `--user-data-dir`. */
  readonly profile: string;
  readonly board?: string;
  /** The system's language, such as `de-AT`. `en-US` unless given, whatever the machine speaks. */
  readonly systemLanguage?: string;
  readonly timeZone?: string;
  readonly args?: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  /** It is false for a start that is not expected to reach the game. */
  readonly waitsForBoard?: boolean;
}

/** The real app, running. */
export interface Running {
  readonly app: ElectronApplication;
  /** Of the main process. On Windows `app.process()` is the shell that started it, which only shares its exit. */
  readonly pid: number;
  readonly page: Page;
  readonly profile: string;
  /** Uncaught errors and console errors of the window, content policy refusals among them. */
  readonly errors: string[];
}

export function electronPath(): string {
  const path = process.env.FIFTEEN_ELECTRON;
  if (!path) throw new Error('Run this through its npm script, which finds Electron and a screen.');
  return path;
}

export function launchArguments({ profile, board, systemLanguage, args = [] }: LaunchOptions): string[] {
  const boardFlag = board === undefined ? [] : [`--board=${board}`];
  // Only Linux lets one process have a system language of its own, through LANGUAGE. Elsewhere the flag stands in.
  const languageFlag =
    systemLanguage && process.platform === 'linux' ? [] : [`--lang=${systemLanguage ?? 'en-US'}`];
  return [
    PROJECT,
    ...sandboxSwitches(),
    `--user-data-dir=${profile}`,
    ...languageFlag,
    ...boardFlag,
    ...args,
  ];
}

/** Linux takes the language of its own dialogs from LANGUAGE. */
export function launchEnvironment(env: LaunchOptions['env'] = {}): Record<string, string> {
  const all = Object.entries({ ...appEnvironment(), LANGUAGE: 'en_US', ...env });
  return Object.fromEntries(all.filter(([, value]) => value !== undefined));
}

/**
 * The debugger interrupts whatever main is running, and V8 may collect the answer before that code ends
 * ("Resulting promise was garbage collected"). So each `evaluate` waits for its turn in main's event loop.
 */
function evaluateInTurn(app: ElectronApplication): void {
  const evaluate = app.evaluate.bind(app);
  app.evaluate = ((work: () => unknown, argument?: unknown) =>
    evaluate(
      async (electron, { source, argument }) => {
        await new Promise(setImmediate);
        // oxlint-disable-next-line no-eval -- a function reaches another process only as text
        return (globalThis.eval(`(${source})`) as (...given: unknown[]) => unknown)(electron, argument);
      },
      { source: String(work), argument },
    )) as typeof app.evaluate;
}

export async function launchApp(options: LaunchOptions): Promise<Running> {
  const { systemLanguage = 'en-US', timeZone, env, waitsForBoard = true } = options;
  const app = await _electron.launch({
    executablePath: electronPath(),
    args: launchArguments(options),
    env: launchEnvironment({
      LANGUAGE: systemLanguage.replace('-', '_'),
      ...(timeZone && { TZ: timeZone }),
      ...env,
    }),
    // Chromium ignores TZ on Windows.
    timezoneId: timeZone,
    // Playwright would otherwise force the light scheme on the page.
    colorScheme: null,
  });
  evaluateInTurn(app);
  const page = await app.firstWindow();
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  // The first start on a long version 1 history takes it over before it draws.
  if (waitsForBoard)
    await page.locator('[data-testid="moves"]').waitFor({ state: 'attached', timeout: 120_000 });
  const pid = await app.evaluate(() => process.pid);
  return { app, pid, page, profile: options.profile, errors };
}

/**
 * Ends the app without asking its page, for a profile that is not used again. A known limit, of unknown cause:
 * with a debugger attached, a quit just after the first move on rare occasions waits for ever for the page to unload.
 */
export async function discardApp({ app }: Running): Promise<void> {
  await app.evaluate(({ app, BrowserWindow }) => {
    app.once('before-quit', () => BrowserWindow.getAllWindows().forEach((window) => window.destroy()));
  });
  await app.close();
}
