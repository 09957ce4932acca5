import { type BrowserWindow, screen } from 'electron';
import { type Area, ownPlace, resizedOn, scaledSize, type Widening, widenedSize } from './placement.ts';

/** Changes the window's size on the player's behalf. A window that is maximised or in full screen is left alone. */
export class WindowSize {
  #isWanted = false;
  /** The window has yet to follow `#isWanted`. */
  #isBehind = false;
  #widening: Widening | undefined;

  constructor(
    private readonly window: BrowserWindow,
    private textScale: number,
  ) {
    // The window may have been out of reach when the player entered or left the speed session.
    const catchUp = (): void => void setImmediate(() => this.#follow());
    // The event `unmaximize` may come while the window still has the screen's size.
    window.on('resize', catchUp).on('leave-full-screen', catchUp).on('restore', catchUp);
  }

  /** This is the place to remember: it never has the width that a speed session was lent. */
  get ownPlace(): Area {
    return ownPlace(this.window.getNormalBounds(), this.#widening);
  }

  /** The window grows and shrinks with the text, so that larger text does not take the board's room. */
  setTextSize(scale: number): void {
    const before = this.textScale;
    this.textScale = scale;
    this.window.webContents.setZoomFactor(scale);
    if (scale === before) return;
    const wasWidened = this.#narrow();
    this.#resize((bounds, area) => scaledSize(area, bounds, before, scale));
    if (wasWidened) this.#widen();
  }

  /** Makes room for a panel beside the board, or gives the old size back. */
  setWide(isWanted: boolean): void {
    if (isWanted === this.#isWanted) return;
    this.#isWanted = isWanted;
    this.#isBehind = true;
    this.#follow();
  }

  #follow(): void {
    if (!this.#isBehind || !this.#isFree) return;
    this.#isBehind = false;
    if (this.#isWanted) this.#widen();
    else this.#narrow();
  }

  #widen(): void {
    if (!this.#isFree) return;
    const own = this.ownPlace;
    const size = widenedSize(
      screen.getDisplayMatching(own).workArea,
      this.window.getBounds(),
      this.textScale,
    );
    if (!size) return;
    this.#resize(() => size);
    this.#widening = { own, wide: this.window.getBounds() };
  }

  /** The answer is whether there was a widening to take back. */
  #narrow(): boolean {
    if (!this.#widening || !this.#isFree) return false;
    const own = this.ownPlace;
    this.#widening = undefined;
    if (own.width === this.window.getBounds().width) return false;
    this.window.setBounds(resizedOn(screen.getDisplayMatching(own).workArea, own, own));
    return true;
  }

  get #isFree(): boolean {
    const { window } = this;
    return !window.isDestroyed() && !window.isMaximized() && !window.isFullScreen() && !window.isMinimized();
  }

  #resize(sizeFor: (bounds: Area, area: Area) => Pick<Area, 'width' | 'height'>): void {
    if (!this.#isFree) return;
    const bounds = this.window.getBounds();
    const { workArea } = screen.getDisplayMatching(bounds);
    this.window.setBounds(resizedOn(workArea, bounds, sizeFor(bounds, workArea)));
  }
}
