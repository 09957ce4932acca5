import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { ListOrdered, Timer, Trash2, Trophy } from 'lucide-static';
import { formatSize } from '../../../shared/i18n/format.ts';
import { type SizeKey, sizeOfKey } from '../../../shared/puzzle/board.ts';
import { DAYS_KEPT, type Removed } from '../../../shared/records/removals.ts';
import { avatarPicture, nameOf } from '../../between-features/avatar.ts';
import { bridge } from '../../state/bridge.ts';
import { Players } from '../../state/players.ts';
import { Removals } from '../../state/removals.ts';
import { Announcer } from '../../ui/announcer.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { icon, iconButton } from '../../ui/icon.ts';
import { formats, text } from '../../ui/text.ts';
import { thumbnail } from '../../ui/thumbnail.ts';
import { uses, View } from '../../ui/view.ts';
import './players.css';

const ICONS = { score: Trophy, table: ListOrdered, solve: Timer };

function describe(removed: Removed): string {
  const { removals: words, players, progress } = text();
  const sizeName = (size: SizeKey): string => formatSize(sizeOfKey(size));
  switch (removed.kind) {
    case 'score':
      return words.score(nameOf(removed.score), sizeName(removed.score.size), removed.score.moves);
    case 'table':
      return words.table(sizeName(removed.size));
    case 'solve': {
      const { size, isDnf, timeMs } = removed.solve;
      return words.solve(nameOf(removed), sizeName(size), isDnf ? progress.dnf : formats().shortTime(timeMs));
    }
    case 'photo':
      return words.photo;
    case 'player':
      return players.chip(nameOf(removed.player));
  }
}

/** The household's removals, newest first. Each can be restored, or deleted at once. */
@customElement('removed-page')
export class RemovedPage extends View {
  @uses(Removals) removals!: Removals;
  @uses(Players) players!: Players;
  @uses(Dialogs) dialogs!: Dialogs;
  @uses(Announcer) announcer!: Announcer;
  readonly #photoUrls = new Map<string, string>();
  /** An undo or an import gives a new list of players, and may have changed the removals. */
  readonly #list = new Task(this, {
    args: () => [this.players.all.get()],
    task: () => bridge.recentlyRemoved(),
  });

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const url of this.#photoUrls.values()) URL.revokeObjectURL(url);
  }

  override render(): TemplateResult {
    const { removals: words, records } = text();
    const { value: list, error } = this.#list;
    return html`<p class="muted" tabindex="-1">${words.intro(DAYS_KEPT)}</p>
      ${error ? html`<p role="alert">${records.unreadable}</p>` : nothing}
      ${list?.length === 0 ? html`<p class="vacancy">${words.empty}</p>` : nothing}
      <ul class="stack">
        ${repeat(
          list ?? [],
          ({ id }) => id,
          (removed, index) => this.#row(removed, index),
        )}
      </ul>`;
  }

  #row(removed: Removed, index: number): TemplateResult {
    const words = text().removals;
    const when = formats().dateTime(removed.removedAt);
    // The next row moves up under the pointer, where the second half of a double click would restore it too.
    const restore = ({ detail }: MouseEvent): unknown => detail > 1 || this.#restore(removed, index);
    return html`<li class="card row">
      ${this.#picture(removed)}
      <p id="removed-${index}">
        <b>${describe(removed)}</b>
        <small class="muted"
          >${when} · ${removed.daysLeft > 0 ? words.daysLeft(removed.daysLeft) : words.lastDay}</small
        >
      </p>
      <span class="row">
        <button class="restore" aria-describedby="removed-${index}" @click=${restore}>
          ${words.restore}
        </button>
        ${iconButton(words.deleteOne(describe(removed)), Trash2, () => this.#delete(removed, index), { title: words.delete })}
      </span>
    </li>`;
  }

  #picture(removed: Removed): TemplateResult {
    if (removed.kind === 'player') return avatarPicture(removed.player.avatar);
    if (removed.kind !== 'photo') return icon(ICONS[removed.kind]);
    const { id, jpeg, crop } = removed;
    if (!this.#photoUrls.has(id)) this.#photoUrls.set(id, URL.createObjectURL(new Blob([jpeg])));
    return thumbnail({ url: this.#photoUrls.get(id), crop });
  }

  async #restore(removed: Removed, index: number): Promise<void> {
    if (!(await this.removals.restore(removed.id))) return;
    await this.#showWithout(index);
    this.announcer.say(text().removals.restored(describe(removed)));
  }

  async #delete(removed: Removed, index: number): Promise<void> {
    const words = text().removals;
    const staysInHistory = removed.kind === 'score' || removed.kind === 'table';
    const agreed = await this.dialogs.confirm(() => ({
      title: words.deleteTitle,
      body: html`<p class="inset">${describe(removed)}</p>
        <p>${words.deleteBody} ${staysInHistory ? words.staysInHistory : nothing}</p>`,
      confirm: words.delete,
    }));
    if (!agreed) return;
    await this.removals.deleteForGood(removed.id);
    await this.#showWithout(index);
  }

  /** The focused button goes with its row, so the focus passes to the nearest one. */
  async #showWithout(index: number): Promise<void> {
    await this.#list.run();
    await this.updateComplete;
    const buttons = [...this.querySelectorAll<HTMLElement>('.restore')];
    (buttons[index] ?? buttons.at(-1) ?? this.querySelector('p'))?.focus();
  }
}
