import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Pictures } from '../../state/pictures/pictures.ts';
import { Preferences } from '../../state/preferences.ts';
import { switchRow } from '../../ui/setting-rows.ts';
import { text } from '../../ui/text.ts';
import { photoPicker } from '../../ui/thumbnail.ts';
import { uses, View } from '../../ui/view.ts';
import './picture-settings.css';

/** The way to bring one's own photo, and the numbers on pictures. New Puzzle chooses the picture. */
@customElement('picture-settings')
export class PictureSettings extends View {
  @uses(Preferences) settings!: Preferences;
  @uses(Pictures) pictures!: Pictures;

  override render(): TemplateResult {
    const words = text().pictures;
    return html`<section class="settings card">
      <h2>${words.title}</h2>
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
}
