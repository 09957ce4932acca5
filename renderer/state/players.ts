import { computed, Signal, signal } from '@lit-labs/signals';
import type { Finish, Household } from '../../shared/ipc.ts';
import type { Photo } from '../../shared/pictures.ts';
import type { Player } from '../../shared/players.ts';
import { bridge } from './bridge.ts';
import { Dealer } from './dealer.ts';
import { Preferences } from './preferences.ts';

/** The household, and who is playing. */
export class Players {
  readonly all: Signal.State<readonly Player[]>;
  readonly photos: Signal.State<readonly Photo[]>;
  readonly hasWon: Signal.State<boolean>;
  readonly name = computed(() => this.settings.get().lastName);
  readonly current = computed(
    () => this.all.get().find(({ name }) => name === this.name.get()) ?? this.all.get()[0],
  );

  constructor(
    { players, photos, hasWon }: Household,
    private readonly settings: Preferences,
    private readonly dealer: Dealer,
  ) {
    this.all = signal(players);
    this.photos = signal(photos);
    this.hasWon = signal(hasWon);
  }

  async refresh(): Promise<void> {
    const { players, photos, settings, hasWon } = await bridge.household();
    this.all.set(players);
    this.photos.set(photos);
    this.hasWon.set(hasWon);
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
    this.dealer.keepWaiting(await bridge.gameInProgress());
    return finish;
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
