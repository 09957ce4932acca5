import { replay, type SavedGame } from '../../shared/puzzle/game-record.ts';
import { type CurrentGameFile, readCurrentGame } from '../../shared/records/stored-forms.ts';
import { replaceFile } from './disk.ts';
import type { Health } from './health.ts';
import { JsonFile, type JsonForm } from './json-file.ts';
import type { ScoreKeeper } from './score-keeper.ts';

// Not through electron-store, whose writes block: this file is written during play.
const FORM: JsonForm<CurrentGameFile> = {
  file: 'current-game',
  empty: { game: null },
  read: readCurrentGame,
  delayMs: 0,
  write: replaceFile,
};

/** The game in progress. */
export class CurrentGame {
  readonly #file: JsonFile<CurrentGameFile>;
  readonly #keeper: ScoreKeeper;

  constructor(folder: string, keeper: ScoreKeeper, health: Health) {
    this.#file = new JsonFile(folder, FORM, health);
    this.#keeper = keeper;
  }

  /** The game to resume, which is never one that has been won. */
  get(): SavedGame | undefined {
    const game = this.unrecorded();
    return game && replay(game.record)?.won === false ? game : undefined;
  }

  /** The saved game, won or not, unless the history has its win. */
  unrecorded(): SavedGame | undefined {
    const { game } = this.#file.value;
    return game && !this.#keeper.hasWon(game.record.id) ? game : undefined;
  }

  save(game: SavedGame | undefined): void {
    this.#file.set({ game: game && !this.#keeper.knownWin(game.record.id) ? game : null });
  }

  /** The leaderboard remembers only the last wins, so a game that has been won must not linger here. */
  forget(id: string): void {
    if (this.#file.value.game?.record.id === id) this.save(undefined);
  }

  flush(): void {
    this.#file.flush();
  }
}
