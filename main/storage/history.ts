import { type GameRecord, replay } from '../../shared/puzzle/game-record.ts';
import { readEvent, readRecord } from '../../shared/records/history-event.ts';
import { Ledger } from '../../shared/records/ledger.ts';
import type { DiskFault } from '../../shared/records/notice.ts';
import { diskFault } from './disk.ts';
import type { Health } from './health.ts';
import { HISTORY_HEADER, HistoryFile } from './history-file.ts';
import { mended, scan } from './history-scan.ts';
import { firstLine, type Line, readLines, type Span } from './lines.ts';
import { readBytesSync } from './text.ts';

/** Holds the last game's line, however long. */
const TAIL_BYTES = 2 * 1024 * 1024;

/** The history at one moment. */
export interface Snapshot {
  readonly ledger: Ledger;
  /** Set when the file could not be read, so that the ledger lacks it. */
  readonly fault?: DiskFault;
  /** The lines, from the one at a position that the ledger gave. */
  readonly lines: (from?: number) => AsyncIterable<Line[]>;
}

/** The append-only log of games and of changes to them. Lines that the disk refuses wait in memory. */
export class History {
  readonly #file: HistoryFile;
  readonly #health: Health;
  #waiting: string[] = [];
  #syncing = 0;
  /** Built on first use. It holds the file up to `bytes`, and then the first `waiting` lines that wait. */
  #index: { ledger: Ledger; bytes: number; waiting: number; damaged: boolean } | undefined;
  #reading: Promise<unknown> = Promise.resolve();
  #knownDamaged = false;

  constructor(folder: string, health: Health) {
    this.#file = new HistoryFile(folder, health);
    this.#health = health;
  }

  /** The file's length, or null when it is unreadable, plainly damaged, or lacks lines that wait. */
  bytes(): number | null {
    try {
      const { end, intact } = this.#file.span();
      return intact && this.saved ? end : null;
    } catch {
      return null;
    }
  }

  /** Whether every line so far is in the file. */
  get saved(): boolean {
    return this.#waiting.length === 0;
  }

  /** Resolves when the lines are on the disk, or are waiting for it and the player has been told. */
  async append(lines: readonly string[]): Promise<void> {
    this.#waiting = this.#waiting.concat(lines);
    if (this.saved) return this.#health.saved('history');
    this.#syncing++;
    try {
      const synced = this.#file.append(this.#waiting);
      this.#waiting = [];
      if (this.#index?.waiting) this.#index = undefined;
      await synced;
      if (this.saved) this.#health.saved('history');
    } catch (error) {
      this.#health.failed('history', error, () => void this.append([]));
    } finally {
      this.#syncing--;
    }
  }

  flush(): void {
    if (!this.saved) void this.append([]);
    try {
      if (this.#syncing > 0) this.#file.syncNow();
    } catch {
      // The append that is under way reports it.
    }
  }

  /** Whether one of the last lines is the win of this game. */
  endsWithWin(id: string): boolean {
    try {
      const { path, end } = this.#file.span();
      const tail = readBytesSync(path, Math.max(0, end - TAIL_BYTES), Math.min(end, TAIL_BYTES));
      const events = tail
        .toString()
        .split('\n')
        .filter((line) => line.includes(id))
        .map(readEvent);
      return events.some(
        (event) => event?.type === 'game' && event.id === id && event.outcome !== 'abandoned',
      );
    } catch {
      return false;
    }
  }

  /** For damage that leaves every line sound, as when the end is cut off between two. */
  markDamaged(): void {
    this.#knownDamaged = true;
  }

  /** Calls `use` at a moment when the ledger has every event so far. The first call reads, and mends, the file. */
  read<Answer>(use: (snapshot: Snapshot) => Answer): Promise<Answer> {
    const answer = this.#reading.then(() => this.#catchUp(use));
    this.#reading = answer.catch(() => undefined);
    return answer;
  }

  /** Undefined when the game is unknown, or its line is unreadable or no legal game. */
  async loadGame(id: string): Promise<GameRecord | undefined> {
    const { ledger, lines } = await this.read((snapshot) => snapshot);
    const position = ledger.position(id);
    if (position === undefined) return undefined;
    const line = await firstLine(lines(position)).catch(() => undefined);
    const record = line && readRecord(line.text);
    return record?.id === id && replay(record) ? record : undefined;
  }

  async #catchUp<Answer>(use: (snapshot: Snapshot) => Answer): Promise<Answer> {
    let mayMend = true;
    for (;;) {
      const index = (this.#index ??= { ledger: new Ledger(), bytes: 0, waiting: 0, damaged: false });
      let span: Span;
      try {
        const file = (span = this.#file.span());
        if (file.end < index.bytes) {
          this.#index = undefined;
          continue;
        }
        if (file.end > index.bytes) {
          await scan({ ...file, start: index.bytes }, index.ledger, ({ text, position }) => {
            if (position > 0 || text !== HISTORY_HEADER) index.damaged = true;
          });
          index.bytes = file.end;
          continue;
        }
        if (mayMend && (index.damaged || this.#knownDamaged || !file.intact)) {
          mayMend = await this.#mend(file);
          continue;
        }
      } catch (error) {
        this.#index = undefined;
        return use({ ...this.#snapshot(new Ledger(), 0, undefined), fault: diskFault(error) });
      }
      const snapshot = this.#snapshot(index.ledger, index.waiting, span);
      index.waiting = this.#waiting.length;
      return use(snapshot);
    }
  }

  /** False when the disk has no room for it. The damaged file still serves then, and is mended another time. */
  async #mend(span: Span): Promise<boolean> {
    try {
      await this.#file.replace(mended(span), span.end);
      this.#index = undefined;
      this.#knownDamaged = false;
      return true;
    } catch {
      return false;
    }
  }

  /** Lines that wait have the positions -1, -2 and so on. */
  #snapshot(ledger: Ledger, alreadyApplied: number, span: Span | undefined): Snapshot {
    const waiting = this.#waiting.map((text, index) => ({ text, number: index + 1, position: -1 - index }));
    for (const { text, position } of waiting.slice(alreadyApplied)) {
      const event = readEvent(text);
      if (event) ledger.apply(event, position);
    }
    async function* lines(from = 0): AsyncGenerator<Line[]> {
      if (span && from >= 0) yield* readLines({ ...span, start: from });
      yield waiting.slice(Math.max(0, -1 - from));
    }
    return { ledger, lines };
  }
}
