import { computed, Signal, signal } from '@lit-labs/signals';
import { type CourseProgress, WHOLE_4X4 } from '../../shared/coach/course.ts';
import type { Finish, Household } from '../../shared/ipc.ts';
import type { Photo } from '../../shared/pictures.ts';
import type { Player } from '../../shared/players.ts';
import { type Board, manhattan, sizeKey } from '../../shared/puzzle/board.ts';
import { bridge } from './bridge.ts';
import { Dealer } from './dealer.ts';
import { Preferences } from './preferences.ts';

/** A 4×4 whose tiles are nearer home than this, in all, is only part of one. A real deal hardly ever is. */
const WHOLE_DISTANCE = 20;

/** The household, and who is playing. */
export class Players {
  readonly all: Signal.State<readonly Player[]>;
  readonly photos: Signal.State<readonly Photo[]>;
  readonly hasWon: Signal.State<boolean>;
  readonly progress: Signal.State<CourseProgress>;
  readonly name = computed(() => this.settings.get().lastName);
  readonly current = computed(
    () => this.all.get().find(({ name }) => name === this.name.get()) ?? this.all.get()[0],
  );

  constructor(
    { players, photos, hasWon, progress }: Household,
    private readonly settings: Preferences,
    private readonly dealer: Dealer,
  ) {
    this.all = signal(players);
    this.photos = signal(photos);
    this.hasWon = signal(hasWon);
    this.progress = signal(progress);
  }

  async refresh(): Promise<void> {
    const { players, photos, settings, hasWon, progress } = await bridge.household();
    this.all.set(players);
    this.photos.set(photos);
    this.hasWon.set(hasWon);
    this.progress.set(progress);
    this.settings.replace(settings);
  }

  /** The game on screen stays with its player, and the new player's own takes its place. */
  async switchTo(name: string): Promise<void> {
    if (name === this.name.get()) return;
    await bridge.switchPlayer({ name, copiesSettings: false });
    await this.refresh();
    await this.dealer.takeUp(await bridge.gameInProgress());
  }

  /** A finished game turns out to be someone else's, who plays on from its result. */
  async handOver(id: string, name: string): Promise<Finish | undefined> {
    const finish = await bridge.giveGame({ id, name });
    await bridge.switchPlayer({ name, copiesSettings: true });
    await this.refresh();
    await this.dealer.takeUpAfterResult(await bridge.gameInProgress());
    return finish;
  }

  advance(key: string, value: number): void {
    if (value <= (this.progress.get()[key] ?? 0)) return;
    this.progress.set({ ...this.progress.get(), [key]: value });
    void bridge.advance({ [key]: value });
  }

  /** Notes a win without help, and tells whether it is the player's first of a whole 4×4. */
  claimFirst4x4(start: Board): boolean {
    const isFirst =
      sizeKey(start) === '4x4' && manhattan(start) >= WHOLE_DISTANCE && !this.progress.get()[WHOLE_4X4];
    if (isFirst) this.advance(WHOLE_4X4, 1);
    return isFirst;
  }

  async rename(from: string, to: string): Promise<void> {
    await bridge.renamePlayer({ from, to });
    await this.refresh();
  }

  async remove(name: string): Promise<void> {
    if (name === this.name.get())
      await this.switchTo(this.all.get().find((other) => other.name !== name)!.name);
    await bridge.removePlayer(name);
    await this.refresh();
  }
}
