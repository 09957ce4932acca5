import { signal, type Signal } from '@lit-labs/signals';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { Play } from 'lucide-static';
import { type AlbumPuzzle, photoPuzzles } from '../../../shared/album.ts';
import { formatSize } from '../../../shared/i18n/format.ts';
import { solvedBoard } from '../../../shared/puzzle/board.ts';
import '../../ui/board/tile-board.ts';
import { confirmOnEnter } from '../../ui/dialog-form.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { radioGroup } from '../../ui/radio-groups.ts';
import { text } from '../../ui/text.ts';
import { type PictureChoice, thumbnail } from '../../ui/thumbnail.ts';

/** Lets the player move a photo behind a frame, by dragging it or with a slider. `shape` is the frame's width over its height. */
function cropEditor(url: string | undefined, crop: Signal.State<number>, shape: number): TemplateResult {
  function drag({ buttons, currentTarget, pointerId, movementX, movementY }: PointerEvent): void {
    if (buttons !== 1) return;
    const frame = currentTarget as HTMLElement;
    const { naturalWidth, naturalHeight, width, height } = frame.querySelector('img')!;
    const aspect = naturalWidth / naturalHeight;
    const isWider = aspect > shape;
    const hiddenPixels = isWider ? height * aspect - width : width / aspect - height;
    frame.setPointerCapture(pointerId);
    if (hiddenPixels < 1) return;
    const moved = crop.get() - (isWider ? movementX : movementY) / hiddenPixels;
    crop.set(Math.max(0, Math.min(1, moved)));
  }

  return html`<div class="crop-frame" .style=${`--shape: ${shape}`} @pointermove=${drag}>
      ${thumbnail({ url, crop: crop.get() })}
    </div>
    <label class="field">
      ${text().album.cropHelp}
      <input
        type="range"
        step="5"
        .value=${live(String(crop.get() * 100))}
        @input=${({ target }: Event) => crop.set((target as HTMLInputElement).valueAsNumber / 100)}
        @keydown=${confirmOnEnter}
      />
    </label>`;
}

export function askCrop(dialogs: Dialogs, photo: PictureChoice): Promise<number | undefined> {
  const crop = signal(photo.crop);
  return dialogs.ask<number>((answer) => ({
    title: text().album.cropTitle,
    body: cropEditor(photo.url, crop, 1),
    confirm: text().win.save,
    onConfirm: () => answer(crop.get()),
  }));
}

/** A photo that cannot be shown counts as square. Its game then says what is wrong. */
async function aspectOf(url: string): Promise<number> {
  const image = Object.assign(new Image(), { src: url });
  return image.decode().then(
    () => image.naturalWidth / image.naturalHeight,
    () => 1,
  );
}

interface PhotoGame {
  readonly puzzle: AlbumPuzzle;
  readonly crop: number;
}

/** Shows a photo cut up in three ways, so that a child can choose a level without reading. */
export async function askPhotoGame(dialogs: Dialogs, photo: PictureChoice): Promise<PhotoGame | undefined> {
  const { url } = photo;
  if (!url) return undefined;
  const aspect = await aspectOf(url);
  const puzzles = photoPuzzles(photo.name, aspect);
  const chosen = signal(puzzles[0]);
  const crop = signal(photo.crop);

  const preview = ({ size, difficulty }: AlbumPuzzle): TemplateResult =>
    html`<span class="option-picture" aria-hidden="true">
        <tile-board
          class="small-board"
          decorative
          .board=${solvedBoard(size)}
          .look=${{ picture: { url, aspect, crop: crop.get(), numbers: false } }}
        ></tile-board>
      </span>
      <span class="unseen">${formatSize(size)} · ${text().levels[difficulty]}</span>`;

  return dialogs.ask<PhotoGame>((answer) => {
    const { width, height } = chosen.get().size;
    const options = puzzles.map((puzzle) => [puzzle, preview(puzzle)] as const);
    return {
      title: photo.label,
      look: 'photo-game',
      body: html`${radioGroup('picture-options', text().newPuzzle.difficulty, options, chosen.get(), (puzzle) => chosen.set(puzzle))}
      ${cropEditor(url, crop, width / height)}`,
      confirm: text().home.play,
      confirmIcon: Play,
      onConfirm: () => answer({ puzzle: chosen.get(), crop: crop.get() }),
    };
  });
}
