import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Maximize2, Minimize2 } from 'lucide-static';
import { type Size, solvedBoard } from '../../../shared/puzzle/board.ts';
import { Pictures } from '../../state/pictures/pictures.ts';
import { Preferences } from '../../state/preferences.ts';
import { Session } from '../../state/session.ts';
import type { BoardPicture } from '../../ui/board/board-look.ts';
import '../../ui/board/tile-board.ts';
import { icon } from '../../ui/icon.ts';
import { switchRow } from '../../ui/setting-rows.ts';
import { text } from '../../ui/text.ts';
import { uses, View } from '../../ui/view.ts';
import './goal-picture.css';

/** The finished picture in small, as a button that lays it over the board. */
export function goalButton(
  pictures: Pictures,
  { url, crop }: BoardPicture,
  { width, height }: Size,
): TemplateResult {
  const isOpen = pictures.showsGoal.get();
  return html`<button
    class="side-picture quiet"
    title=${text().commands.showPicture}
    aria-expanded=${isOpen}
    @click=${() => pictures.showsGoal.set(!isOpen)}
  >
    <span
      class="goal-picture"
      role="img"
      aria-label=${text().pictures.goal(pictures.labelOf(pictures.name.get()))}
      .style=${`--shape: ${width / height}; background-image: url("${url}"); background-position: ${crop * 100}% ${crop * 100}%`}
      >${icon(isOpen ? Minimize2 : Maximize2)}</span
    >
  </button>`;
}

export function numbersSwitch(pictures: Pictures, settings: Preferences): TemplateResult {
  const { numbers, lookAlike } = text().pictures;
  return html`<div class="numbers-switch">
    ${pictures.tilesLookAlike.get() ? html`<p class="game-note">${lookAlike}</p>` : switchRow(settings, 'pictureNumbers', numbers)}
  </div>`;
}

/** The finished picture over the board. A click, Esc or anything that happens in the game takes it away. */
@customElement('large-goal')
export class LargeGoal extends View {
  @uses(Pictures) pictures!: Pictures;
  @uses(Session) session!: Session;

  readonly #close = (): void => this.pictures.showsGoal.set(false);

  readonly #closeOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || !this.session.isInView.get()) return;
    event.preventDefault();
    this.#close();
  };

  override connectedCallback(): void {
    super.connectedCallback();
    // It listens first, because Esc would otherwise pause the game.
    addEventListener('keydown', this.#closeOnEscape, true);
    this.onRemoved(() => removeEventListener('keydown', this.#closeOnEscape, true));
    this.onRemoved(this.session.listen(this.#close));
  }

  override render(): TemplateResult {
    return html`<tile-board
      decorative
      won
      .board=${solvedBoard(this.session.game.get().board)}
      .look=${this.pictures.look.get()}
      @click=${this.#close}
    ></tile-board>`;
  }
}
