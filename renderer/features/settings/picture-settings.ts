import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { BUILT_IN_PICTURES, type BuiltInPicture } from '../../../shared/pictures.ts';
import { Pictures } from '../../state/pictures/pictures.ts';
import { ART, ownCopy } from '../../state/pictures/sources.ts';
import { Preferences } from '../../state/preferences.ts';
import { smallBoard } from '../../ui/board/small-board.ts';
import { effect } from '../../ui/effect.ts';
import { switchRow } from '../../ui/setting-rows.ts';
import { text } from '../../ui/text.ts';
import { uses, View } from '../../ui/view.ts';
import './picture-settings.css';
import { thumbnailChoice } from './thumbnail-choice.ts';

const NUMBERS = { width: 2, height: 2, tiles: [1, 2, 0, 3] };

/** A thumbnail for each thing that the tiles can show, and the way to bring one's own. */
@customElement('picture-settings')
export class PictureSettings extends View {
  @uses(Preferences) settings!: Preferences;
  @uses(Pictures) pictures!: Pictures;
  @state() private ownUrl: string | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.onRemoved(
      effect(() => {
        this.pictures.ownCount.get();
        void ownCopy().then((copy) => this.#showOwn(copy));
      }),
    );
    this.onRemoved(() => this.#showOwn(undefined));
  }

  #showOwn(copy: Blob | undefined): void {
    if (this.ownUrl) URL.revokeObjectURL(this.ownUrl);
    this.ownUrl = copy && this.isConnected ? URL.createObjectURL(copy) : undefined;
  }

  override render(): TemplateResult {
    const words = text().pictures;
    const { tileSet } = this.settings.get();
    const numbers = html`<span class="thumbnail">${smallBoard(NUMBERS, { tileSet })}</span>`;
    const dropOwn = (): void => this.#showOwn(undefined);
    return html`<section class="settings card">
      <h2>${words.title}</h2>
      <div class="thumbnail-choices" role="radiogroup" aria-label=${words.title}>
        ${this.#choice('numbers', numbers)}
        ${BUILT_IN_PICTURES.map((name) => this.#choice(name, html`<img class="thumbnail" alt="" src=${ART[name]} />`))}
        ${this.ownUrl && this.#choice('own', html`<img class="thumbnail" alt="" src=${this.ownUrl} @error=${dropOwn} />`)}
      </div>
      <div class="setting own-picture">
        <div>
          ${words.own}
          <details>
            <summary>${words.limits}</summary>
            <p class="muted">${words.ownNote}</p>
          </details>
        </div>
        <button @click=${() => this.querySelector<HTMLElement>('[type="file"]')?.click()}>
          ${words.choose}
        </button>
        <input type="file" accept="image/*,.avif,.webp,.heic" hidden @change=${this.#open} />
      </div>
      ${switchRow(this.settings, 'pictureNumbers', words.numbers, this.pictures.tilesLookAlike.get() ? words.lookAlike : undefined)}
    </section>`;
  }

  #choice(name: BuiltInPicture | 'numbers' | 'own', thumbnail: TemplateResult): TemplateResult {
    return thumbnailChoice({
      group: 'picture',
      name: text().pictures.names[name],
      thumbnail,
      checked: this.settings.get().picture === name,
      choose: () => this.settings.change({ picture: name }),
    });
  }

  readonly #open = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) void this.pictures.useOwn(file);
    // Else the same file, mended meanwhile, would be no change.
    input.value = '';
  };
}
