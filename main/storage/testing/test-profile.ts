import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { onTestFinished, vi } from 'vitest';
import type { Finish, Household } from '../../../shared/ipc.ts';
import { kindNoted } from '../../../shared/kinds.ts';
import type { Offer } from '../../../shared/records/import-report.ts';
import type { SizeKey } from '../../../shared/puzzle/board.ts';
import type { GameRecord } from '../../../shared/puzzle/game-record.ts';
import type { SavedGame } from '../../../shared/saved-game.ts';
import type { GameSummary } from '../../../shared/records/game-summary.ts';
import type { StorageNotice } from '../../../shared/records/notice.ts';
import { type Totals, totalsOf } from '../../../shared/records/totals.ts';
import type { Settings } from '../../../shared/settings.ts';
import type { Solve } from '../../../shared/speed/solves.ts';
import { newPlayerId } from '../tables/player-table.ts';
import { Profile } from '../profile.ts';

/** A ranked 4×4 win in an even number of moves. */
export function win(id: string, moves = 10, timeMs = 5000): GameRecord {
  const start = '1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15';
  return { id, origin: 'random', start, log: `${'R0L0'.repeat(moves / 2 - 1)}L0L${timeMs}` };
}

export function unfinished(id: string, log = 'R0L100'): GameRecord {
  return { ...win(id), log };
}

export function saved(record: GameRecord, clockMs = 100): SavedGame {
  return { record, clockMs, kind: kindNoted(record) };
}

/** Gives the ids of the unfinished games that an import offers. */
export function offeredGames(offers: readonly Offer[]): string[] {
  return offers.flatMap(({ games }) => games.map(({ id }) => id));
}

export function daily(record: GameRecord, day = '2026-12-25'): GameRecord {
  return { ...record, origin: 'daily', day };
}

export function solve(id: string): Solve {
  const result = { timeMs: 9000, moves: 80, isDnf: false, boards: [], splits: [] };
  return { id, event: 'single', size: '4x4', session: 1, ...result };
}

/** A profile in a temporary folder that goes when the test ends. */
export class TestProfile {
  readonly folder = fs.mkdtempSync(join(tmpdir(), 'fifteen-storage-'));
  /** Since the last `open`. */
  notices: StorageNotice[] = [];
  storage!: Profile;
  #playing = '';
  /** Windows deletes no open database, so every one is closed in the end. */
  readonly #unclosed = new Set<Pick<Profile, 'close'>>();

