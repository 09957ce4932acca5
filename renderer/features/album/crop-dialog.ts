import { signal } from '@lit-labs/signals';
import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { confirmOnEnter } from '../../ui/dialog-form.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { text } from '../../ui/text.ts';
import { type PictureChoice, thumbnail } from '../../ui/thumbnail.ts';

/** Lets the player move a photo behind a square frame, by dragging it or with a slider. */
export function askCrop(dialogs: Dialogs, { url, crop: before }: PictureChoice): Promise<number | undefined> {
  const crop = signal(before);

  function drag({ buttons, currentTarget, pointerId, movementX, movementY }: PointerEvent): void {
    if (buttons !== 1) return;
    const frame = currentTarget as HTMLElement;
    const { naturalWidth: width, naturalHeight: height } = frame.querySelector('img')!;
    const hiddenPixels = frame.clientWidth * (Math.max(width / height, height / width) - 1);
    frame.setPointerCapture(pointerId);
    if (hiddenPixels > 0)
      crop.set(
        Math.max(0, Math.min(1, crop.get() - (width > height ? movementX : movementY) / hiddenPixels)),
      );
  }

  const { album, win } = text();
  return dialogs.ask<number>((answer) => ({
    title: album.cropTitle,
    body: html`<div class="crop-frame" @pointermove=${drag}>${thumbnail({ url, crop: crop.get() })}</div>
      <label class="field">
        ${album.cropHelp}
        <input
          type="range"
          step="5"
          .value=${live(String(crop.get() * 100))}
          @input=${({ target }: Event) => crop.set((target as HTMLInputElement).valueAsNumber / 100)}
          @keydown=${confirmOnEnter}
        />
      </label>`,
    confirm: win.save,
    onConfirm: () => answer(crop.get()),
  }));
}
