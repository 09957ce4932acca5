import { computed, signal, Signal } from '@lit-labs/signals';
import type { Bridge } from '../../../shared/ipc.ts';
import { BUILT_IN_PICTURES, drawingCrop, isBuiltIn, type Photo } from '../../../shared/pictures.ts';
import { sizeKey, sizeOfKey } from '../../../shared/puzzle/board.ts';
import type { BoardLook } from '../../ui/board/board-look.ts';
import { effect } from '../../ui/effect.ts';
import { Notices } from '../../ui/notices.ts';
import { text } from '../../ui/text.ts';
import type { PictureChoice } from '../../ui/thumbnail.ts';
import { Navigation } from '../navigation.ts';
import { Players } from '../players.ts';
import { Preferences } from '../preferences.ts';
import { Session } from '../session.ts';
import { lookAlikeTiles } from './look-alike.ts';
import { describeRefused, type RefusedFile } from './refused.ts';
import { ART, keepCopy, loadPicture, photoCopy } from './sources.ts';
import type { Prepared } from './worker.ts';

/** A small picture is there before anyone could read that it is opening. */
const PATIENCE_MS = 300;

interface ShownPicture extends Omit<Prepared, 'jpeg'> {
  /** Held, so that every tile finds the picture in the cache and none is drawn blank. */
  readonly image: HTMLImageElement;
  readonly name: string;
}

async function readyToShow(name: string, { jpeg, aspect, sample }: Prepared): Promise<ShownPicture> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(jpeg) });
  await image.decode();
  return { name, image, aspect, sample };
}

function release(picture: ShownPicture | undefined): void {
  if (picture) URL.revokeObjectURL(picture.image.src);
}

