import { computed, signal } from '@lit-labs/signals';
import type { BoardLook, BoardMarks, BoardPicture } from '../ui/board/board-look.ts';
import type { Preferences } from '../state/preferences.ts';
import { Slot } from '../ui/slot.ts';

/** What features loaded later add to the game screen. */
export class Stage {
  readonly marks = signal<BoardMarks>({});
  readonly picture = signal<BoardPicture | undefined>(undefined);
  /** Solve is making the moves. */
  readonly coachPlays = signal(false);
  /** Between the two counters: the goal picture, the ghost. */
  readonly between = new Slot();
  /** Under the board during play: the coach. */
  readonly note = new Slot();
  /** Under the congratulations: par, a challenge's outcome. */
  readonly result = new Slot();

  readonly #settings: Preferences;
  readonly look = computed<BoardLook>(() => ({
    fringe: this.#settings.get().fringeColours,
    picture: this.picture.get(),
  }));

  constructor(settings: Preferences) {
    this.#settings = settings;
  }
}
