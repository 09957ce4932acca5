import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { BUILT_IN_PICTURES, type BuiltInPicture } from '../../../shared/pictures.ts';
import { Pictures } from '../../state/pictures/pictures.ts';
import { ART, ownCopy } from '../../state/pictures/sources.ts';
import { Preferences } from '../../state/preferences.ts';
import { effect } from '../../ui/effect.ts';
import { switchRow } from '../../ui/setting-rows.ts';
import { text } from '../../ui/text.ts';
import { uses, View } from '../../ui/view.ts';
import './picture-settings.css';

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
    const numbers = html`<span class="thumbnail" aria-hidden="true"><b>1</b><b>2</b><b>3</b></span>`;
    const dropOwn = (): void => this.#showOwn(undefined);
    return html`<section class="settings">
      <h2>${words.title}</h2>
      <div class="picture-choices" role="radiogroup" aria-label=${words.title}>
        ${this.#choice('numbers', numbers)}
        ${BUILT_IN_PICTURES.map((name) => this.#choice(name, html`<img class="thumbnail" alt="" src=${ART[name]} />`))}
        ${this.ownUrl && this.#choice('own', html`<img class="thumbnail" alt="" src=${this.ownUrl} @error=${dropOwn} />`)}
      </div>
      <div class="setting own-picture">
        <div>
          ${words.own}
          <p id="own-picture-note" class="muted">${words.ownNote}</p>
        </div>
        <button
          aria-describedby="own-picture-note"
          @click=${() => this.querySelector<HTMLElement>('[type="file"]')?.click()}
        >
          ${words.choose}
        </button>
        <input type="file" accept="image/*,.avif,.webp,.heic" hidden @change=${this.#open} />
      </div>
      ${switchRow(this.settings, 'pictureNumbers', words.numbers, this.pictures.tilesLookAlike.get() ? words.lookAlike : undefined)}
    </section>`;
  }

  #choice(name: BuiltInPicture | 'numbers' | 'own', thumbnail: TemplateResult): TemplateResult {
    return html`<label>
      <input
        type="radio"
        name="picture"
        .checked=${this.settings.get().picture === name}
        @change=${() => this.settings.change({ picture: name })}
      />
      ${thumbnail} ${text().pictures.names[name]}
    </label>`;
  }

  readonly #open = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) void this.pictures.useOwn(file);
    // Else the same file, mended meanwhile, would be no change.
    input.value = '';
  };
}
