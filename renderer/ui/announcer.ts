/** Longer than the gap between a fast player's moves, so that only the last of a burst is spoken. */
const QUIET_MS = 200;

/** Speaks to a screen reader through a live region. */
export class Announcer {
  readonly #region = document.createElement('div');
  #timer: number | undefined;
  #news: { message: string; isStillTrue: () => boolean }[] = [];

  constructor() {
    this.#region.className = 'unseen';
    this.#region.role = 'status';
    this.#region.ariaLive = 'polite';
    document.body.append(this.#region);
  }

  say(message: string): void {
    this.#stopWaiting();
    // A new node is spoken even when its words repeat the last ones.
    const line = document.createElement('p');
    const news = this.#news.filter(({ isStillTrue }) => isStillTrue()).map((each) => each.message);
    line.textContent = [...news, message].join(' ').trim();
    this.#news = [];
    this.#region.replaceChildren(line);
  }

  /** For news that no later message may displace: it leads the next one, or else is spoken alone. */
  sayFirst(message: string, isStillTrue = (): boolean => true): void {
    this.#news.push({ message, isStillTrue });
    if (this.#timer === undefined) this.sayWhenQuiet(() => '');
  }

  /** Speaks once things are quiet; a later message takes its place. */
  sayWhenQuiet(message: () => string): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.say(message()), QUIET_MS);
  }

  silence(): void {
    this.#stopWaiting();
    this.#region.replaceChildren();
  }

  #stopWaiting(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