/** What the tiles show, kept in step with the settings and the game, and the photos that there are. */
export class Pictures {
  readonly #loaded = signal<ShownPicture | undefined>(undefined);
  // Narrowed to plain values, so that a move or another setting sets nothing going.
  readonly name = computed(() => {
    if (this.session.kind.get().name === 'speed') return 'numbers';
    return this.session.rules.get().noted.picture ?? this.settings.get().picture;
  });
  readonly #shown = computed(() =>
    this.#loaded.get()?.name === this.name.get() ? this.#loaded.get() : undefined,
  );
  readonly #crop = computed(() => {
    const name = this.name.get();
    if (isBuiltIn(name)) return drawingCrop(name, sizeOfKey(this.#size.get()));
    return this.players.photos.get().find(({ id }) => id === name)?.crop ?? 0.5;
  });
  /** It changes when the photo on the tiles is removed or brought back. */
  readonly #isInAlbum = computed(() => this.players.photos.get().some(({ id }) => id === this.name.get()));
  readonly #photoUrls = new Map<string, Signal.State<string | undefined>>();
  readonly #size = computed(() => sizeKey(this.session.game.get().board));
  /** The id of a new photo, until the album has pointed it out. */
  readonly justAdded = signal<string | undefined>(undefined);
  /** The finished picture lies over the board. */
  readonly showsGoal = signal(false);
  /** The tiles show numbers in place of a picture that could not be read. */
  readonly #unread = signal<string | undefined>(undefined);
  #latestLoad = 0;
  #loading: { readonly name: string; readonly done: Promise<void> } | undefined;
  /** Files are read one after another: a large photo takes hundreds of megabytes. */
  #adding: Promise<unknown> = Promise.resolve();

  readonly tilesLookAlike = computed(() => {
    const shown = this.#shown.get();
    return (
      shown !== undefined &&
      lookAlikeTiles(shown.sample, sizeOfKey(this.#size.get()), this.#crop.get()) !== undefined
    );
  });

  readonly look = computed((): BoardLook => {
    const { tileSet, colours, pictureNumbers } = this.settings.get();
    const shown = this.#shown.get();
    const numbers = pictureNumbers || this.tilesLookAlike.get();
    return {
      tileSet,
      colours: colours === 'none' ? undefined : colours === 'rows' ? 'rows' : 'fringe',
      awaitsPicture: !shown && !['numbers', this.#unread.get()].includes(this.name.get()),
      picture: shown && { url: shown.image.src, aspect: shown.aspect, crop: this.#crop.get(), numbers },
    };
  });

  constructor(
    private readonly bridge: Bridge,
    private readonly settings: Preferences,
    private readonly session: Session,
    private readonly players: Players,
    private readonly navigation: Navigation,
    private readonly notices: Notices,
  ) {
    effect(() => {
      this.name.get();
      this.#isInAlbum.get();
      queueMicrotask(() => void this.#showChosen());
    });
    bridge.on('reopened', () => void this.#showChosen());
  }

  /** The drawings, and then the photos. */
  choices(): PictureChoice[] {
    const drawings = BUILT_IN_PICTURES.map((name) => ({
      name,
      label: this.labelOf(name),
      url: ART[name],
      crop: 0.5,
    }));
    return [...drawings, ...this.photoChoices()];
  }

  photoChoices(): PictureChoice[] {
    return this.players.photos
      .get()
      .map(({ id, crop }) => ({ name: id, label: this.labelOf(id), url: this.#urlOf(id), crop }));
  }

  labelOf(name: string): string {
    const { names, photo, own } = text().pictures;
    if (isBuiltIn(name)) return names[name];
    const index = this.players.photos.get().findIndex(({ id }) => id === name);
    return index < 0 ? own : photo(index + 1);
  }

  /** Adds photos to the album and shows them there. A file that cannot be used is named, with the cause. */
  addPhotos(files: readonly File[]): void {
    const refused: RefusedFile[] = [];
    for (const file of files) this.#adding = this.#adding.finally(() => this.#add(file, refused));
  }

  async #add(file: File, refused: RefusedFile[]): Promise<void> {
    const { notices } = this;
    const slow = setTimeout(() => notices.tell(() => text().pictures.opening, 'opening'), PATIENCE_MS);
    const kept = await keepCopy(this.bridge, file).finally(() => clearTimeout(slow));
    if (!kept.ok) {
      refused.push({ name: file.name, fault: kept.fault });
      return notices.warn('picture', () => describeRefused(refused));
    }
    await this.players.refresh();
    notices.tell(() => text().pictures.inAlbum, 'opening');
    this.navigation.push({ page: 'album' });
    this.justAdded.set(kept.value);
  }

  async crop(photo: Photo): Promise<void> {
    await this.bridge.cropPhoto(photo);
    await this.players.refresh();
  }

  #urlOf(id: string): string | undefined {
    if (!this.#photoUrls.has(id)) {
      const url = signal<string | undefined>(undefined);
      this.#photoUrls.set(id, url);
      void photoCopy(this.bridge, id).then((copy) => url.set(copy && URL.createObjectURL(copy)));
    }
    return this.#photoUrls.get(id)!.get();
  }

  /** Joins the load of the chosen picture, or starts one if there was none or it could not be read. */
  #showChosen(): Promise<void> {
    const name = this.name.get();
    if (this.#loading?.name !== name || this.#unread.get() === name)
      this.#loading = { name, done: this.#load(name) };
    return this.#loading.done;
  }

  async #load(name: string): Promise<void> {
    const thisLoad = ++this.#latestLoad;
    this.#unread.set(undefined);
    const prepared = await loadPicture(this.bridge, name).catch((error) => {
      this.#unread.set(name);
      throw error;
    });
    const picture = prepared && (await readyToShow(name, prepared));
    if (thisLoad !== this.#latestLoad) return release(picture);
    release(this.#loaded.get());
    this.#loaded.set(picture);
    if (picture || name === 'numbers') return;
    // An album game keeps its photo, which may yet be brought back.
    this.#unread.set(name);
    if (this.settings.get().picture === name) this.settings.change({ picture: 'numbers' });
    this.notices.warn('picture', () => text().pictures[/^(own|photo-)/.test(name) ? 'ownLost' : 'unknown']);
  }
}
