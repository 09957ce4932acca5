import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { setImmediate } from 'node:timers/promises';
import { afterEach, beforeEach, expect, vi } from 'vitest';
import { removeFolder } from '../../build/machine/remove-folder.ts';
import { backupHandlers } from '../../main/ipc/backup.ts';
import { gameHandlers } from '../../main/ipc/games.ts';
import { answer } from '../../main/ipc/handlers.ts';
import { pictureHandlers } from '../../main/ipc/pictures.ts';
import { playerHandlers } from '../../main/ipc/players.ts';
import { recordHandlers } from '../../main/ipc/records.ts';
import { removalHandlers } from '../../main/ipc/removals.ts';
import { Profile } from '../../main/storage/profile.ts';
import { Attempts } from '../../renderer/features/speed/attempts.ts';
import { SolveLog } from '../../renderer/features/speed/solve-log.ts';
import { openState, type State } from '../../renderer/state/open-state.ts';
import { Removals } from '../../renderer/state/removals.ts';
import { Dialogs } from '../../renderer/ui/dialogs.ts';
import { Notices } from '../../renderer/ui/notices.ts';
import type { Bridge } from '../../shared/ipc.ts';
import { DIRECTIONS, isSolved, slide } from '../../shared/puzzle/board.ts';
import { isOutOfReach, type StorageNotice } from '../../shared/records/notice.ts';
import { humanSolution } from '../support/play.ts';

/** Longer than any wait before a save is tried again. */
const RETRY_MS = 10_000;
const opened = new Set<WindowlessApp>();
const folders: string[] = [];

function newFolder() {
  const folder = fs.mkdtempSync(join(tmpdir(), 'fifteen-windowless-'));
  folders.push(folder);
  return folder;
}

/** Par and the review are not under test, so no search ever ends. */
const idleSolver = { run: () => new Promise(() => {}) };

/** Answers each question as `agrees` says, and notes its title. */
class Answers extends Dialogs {
  agrees = true;
  asked: string[] = [];

  override confirm(question) {
    this.asked.push(question().title);
    return this.whileModal(Promise.resolve(this.agrees));
  }
}

/** Lets time be moved by hand, and a lock be met without a wait. */
export function useWindowlessApps() {
  beforeEach(() => {
    vi.useFakeTimers({
      toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance', 'Date'],
    });
    const exec = Reflect.get(DatabaseSync.prototype, 'exec');
    vi.spyOn(DatabaseSync.prototype, 'exec').mockImplementation(function (sql) {
      exec.call(this, sql.replace(/busy_timeout = \d+/, 'busy_timeout = 0'));
    });
  });
  afterEach(async () => {
    for (const app of opened) app.discard();
    vi.restoreAllMocks().useRealTimers();
    for (const folder of folders.splice(0)) await removeFolder(folder);
  });
}

/** The window's state classes, joined to main's handlers and real files. Only Electron is left out. */
export class WindowlessApp {
  folder = newFolder();
  profile!: Profile;
  bridge!: Bridge;
  state!: State;
  dialogs!: Answers;
  solves!: SolveLog;
  notices!: Notices;
  removals!: Removals;
  /** Main has sent these since the last start. */
  storageNotices: StorageNotice[] = [];
  #lock: DatabaseSync | undefined;
  #cut = () => {};
  #pending = 0;

  /** `files` is a profile to start from. */
  static async start(files?: URL) {
    const app = new WindowlessApp();
    opened.add(app);
    if (files) fs.cpSync(files, app.folder, { recursive: true });
    await app.#open();
    return app;
  }

  get game() {
    return this.state.session.game.get();
  }

  get kind() {
    return this.state.session.kind.get();
  }

  get isLocked() {
    return this.#lock !== undefined;
  }

  /** Waits for an act and all that follows from it. False if it was refused, as the database is out of reach. */
  async does(act?: unknown) {
    let outcome: boolean | Error | undefined;
    Promise.resolve(act).then(
      () => (outcome = true),
      (error) => (outcome = isOutOfReach(error) ? false : error),
    );
    for (let quiet = 0; quiet < 3; quiet = outcome === undefined || this.#pending > 0 ? 0 : quiet + 1) {
      await setImmediate();
      vi.advanceTimersByTime(1);
    }
    if (outcome instanceof Error) throw outcome;
    return outcome;
  }

