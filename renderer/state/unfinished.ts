import { type Signal, signal } from '@lit-labs/signals';
import type { Bridge, Household } from '../../shared/ipc.ts';
import type { Place } from '../../shared/kinds.ts';
import { replay, toRecord } from '../../shared/puzzle/game-record.ts';
import { act } from '../../shared/puzzle/game.ts';
import { isFreshDeal, placeOfSaved, rivalOf, type SavedGame } from '../../shared/saved-game.ts';
import { Session } from './session.ts';

/**
 * The player's unfinished games, one in each place. The session has the one on screen, and the others wait here.
 * Main stores them all, but the window never asks it which waits where, so every door works while the database is locked.
 */
export class UnfinishedGames {
  /** These are off screen. The one last played comes first. */
  readonly waiting: Signal.State<readonly SavedGame[]> = signal([]);
  #player = '';

  constructor(
    private readonly bridge: Bridge,
    private readonly session: Session,
    household: Household,
  ) {
    this.replace(household);
    session.listen(({ kind }) => {
      if (kind === 'setAside') this.waiting.set(this.all());
      if (kind === 'started') this.#forget(session.game.get().id);
    });
  }

  replace({ playing, games }: Household): void {
    this.#player = playing;
    this.waiting.set(games.filter((game) => !isFreshDeal(game)));
    this.#forget(this.session.game.get().id);
  }

  /** The one on screen comes first. A fresh deal is not among them, as nobody would miss it. */
  all(): readonly SavedGame[] {
    const onScreen = this.session.isUnfinished.get() ? [this.session.saved()] : [];
    return [...onScreen.filter((game) => !isFreshDeal(game)), ...this.waiting.get()];
  }

  in(place: Place): SavedGame | undefined {
    return this.all().find((game) => placeOfSaved(game) === place);
  }

  isOnScreen({ record }: SavedGame): boolean {
    return record.id === this.session.game.get().id;
  }

  /** Ends the game of that place. If the one on screen belongs elsewhere, it waits. */
  makeRoomIn(place: Place): void {
    if (this.session.place.get() === place) this.session.end();
    else this.session.setAside();
    const game = this.in(place);
    if (!game) return;
    this.#forget(game.record.id);
    void this.bridge.leaveGame({ player: this.#player, record: game.record });
  }

  /** Makes a game practice, as a hint does. */
  markHelped(game: SavedGame): void {
    if (this.isOnScreen(game)) return this.session.markHelped();
    const helped = act(replay(game.record)!, 'h', game.clockMs - (game.leadMs ?? 0));
    if (!helped) return;
    const marked = { ...game, record: toRecord({ ...helped, coached: '.' }) };
    this.waiting.set(this.waiting.get().map((each) => (each.record.id === game.record.id ? marked : each)));
    void this.bridge.forfeitGame({ player: this.#player, record: game.record });
    this.#save([marked, ...this.all().filter((each) => this.isOnScreen(each))]);
  }

  /** A recovery can bring back earlier games, which would keep those that the window has from being saved. */
  saveOver(stored: readonly SavedGame[]): void {
    const games = this.all();
    for (const game of games) {
      const earlier = rivalOf(game, stored);
      if (earlier) void this.bridge.leaveGame({ player: this.#player, record: earlier.record });
    }
    this.#save(games.toReversed());
  }

  /** The last of them counts as the one last played. */
  #save(games: readonly SavedGame[]): void {
    for (const game of games) void this.bridge.saveGame({ player: this.#player, game });
  }

  #forget(id: string): void {
    this.waiting.set(this.waiting.get().filter(({ record }) => record.id !== id));
  }
}
