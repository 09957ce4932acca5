import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Pictures } from '../../state/pictures/pictures.ts';
import { Preferences } from '../../state/preferences.ts';
import { smallBoard } from '../../ui/board/small-board.ts';
import { switchRow } from '../../ui/setting-rows.ts';
import { text } from '../../ui/text.ts';
import { photoPicker, thumbnail } from '../../ui/thumbnail.ts';
import { uses, View } from '../../ui/view.ts';
import './picture-settings.css';
import { thumbnailChoice } from './thumbnail-choice.ts';

const NUMBERS = { width: 2, height: 2, tiles: [1, 2, 0, 3] };

/** A thumbnail for each thing that the tiles can show, and the way to bring one's own. */
@customElement('picture-settings')
export class PictureSettings extends View {
  @uses(Preferences) settings!: Preferences;
  @uses(Pictures) pictures!: Pictures;

  override render(): TemplateResult {
    const words = text().pictures;
    const { tileSet } = this.settings.get();
    const numbers = html`<span class="thumbnail">${smallBoard(NUMBERS, { tileSet })}</span>`;

    return html`<section class="settings card">
      <h2>${words.title}</h2>
      <div class="thumbnail-choices" role="radiogroup" aria-label=${words.title}>
        ${this.#choice('numbers', words.names.numbers, numbers)}
        ${this.pictures.choices().map((choice) => this.#choice(choice.name, choice.label, thumbnail(choice)))}
      </div>
      <div class="setting own-picture">
        <div>
          ${words.own}
          <details>
            <summary>${words.limits}</summary>
            <p class="muted">${words.ownNote}</p>
          </details>
        </div>
        ${photoPicker(words.choose, (files) => this.pictures.addPhotos(files))}
      </div>
      ${switchRow(this.settings, 'pictureNumbers', words.numbers, this.pictures.tilesLookAlike.get() ? words.lookAlike : undefined)}
    </section>`;
  }

  #choice(name: string, label: string, image: TemplateResult): TemplateResult {
    return thumbnailChoice({
      group: 'picture',
      name: label,
      thumbnail: image,
      checked: this.settings.get().picture === name,
      choose: () => this.settings.change({ picture: name }),
    });
  }
}