  /** Moves that do not win, and the time for them to be saved. */
  async move(count = 1) {
    this.state.dealer.resume();
    for (let made = 0; made < count; made++) {
      const { board } = this.game;
      this.state.session.slide(DIRECTIONS.find((way) => slide(board, way) && !isSolved(slide(board, way)))!);
    }
    await this.does();
    vi.advanceTimersByTime(500);
    await this.does();
  }

  async win() {
    this.state.dealer.resume();
    for (const move of humanSolution(this.game.board)) this.state.session.slide(move);
    await this.does();
  }

  /** As another program would. */
  lock() {
    this.#lock = new DatabaseSync(join(this.folder, 'games.sqlite'));
    this.#lock.exec('BEGIN IMMEDIATE');
  }

  async unlock() {
    this.#release();
    this.state.session.pauseIfUnderWay();
    await this.does();
    vi.advanceTimersByTime(RETRY_MS);
    await this.does();
  }

  /** `spoil` may damage the files while the app is not running. */
  async restart(spoil?: (folder: string) => void) {
    this.state.save();
    await this.does();
    this.#close();
    spoil?.(this.folder);
    await this.#open();
  }

  /** Starts again on the files as they are this instant. */
  async kill(spoil?: (folder: string) => void) {
    const { folder, isLocked } = this;
    const copy = newFolder();
    fs.cpSync(folder, copy, { recursive: true, filter: (name) => !/\.tmp-|-shm$/.test(name) });
    this.discard();
    opened.add(this);
    this.folder = copy;
    spoil?.(copy);
    if (isLocked) this.lock();
    await this.#open();
  }

  discard() {
    opened.delete(this);
    this.#close();
    this.#release();
  }

  #release() {
    this.#lock?.close();
    this.#lock = undefined;
  }

  #close() {
    this.#cut();
    this.profile.close();
    // Clearing the timers also sets the date back.
    const now = Date.now();
    vi.clearAllTimers();
    vi.setSystemTime(now);
  }

  async #open() {
    this.storageNotices = [];
    const events = new EventTarget();
    const tell = () => queueMicrotask(() => events.dispatchEvent(new Event('reopened')));
    const profile = (this.profile = new Profile(
      this.folder,
      (notice) => this.storageNotices.push(notice),
      tell,
    ));
    const handlers = {
      ...gameHandlers(profile, () => {}),
      ...playerHandlers(profile, () => {}),
      ...recordHandlers(profile),
      ...removalHandlers(profile),
      ...pictureHandlers(profile.database),
      ...backupHandlers(profile, { on() {} }, {}, () => {}),
    };
    let isCut = false;
    this.#cut = () => (isCut = true);
    const request = (name) => async (argument) => {
      this.#pending++;
      try {
        const sent = structuredClone(argument);
        await setImmediate();
        if (!isCut) return structuredClone(await answer(name, handlers[name], sent, () => {}));
      } finally {
        this.#pending--;
      }
      return new Promise(() => {});
    };
    this.bridge = {
      ...Object.fromEntries(Object.keys(handlers).map((name) => [name, request(name)])),
      on: (event, listener) => events.addEventListener(event, listener),
    };
    this.dialogs = new Answers();
    // A start waits for a lock to end.
    if (this.isLocked) expect(await this.does(this.bridge.household())).toBe(false);
    this.#release();
    const opening = this.bridge
      .household()
      .then((household) => openState(this.bridge, household, this.dialogs, idleSolver));
    await this.does(opening);
    const { session, players, dealer, settings } = (this.state = await opening);
    // The window ignores a query that fails while the database is out of reach.
    const unanswered = (error) => (isOutOfReach(error) ? new Promise(() => {}) : Promise.reject(error));
    const solves = (discipline) => this.bridge.solves(discipline).catch(unanswered);
    this.solves = new SolveLog({ ...this.bridge, solves }, session, players, { sayWhenQuiet() {} });
    this.notices = new Notices();
    this.removals = new Removals(this.bridge, players, settings, session, this.notices);
    new Attempts(session, dealer, settings, this.solves);
    await this.does();
  }
}
