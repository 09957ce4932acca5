import { computed, signal } from '@lit-labs/signals';
import { sizeKey, sizeOfKey } from '../../../shared/puzzle/board.ts';
import type { BoardLook } from '../../ui/board/board-look.ts';
import { effect } from '../../ui/effect.ts';
import { Notices } from '../../ui/notices.ts';
import { text } from '../../ui/text.ts';
import { Preferences } from '../preferences.ts';
import { Session } from '../session.ts';
import { lookAlikeTiles } from './look-alike.ts';
import { keepCopy, loadPicture } from './sources.ts';
import type { Prepared } from './worker.ts';

/** A small picture is there before anyone could read that it is opening. */
const PATIENCE_MS = 300;

interface ShownPicture extends Omit<Prepared, 'jpeg'> {
  /** Held, so that every tile finds the picture in the cache and none is drawn blank. */
  readonly image: HTMLImageElement;
}

async function readyToShow({ jpeg, aspect, sample }: Prepared): Promise<ShownPicture> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(jpeg) });
  await image.decode();
  return { image, aspect, sample };
}

function release(picture: ShownPicture | undefined): void {
  if (picture) URL.revokeObjectURL(picture.image.src);
}

/** What the tiles show, kept in step with the settings and the board's size. */
export class Pictures {
  /** Counts the pictures that the player has brought, since each replaces the last under the same setting. */
  readonly ownCount = signal(0);
  readonly #shown = signal<ShownPicture | undefined>(undefined);
  // Narrowed to plain values, so that a move or another setting sets nothing going.
  readonly #name = computed(() => this.settings.get().picture);
  readonly #size = computed(() => sizeKey(this.session.game.get().board));
  #latestLoad = 0;
  #opening: AbortController | undefined;

  readonly tilesLookAlike = computed(() => {
    const shown = this.#shown.get();
    return shown !== undefined && lookAlikeTiles(shown.sample, sizeOfKey(this.#size.get())) !== undefined;
  });

  readonly look = computed((): BoardLook => {
    const { tileSet, fringeColours, rowColours, pictureNumbers } = this.settings.get();
    const shown = this.#shown.get();
    const numbers = pictureNumbers || this.tilesLookAlike.get();
    return {
      tileSet,
      colours: fringeColours ? 'fringe' : rowColours ? 'rows' : undefined,
      picture: shown && { url: shown.image.src, aspect: shown.aspect, numbers },
    };
  });

  constructor(
    private readonly settings: Preferences,
    private readonly session: Session,
    private readonly notices: Notices,
  ) {
    effect(() => {
      this.ownCount.get();
      void this.#load(this.#name.get());
    });
  }

  /** Puts a file's picture on the tiles, or says why not and changes nothing. A later file overtakes it. */
  async useOwn(file: File): Promise<void> {
    const { notices } = this;
    this.#opening?.abort();
    const { signal } = (this.#opening = new AbortController());
    const slow = setTimeout(() => notices.tell(() => text().pictures.opening, 'picture'), PATIENCE_MS);
    try {
      const fault = await keepCopy(file, signal);
      if (fault) return notices.warn('picture', () => text().pictures.faults[fault](file.name));
      this.reloadOwn();
      this.settings.change({ picture: 'own' });
      notices.tell(() => text().pictures.opened, 'picture');
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      clearTimeout(slow);
    }
  }

  reloadOwn(): void {
    this.ownCount.set(this.ownCount.get() + 1);
  }

  async #load(name: string): Promise<void> {
    const thisLoad = ++this.#latestLoad;
    const prepared = await loadPicture(name);
    const picture = prepared && (await readyToShow(prepared));
    if (thisLoad !== this.#latestLoad) return release(picture);
    release(this.#shown.get());
    this.#shown.set(picture);
    if (picture || name === 'numbers') return;
    this.settings.change({ picture: 'numbers' });
    this.notices.warn('picture', () => text().pictures[name === 'own' ? 'ownLost' : 'unknown']);
  }
}
