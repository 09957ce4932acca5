import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { BUILT_IN_PICTURES, type BuiltInPicture } from '../../../shared/pictures.ts';
import { ownPictureCount } from '../../state/pictures/shown-picture.ts';
import { ART, ownCopy } from '../../state/pictures/sources.ts';
import { effect } from '../../ui/effect.ts';
import { text } from '../../ui/text.ts';
import { AppView } from '../../ui/view.ts';

/** A thumbnail for each thing that the tiles can show, as one group of radio buttons. */
@customElement('picture-choices')
export class PictureChoices extends AppView {
  @state() ownUrl: string | undefined;
  #stopFollowing: (() => void) | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#stopFollowing = effect(() => {
      ownPictureCount.get();
      void ownCopy().then((copy) => this.#showOwn(copy));
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopFollowing?.();
    this.#showOwn(undefined);
  }

  #showOwn(copy: Blob | undefined): void {
    if (this.ownUrl) URL.revokeObjectURL(this.ownUrl);
    this.ownUrl = copy && this.isConnected ? URL.createObjectURL(copy) : undefined;
  }

  override render(): TemplateResult {
    const numbers = html`<span class="thumbnail" aria-hidden="true"><b>1</b><b>2</b><b>3</b></span>`;
    const thumbnail = (url: string): TemplateResult => html`<img class="thumbnail" alt="" src=${url} />`;
    const dropOwn = (): void => this.#showOwn(undefined);
    return html`<div role="radiogroup" aria-label=${text().pictures.title}>
      ${this.#choice('numbers', numbers)}
      ${BUILT_IN_PICTURES.map((name) => this.#choice(name, thumbnail(ART[name])))}
      ${this.ownUrl ? this.#choice('own', html`<img class="thumbnail" alt="" src=${this.ownUrl} @error=${dropOwn} />`) : nothing}
    </div>`;
  }

  #choice(name: BuiltInPicture | 'numbers' | 'own', thumbnail: TemplateResult): TemplateResult {
    const { settings } = this.app;
    return html`<label>
      <input
        type="radio"
        name="picture"
        .checked=${settings.get().picture === name}
        @change=${() => settings.change({ picture: name })}
      />
      ${thumbnail} ${text().pictures.names[name]}
    </label>`;
  }
}
