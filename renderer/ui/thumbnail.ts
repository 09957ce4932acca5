import { html, nothing, type TemplateResult } from 'lit';

/** A drawing or a photo that the tiles can show. */
export interface PictureChoice {
  /** As the setting has it. */
  readonly name: string;
  readonly label: string;
  /** Undefined while a photo is being read. */
  readonly url: string | undefined;
  readonly crop: number;
}

export function thumbnail({ url, crop }: Pick<PictureChoice, 'url' | 'crop'>): TemplateResult {
  const place = `${crop * 100}%`;
  return html`<img
    class="thumbnail"
    alt=""
    draggable="false"
    src=${url ?? nothing}
    .style=${`object-position: ${place} ${place}`}
  />`;
}

/** A button that opens the system's picker for photos. */
export function photoPicker(label: unknown, take: (files: File[]) => void): TemplateResult {
  const open = ({ currentTarget }: Event): void =>
    ((currentTarget as Element).nextElementSibling as HTMLElement).click();
  const change = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    take([...(input.files ?? [])]);
    // Else the same file, mended meanwhile, would be no change.
    input.value = '';
  };
  return html`<button @click=${open}>${label}</button
    ><input type="file" accept="image/*,.avif,.webp,.heic" multiple hidden @change=${change} />`;
}
