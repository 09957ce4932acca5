import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { GameRecord } from '../../shared/puzzle/game-record.ts';
import type { StorageNotice } from '../../shared/records/notice.ts';
import type { Profile } from './profile.ts';

// electron-store imports `electron`, which in plain Node downloads its binary unless it is told of one.
process.env.ELECTRON_OVERRIDE_DIST_PATH ??= tmpdir();

/** A ranked 4×4 win in an even number of moves. */
export function win(id: string, moves = 10, timeMs = 5000): GameRecord {
  const start = '1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15';
  return { id, origin: 'random', start, log: `${'R0L0'.repeat(moves / 2 - 1)}L0L${timeMs}` };
}

export function unfinished(id: string, log = 'R0L100'): GameRecord {
  return { ...win(id), log };
}

/** A profile in a temporary folder that goes when the test ends. */
export class TestProfile {
  readonly folder = fs.mkdtempSync(join(tmpdir(), 'fifteen-storage-'));
  /** Since the last `open`. */
  notices: StorageNotice[] = [];
  storage!: Profile;

  constructor() {
    onTestFinished(async () => {
      await this.quit();
      fs.rmSync(this.folder, { recursive: true, force: true });
    });
  }

  open(): Profile {
    const notices: StorageNotice[] = (this.notices = []);
    this.storage = new Profile(this.folder, (notice) => notices.push(notice));
    return this.storage;
  }

  async quit(): Promise<void> {
    this.storage.close();
  }

  async restart(): Promise<Profile> {
    await this.quit();
    return this.open();
  }

  /** Starts on a copy of the files as they are this instant, which is what a kill would leave. */
  afterKill(): TestProfile {
    const copy = new TestProfile();
    for (const name of fs.readdirSync(this.folder))
      if (!name.includes('.tmp-')) fs.copyFileSync(this.path(name), copy.path(name));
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

  async names(): Promise<string[]> {
    return (await this.storage.records.top('4x4', 'moves')).map(({ name }) => name);
  }
}

export function openProfile(): TestProfile {
  const profile = new TestProfile();
  profile.open();
  return profile;
}
