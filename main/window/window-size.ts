import { type BrowserWindow, screen } from 'electron';
import { type Area, resizedOn, scaledSize } from './placement.ts';

/** Changes the window's size on the player's behalf. A window that is maximised or in full screen is left alone. */
export class WindowSize {
  constructor(
    private readonly window: BrowserWindow,
    private textScale: number,
  ) {}

  /** The window grows and shrinks with the text, so that larger text does not take the board's room. */
  setTextSize(scale: number): void {
    const before = this.textScale;
    this.textScale = scale;
    this.window.webContents.setZoomFactor(scale);
    if (scale !== before) this.#resize((bounds, area) => scaledSize(area, bounds, before, scale));
  }

  #resize(sizeFor: (bounds: Area, area: Area) => Pick<Area, 'width' | 'height'>): void {
    const { window } = this;
    if (window.isMaximized() || window.isFullScreen() || window.isMinimized()) return;
    const bounds = window.getBounds();
    const { workArea } = screen.getDisplayMatching(bounds);
    window.setBounds(resizedOn(workArea, bounds, sizeFor(bounds, workArea)));
  }
}
