import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { Crop, ImagePlus, Shuffle, Trash2 } from 'lucide-static';
import { ALBUM, type AlbumStep } from '../../../shared/album.ts';
import type { Stars } from '../../../shared/coach/method/index.ts';
import { formatSize } from '../../../shared/i18n/format.ts';
import { MAX_PHOTOS } from '../../../shared/pictures.ts';
import { unfinishedMark } from '../../between-features/unfinished-mark.ts';
import { bridge } from '../../state/bridge.ts';
import { Dealer } from '../../state/dealer.ts';
import { Pictures } from '../../state/pictures/pictures.ts';
import { ART } from '../../state/pictures/sources.ts';
import { Removals } from '../../state/removals.ts';
import { UnfinishedGames } from '../../state/unfinished.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { icon } from '../../ui/icon.ts';
import { menuButton } from '../../ui/menu-button.ts';
import { starRow } from '../../ui/stars.ts';
import { text } from '../../ui/text.ts';
import { photoPicker, type PictureChoice, thumbnail } from '../../ui/thumbnail.ts';
import { uses, View } from '../../ui/view.ts';
import './album.css';
import { askCrop, askPhotoGame } from './photo-dialogs.ts';

/** The path of drawings, and the household's photos. */
@customElement('album-page')
export class AlbumPage extends View {
  @uses(Pictures) pictures!: Pictures;
  @uses(Dealer) dealer!: Dealer;
  @uses(UnfinishedGames) unfinished!: UnfinishedGames;
  @uses(Removals) removals!: Removals;
  @uses(Dialogs) dialogs!: Dialogs;
  readonly #stars = new Task(this, { task: () => bridge.albumStars(), args: () => [] });

  override render(): TemplateResult {
    const words = text().album;
    const stars = this.#stars.value ?? {};
    const next = ALBUM.find(({ picture }) => !stars[picture]);
    const photos = this.pictures.photoChoices();
    return html`<ol class="album">
        ${ALBUM.map((step) => this.#step(step, stars[step.picture] ?? 0, step === next))}
      </ol>
      <section class="photos row spread">
        <h2>${words.photos}</h2>
        ${photos.length < MAX_PHOTOS ? photoPicker(html`${icon(ImagePlus)}${words.add}`, (files) => this.pictures.addPhotos(files)) : nothing}
        <p class="muted">${photos.length < MAX_PHOTOS ? words.howToAdd : words.full(MAX_PHOTOS)}</p>
        <ul class="album" ?hidden=${photos.length === 0}>
          ${repeat(
            photos,
            ({ name }) => name,
            (photo) => this.#photo(photo, stars[photo.name] ?? 0),
          )}
        </ul>
      </section>`;
  }

  /** The picture of the unfinished game continues it, and any other deals. */
  #isWaiting(picture: string): boolean {
    return this.unfinished.in('album')?.record.picture === picture;
  }

  /** A photo that has just been added gets the focus, which also scrolls to it. */
  override updated(): void {
    const added = this.pictures.justAdded.get();
    if (!added) return;
    // The shell has yet to uncover this page.
    setTimeout(() => {
      this.pictures.justAdded.set(undefined);
      const card = this.querySelector<HTMLElement>(`[data-photo="${added}"]`);
      card?.scrollIntoView({ block: 'center' });
      card?.focus();
    });
  }

  #step(step: AlbumStep, stars: Stars, isNext: boolean): TemplateResult {
    const { pictures, levels } = text();
    const isWaiting = this.#isWaiting(step.picture);
    return html`<li>
      <button
        class="card ${stars > 0 ? 'solved' : ''}"
        aria-current=${isNext ? 'step' : nothing}
        @click=${() => (isWaiting ? this.dealer.continueIn('album') : this.dealer.playPicture(step))}
      >
        ${thumbnail({ url: ART[step.picture], crop: 0.5 })}
        <b>${pictures.names[step.picture]}</b>
        <small class="muted">${formatSize(step.size)} · ${levels[step.difficulty]}</small>
        ${starRow(stars)} ${isWaiting ? unfinishedMark() : nothing}
      </button>
    </li>`;
  }

  #photo(photo: PictureChoice, stars: Stars): TemplateResult {
    const { album, removals, players, commands } = text();
    const isWaiting = this.#isWaiting(photo.name);
    return html`<li>
      <button
        class="card ${stars > 0 ? 'solved' : ''}"
        data-photo=${photo.name}
        @click=${() => (isWaiting ? this.dealer.continueIn('album') : this.#play(photo))}
      >
        ${thumbnail(photo)}<b>${photo.label}</b> ${starRow(stars)} ${isWaiting ? unfinishedMark() : nothing}
      </button>
      ${menuButton(`menu-${photo.name}`, players.actionsFor(photo.label), [
        { picture: Shuffle, label: commands.newPuzzle, run: () => this.#play(photo) },
        { picture: Crop, label: album.crop, run: () => this.#crop(photo) },
        { picture: Trash2, label: removals.remove, run: () => this.#remove(photo) },
      ])}
    </li>`;
  }

  async #play(photo: PictureChoice): Promise<void> {
    const game = await askPhotoGame(this.dialogs, photo);
    if (!game) return;
    if (game.crop !== photo.crop) await this.pictures.crop({ id: photo.name, crop: game.crop });
    await this.dealer.playPicture(game.puzzle);
  }

  async #crop(photo: PictureChoice): Promise<void> {
    const crop = await askCrop(this.dialogs, photo);
    if (crop !== undefined) await this.pictures.crop({ id: photo.name, crop });
  }

  async #remove(photo: PictureChoice): Promise<void> {
    await this.removals.remove('photo', photo.name);
    await this.updateComplete;
    this.querySelector<HTMLElement>('.photos > button')?.focus();
  }
}