  constructor() {
    onTestFinished(async () => {
      for (const storage of this.#unclosed) storage.close();
      await fs.promises.rm(this.folder, { recursive: true, force: true, maxRetries: 10 });
    });
  }

  open(): Profile {
    const notices: StorageNotice[] = (this.notices = []);
    this.storage = new Profile(this.folder, (notice) => notices.push(notice));
    this.#unclosed.add(this.storage);
    return this.storage;
  }

  quit(): void {
    if (this.#unclosed.delete(this.storage)) this.storage.close();
  }

  restart(): Profile {
    this.quit();
    return this.open();
  }

  /** The files as they are this instant, which is what a kill would leave. */
  copy(): TestProfile {
    const copy = new TestProfile();
    for (const name of fs.readdirSync(this.folder))
      if (!/\.tmp-|-shm$/.test(name)) copy.write(name, fs.readFileSync(this.path(name)));
    return copy;
  }

  afterKill(): TestProfile {
    const copy = this.copy();
    copy.open();
    return copy;
  }

  /** Locks the database as another program would, until the function that it returns is called. */
  lock(kind: 'exclusive' | 'write'): () => void {
    const other = new DatabaseSync(this.path('games.sqlite'));
    this.#unclosed.add(other);
    other.exec(kind === 'write' ? 'BEGIN IMMEDIATE' : 'PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE');
    return () => {
      if (this.#unclosed.delete(other)) other.close();
    };
  }

  path(name: string): string {
    return join(this.folder, name);
  }

  read(name: string): string {
    return fs.readFileSync(this.path(name), 'utf8');
  }

  write(name: string, content: string | Uint8Array): string {
    fs.writeFileSync(this.path(name), content);
    return this.path(name);
  }

  remove(...names: string[]): void {
    for (const name of names) fs.rmSync(this.path(name));
  }

  /** Every file with its bytes. */
  files(): Record<string, Buffer> {
    return Object.fromEntries(
      fs.readdirSync(this.folder).map((name) => [name, fs.readFileSync(this.path(name))]),
    );
  }

  /** The id that the window would put on a save. */
  get playing(): string {
    if (!this.storage.database.fault) this.#playing = this.storage.players.playing;
    return this.#playing;
  }

  household(): Household {
    return this.storage.players.household();
  }

  idOf(name: string): string {
    const player = this.household().players.find((each) => each.name === name);
    if (!player) throw new Error(`No player is named "${name}"`);
    return player.id;
  }

  switchTo(name: string): Household {
    return this.storage.players.switchTo(this.idOf(name));
  }

  /** A win of whoever is playing, or of the named player, who is made if need be and does not get the turn. */
  finish(record: GameRecord, name?: string): Finish | undefined {
    if (name === undefined) return this.storage.records.finish(this.playing, record);
    const id = newPlayerId();
    if (!this.playerNames().includes(name))
      this.storage.database.write(({ players }) => players.add({ id, name }));
    return this.storage.records.finish(this.idOf(name), record);
  }

  saveGame(game: SavedGame): void {
    this.storage.records.saveGame(this.playing, game);
  }

  forfeit(record: GameRecord): void {
    this.storage.records.forfeit(this.playing, record);
  }

  leave(record: GameRecord): void {
    this.storage.records.leave(this.playing, record);
  }

  change(patch: Partial<Settings>): void {
    this.storage.players.changeSettings(this.playing, patch);
  }

  advance(progress: Record<string, number>): void {
    this.storage.records.saveFor(this.playing, (tables, id) => tables.progress.advance(id, progress));
  }

  saveSolve(saved: Solve): void {
    this.storage.records.saveFor(this.playing, ({ solves }, id) => solves.put(id, saved));
  }

  /** Gives the unfinished game last played. */
  game(): SavedGame | undefined {
    return this.storage.database.read(({ unfinished }) => unfinished.of(this.playing)).at(0);
  }

  solves(player = this.playing): Solve[] {
    return this.storage.database.read(({ solves }) => solves.allOf(player));
  }

  triedDaily(day: string, size: SizeKey = '4x4'): boolean {
    return this.storage.database.read(({ progress }) =>
      progress.hasTried({ player: this.playing, day, size }),
    );
  }

  /** Without a name, everyone's. */
  totals(size: SizeKey, name?: string): Totals {
    const player = name === undefined ? undefined : this.idOf(name);
    return totalsOf(this.storage.database.read(({ games }) => games.played(size, player)));
  }

  history(size: SizeKey, offset: number, count: number, name?: string): GameSummary[] {
    const player = name === undefined ? undefined : this.idOf(name);
    return this.storage.database.read(({ games }) => games.page(size, offset, count, player));
  }

  playerNames(): string[] {
    return this.household().players.map(({ name }) => name);
  }

  names(): string[] {
    return this.storage.records.top('4x4', 'moves').map(({ name }) => name);
  }
}

export function openProfile(): TestProfile {
  const profile = new TestProfile();
  profile.open();
  return profile;
}

/** A new profile as the window finds it, in which the named players have come in turn. The last is playing. */
export async function openHousehold(...names: string[]): Promise<TestProfile> {
  const profile = openProfile();
  await profile.storage.ready();
  for (const name of names) profile.storage.players.add(name);
  return profile;
}

/** A closed copy of a profile in e2e/fixtures. */
export function frozenProfile(name: string): TestProfile {
  const profile = new TestProfile();
  fs.cpSync(new URL(`../../../e2e/fixtures/${name}`, import.meta.url), profile.folder, { recursive: true });
  return profile;
}

/** Fails commits to a file as SQLite does on a full disk, until the function that it returns is called. */
export function failCommits(errcode = 13, times = Infinity): () => void {
  const exec: DatabaseSync['exec'] = Reflect.get(DatabaseSync.prototype, 'exec');
  const spy = vi.spyOn(DatabaseSync.prototype, 'exec').mockImplementation(function (this: DatabaseSync, sql) {
    if (sql !== 'COMMIT' || times-- <= 0) return exec.call(this, sql);
    exec.call(this, 'ROLLBACK');
    throw Object.assign(new Error('The commit failed'), { code: 'ERR_SQLITE_ERROR', errcode });
  });
  const restore = (): void => spy.mockRestore();
  onTestFinished(restore);
  return restore;
}
