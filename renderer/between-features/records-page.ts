import { type Task, TaskStatus } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { formatSize } from '../../shared/i18n/format.ts';
import { type SizeKey, sizeOfKey, smallestFirst } from '../../shared/puzzle/board.ts';
import type { GameRecord } from '../../shared/puzzle/game-record.ts';
import type { DiskFault } from '../../shared/records/notice.ts';
import { bridge } from '../state/bridge.ts';
import { Dealer } from '../state/dealer.ts';
import { Navigation, type Page } from '../state/navigation.ts';
import { Players } from '../state/players.ts';
import { Dialogs } from '../ui/dialogs.ts';
import { effect } from '../ui/effect.ts';
import { icon } from '../ui/icon.ts';
import { Notices } from '../ui/notices.ts';
import { describeDiskFault, text } from '../ui/text.ts';
import { uses, View } from '../ui/view.ts';
import './records.css';

const MENU_SIZES: readonly SizeKey[] = ['3x3', '4x4', '5x5'];

export function sizeName(size: SizeKey): string {
  return formatSize(sizeOfKey(size));
}

export class UnreadableHistory extends Error {
  constructor(readonly fault: DiskFault) {
    super(fault.code);
  }
}

/** A page about the stored games of one size: the size picker, and the waiting, failed and empty states. */
export abstract class RecordsPage<Shown extends Extract<Page, { size: SizeKey }>> extends View {
  @uses(Navigation) navigation!: Navigation;
  @uses(Dialogs) dialogs!: Dialogs;
  @uses(Notices) notices!: Notices;
  @uses(Dealer) dealer!: Dealer;
  @uses(Players) players!: Players;
  @property({ attribute: false }) page!: Shown;
  @state() private sizes = MENU_SIZES;

  protected abstract readonly reading: Pick<Task, 'status' | 'error'> & { run(): Promise<void> };

  override connectedCallback(): void {
    super.connectedCallback();
    void this.#readSizes();
    // A dialog over the page, such as Import, may have changed the records.
    let wasCovered = false;
    this.onRemoved(
      effect(() => {
        const isCovered = this.dialogs.isOpen.get();
        if (wasCovered && !isCovered) void Promise.all([this.#readSizes(), this.reading.run()]);
        wasCovered = isCovered;
      }),
    );
  }

  /** Undefined when the player has moved on meanwhile, or has been told why there is no game. */
  protected async loadGame(id: string): Promise<GameRecord | undefined> {
    const game = await bridge.loadGame(id);
    if (this.navigation.top.get() !== this.page || this.dialogs.isOpen.get()) return undefined;
    if (!game) this.notices.tell(() => text().records.noReplay);
    return game;
  }

  protected async openReplay(id: string): Promise<void> {
    const game = await this.loadGame(id);
    if (game) this.navigation.push({ page: 'replay', game });
  }

  async #readSizes(): Promise<void> {
    const offer = (more: readonly SizeKey[]): void => {
      this.sizes = [...new Set([...this.sizes, ...more])].toSorted(smallestFirst);
    };
    offer([this.page.size]);
    offer(await bridge.playedSizes());
  }

  protected sizePicker(): TemplateResult {
    const pick = ({ target }: Event): void => {
      this.navigation.push({ ...this.page, size: this.sizes[(target as HTMLSelectElement).selectedIndex] });
    };
    return html`<div class="size-picker row">
      <label for="records-size">${text().records.size}</label>
      <select id="records-size" @change=${pick}>
        ${repeat(
          this.sizes,
          (size) => size,
          (size) =>
            html`<option value=${size} .selected=${size === this.page.size}>${sizeName(size)}</option>`,
        )}
      </select>
    </div>`;
  }

  /** The last value stays on screen while the next is read, so that nothing flickers. */
  protected whenRead<Value>(
    value: Value | undefined,
    draw: (value: Value) => TemplateResult,
  ): TemplateResult {
    const { loading, unreadable, retry } = text().records;
    const { status, error } = this.reading;
    if (status === TaskStatus.ERROR)
      return html`<div class="records-state">
        <p role="alert">
          ${unreadable} ${error instanceof UnreadableHistory ? describeDiskFault(error.fault) : nothing}
        </p>
        <button @click=${() => bridge.historyFault().then(() => this.reading.run())}>${retry}</button>
      </div>`;
    if (value === undefined) return html`<p class="records-state waiting muted" role="status">${loading}</p>`;
    return draw(value);
  }

  protected emptyState(size: SizeKey, picture: string, title: string, body: string): TemplateResult {
    const play = (): Promise<void> =>
      this.dealer.dealOrdinary({ size: sizeOfKey(size), difficulty: 'random' });
    return html`<div class="records-state">
      ${icon(picture)}
      <h2 tabindex="-1">${title}</h2>
      <p class="muted">${body}</p>
      <button class="primary" @click=${play}>${text().records.play(sizeName(size))}</button>
    </div>`;
  }
}
