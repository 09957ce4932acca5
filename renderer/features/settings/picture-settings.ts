import { html, type TemplateResult } from 'lit';
import type { App } from '../../app.ts';
import { switchRow } from '../../ui/setting-rows.ts';
import { text } from '../../ui/text.ts';
import { useOwnPicture } from '../../state/pictures/own-picture.ts';
import './picture-choices.ts';
import './picture-settings.css';
import { tilesLookAlike } from '../../state/pictures/shown-picture.ts';

function ownPictureRow(app: App): TemplateResult {
  const words = text().pictures;
  const browse = ({ currentTarget }: Event): void =>
    (currentTarget as Element).parentElement?.querySelector('input')?.click();
  const open = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) void useOwnPicture(app, file);
    // Else the same file, mended meanwhile, would be no change.
    input.value = '';
  };
  return html`<div class="setting own-picture">
    <div>
      ${words.own}
      <p id="own-picture-note" class="muted">${words.ownNote}</p>
    </div>
    <button aria-describedby="own-picture-note" @click=${browse}>${words.choose}</button>
    <input type="file" accept="image/*,.avif,.webp,.heic" hidden @change=${open} />
  </div>`;
}

export function pictureSettings(app: App): TemplateResult {
  const words = text().pictures;
  return html`<section class="settings">
    <h2>${words.title}</h2>
    <picture-choices .app=${app}></picture-choices>
    ${ownPictureRow(app)}
    ${switchRow(app.settings, 'pictureNumbers', words.numbers, tilesLookAlike.get() ? words.lookAlike : undefined)}
  </section>`;
}
