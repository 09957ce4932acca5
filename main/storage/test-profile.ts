import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { onTestFinished, vi } from 'vitest';
import type { GameRecord } from '../../shared/puzzle/game-record.ts';
import type { StorageNotice } from '../../shared/records/notice.ts';
import { Profile } from './profile.ts';

/** A ranked 4×4 win in an even number of moves. */
export function win(id: string, moves = 10, timeMs = 5000): GameRecord {
  const start = '1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15';
  return { id, origin: 'random', start, log: `${'R0L0'.repeat(moves / 2 - 1)}L0L${timeMs}` };
}

export function unfinished(id: string, log = 'R0L100'): GameRecord {
  return { ...win(id), log };
}

export function daily(record: GameRecord, day = '2026-12-25'): GameRecord {
  return { ...record, origin: 'daily', day };
}

/** A profile in a temporary folder that goes when the test ends. */
export class TestProfile {
  readonly folder = fs.mkdtempSync(join(tmpdir(), 'fifteen-storage-'));
  /** Since the last `open`. */
  notices: StorageNotice[] = [];
  storage!: Profile;
  /** Windows deletes no open database, so every one is closed in the end. */
  readonly #unclosed = new Set<Profile>();

  constructor() {
    onTestFinished(() => {
      for (const storage of this.#unclosed) storage.close();
      fs.rmSync(this.folder, { recursive: true, force: true, maxRetries: 10 });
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

  /** Starts on a copy of the files as they are this instant, which is what a kill would leave. */
  afterKill(): TestProfile {
    const copy = new TestProfile();
    for (const name of fs.readdirSync(this.folder))
      if (!/\.tmp-|-shm$/.test(name)) copy.write(name, fs.readFileSync(this.path(name)));
    copy.open();
    return copy;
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

  playerNames(): string[] {
    return this.storage.players.household().players.map(({ name }) => name);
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
  for (const name of names) profile.storage.players.switchTo(name);
  return profile;
}

/** A closed copy of a profile in e2e/fixtures. */
export function frozenProfile(name: string): TestProfile {
  const profile = new TestProfile();
  fs.cpSync(new URL(`../../e2e/fixtures/${name}`, import.meta.url), profile.folder, { recursive: true });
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
