import { join } from 'node:path';
import { app, BrowserWindow, nativeTheme, screen } from 'electron';
import type { Events } from '../../shared/ipc.ts';
import type { Profile } from '../storage/profile.ts';
import { WINDOW_ICON } from './icon.ts';
import type { AppLanguage } from './language.ts';
import { offerTextMenu } from './menu.ts';
import { showMessageBox } from './message-box.ts';
import type { Outbox } from './outbox.ts';
import { placeWindow, smallestOn } from './placement.ts';
import { DEV_SERVER, PAGE_URL } from './protocol.ts';
import { WindowSize } from './window-size.ts';

/** `--ground` of the window's style sheet, so that nothing flashes before the first frame. */
const ground = (): string => (nativeTheme.shouldUseDarkColors ? '#14171f' : '#f6f2ea');

/** So many crashes in a row, with no start between them, will not mend by another try. */
const MOST_CRASHES = 5;
const PLACE_SETTLES_MS = 500;

/** The app's one window. */
export class GameWindow {
  #window: BrowserWindow | undefined;
  /** It is set when the window opens. */
  size!: WindowSize;
  #crashes = 0;
  #mayLoseResults = false;

  constructor(
    private readonly profile: Profile,
    private readonly outbox: Outbox,
    private readonly language: AppLanguage,
  ) {}

  /** The parent of the system's dialogs. Requests come from the window, so it is open by then. */
  get native(): BrowserWindow {
    if (!this.#window) throw new Error('The window is not open');
    return this.#window;
  }

  open(): void {
    this.applyTheme();
    const { window: remembered, zoomPercent } = this.profile.players.settings();
    const screens = [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map(({ workArea }) => workArea);
    const window = (this.#window = new BrowserWindow({
      ...placeWindow(remembered, screens),
      minWidth: smallestOn(screens).width,
      minHeight: smallestOn(screens).height,
      title: app.name,
      icon: WINDOW_ICON,
      backgroundColor: ground(),
      webPreferences: {
        preload: join(import.meta.dirname, '../preload/index.cjs'),
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        spellcheck: false,
        devTools: DEV_SERVER !== undefined,
        zoomFactor: zoomPercent / 100,
      },
    }));
    this.size = new WindowSize(window, zoomPercent / 100);
    void window.loadURL(PAGE_URL);
    if (remembered?.maximized) window.maximize();

    nativeTheme.on('updated', () => !window.isDestroyed() && window.setBackgroundColor(ground()));
    window.on('minimize', () => this.outbox.send('away', undefined));
    window.on('close', (event) => this.#askBeforeLosingResults(event));
    window.webContents.on('render-process-gone', () => void this.#recover(window));
    offerTextMenu(window, this.language);
    this.#rememberPlace(window);
    // At log-off Windows ends the process with no `close` or `will-quit`. This listener must be the last that saves.
    window.on('session-end', () => this.profile.close());
  }

  /** The page has drawn its first screen. */
  started(): void {
    this.#crashes = 0;
    this.outbox.open(this.native.webContents);
  }

  /** The page, the title bar and the system's dialogs all follow it. */
  applyTheme(): void {
    nativeTheme.themeSource = this.profile.settings.get().theme;
  }

  bringToFront(): void {
    if (!this.#window || this.#window.isDestroyed()) return;
    if (this.#window.isMinimized()) this.#window.restore();
    this.#window.focus();
  }

  /** Not through the outbox: it is of use only at once, and comes before the first screen too. */
  tellProgress(share: number): void {
    if (!this.native.isDestroyed()) this.native.webContents.send('progress' satisfies keyof Events, share);
  }

  closeAnyway(): void {
    this.#mayLoseResults = true;
    app.quit();
  }

  #askBeforeLosingResults(event: Electron.Event): void {
    const unsaved = !this.#mayLoseResults && this.profile.unsaved();
    if (!unsaved) return;
    event.preventDefault();
    this.bringToFront();
    this.outbox.send('unsaved', unsaved);
  }

  async #recover(window: BrowserWindow): Promise<void> {
    this.outbox.hold();
    const { shell } = await this.language.text();
    if (window.isDestroyed()) return;
    // Not from inside the event: Chromium is still clearing the old process away.
    if (++this.#crashes < MOST_CRASHES)
      return void setImmediate(() => !window.isDestroyed() && window.reload());
    await showMessageBox({ type: 'error', message: shell.keepsCrashing }, window);
    this.closeAnyway();
  }

  #rememberPlace(window: BrowserWindow): void {
    let timer: NodeJS.Timeout | undefined;
    const save = (): void => {
      clearTimeout(timer);
      if (window.isDestroyed() || window.isMinimized() || window.isFullScreen()) return;
      this.profile.settings.update({
        window: { ...this.size.ownPlace, maximized: window.isMaximized() },
      });
    };
    const saveSoon = (): void => {
      clearTimeout(timer);
      timer = setTimeout(save, PLACE_SETTLES_MS);
    };
    window.on('move', saveSoon).on('resize', saveSoon).on('close', save).on('session-end', save);
  }
}
