import { setImmediate } from 'node:timers/promises';
import { openInMemory } from '../migrations/schema.ts';
import { applyChange } from '../migrations/version-1-changes.ts';
import type { Entry } from '../tables/game-table.ts';
import { readLine } from './history-lines.ts';
import { importGames } from './import-games.ts';
import { idsInOrder, interleave } from './order.ts';
import type { Try } from '../tables/progress-tables.ts';
import { Tables } from '../tables/tables.ts';

/** Reading holds up the main process for this long at most. */
const SLICE_MS = 20;

/** Long work reports its progress and is stopped through these. */
export interface Watch {
  /** It is told the share that is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
  readonly signal?: AbortSignal;
}

/** Lets other work run. */
async function pause({ onProgress, signal }: Watch, share: number): Promise<void> {
  onProgress?.(share);
  await setImmediate();
  signal?.throwIfAborted();
}

/** Adds up the lines of a backup, or of version 1's history, in a database in memory. Lines know players by name. */
export class StagedHistory {
  readonly games = new Tables(openInMemory()).games;
  tries: Try[] = [];
  /** These are the numbers of the lines that are left out, in order. */
  readonly rejected: number[] = [];

  /** `admit` may correct a row, or refuse it. */
  async read(
    lines: readonly string[],
    watch: Watch,
    admit = (entry: Entry, _line: number): Entry | undefined => entry,
  ): Promise<void> {
    let pausedAt = performance.now();
    for (const [index, line] of lines.entries()) {
      if (line.trim() && !this.#apply(line, (entry) => admit(entry, index + 1)))
        this.rejected.push(index + 1);
      if (performance.now() - pausedAt < SLICE_MS) continue;
      await pause(watch, index / lines.length);
      pausedAt = performance.now();
    }
  }

  /** Gives everyone who is named on a game or a try. The name last used on a game comes last. */
  names(): string[] {
    const onGames = this.games.names();
    const onlyOnTries = this.tries.map(({ player }) => player).filter((name) => !onGames.includes(name));
    return [...new Set(onlyOnTries), ...onGames];
  }

  /** Version 1 noted the days that were tried, but not by whom. A game of that day says who it was. */
  dropSignedTries(): void {
    this.tries = this.tries.filter(({ day }) => !this.games.hasSignedGameOf(day));
  }

  /** `owners` has a player's id for each of the names. Returns the number of rows that `target` lacked. */
  async mergeInto(target: Tables, owners: ReadonlyMap<string, string>, watch: Watch): Promise<number> {
    const total = this.games.count();
    const ours = idsInOrder(target.sql, 'games');
    const theirs: string[] = [];
    const added = new Set<string>();
    const withOwner = ({ row, record }: Entry): Entry => ({
      row: { ...row, playerId: row.timeMs === null ? undefined : owners.get(row.name) },
      record,
    });
    for (const batch of this.games.batches()) {
      for (const id of importGames(batch, target, withOwner)) added.add(id);
      theirs.push(...batch.map(({ row }) => row.id));
      await pause(watch, theirs.length / total);
    }
    // A row that the import has replaced takes its place from the file.
    const kept = ours.filter((id) => !added.has(id));
    interleave(target.sql, 'games', kept, theirs);
    for (const attempt of this.tries)
      target.progress.markTried({ ...attempt, player: owners.get(attempt.player)! });
    return added.size;
  }

  #apply(text: string, admit: (entry: Entry) => Entry | undefined): boolean {
    // A power cut leaves NUL bytes where a write was lost, and a whole line may follow them.
    const line = text.slice(text.lastIndexOf('\0') + 1);
    const { event, record } = readLine(line) ?? {};
    if (!event) return applyChange(line, this.games);
    if (event.type === 'daily') this.tries.push(event);
    else {
      const entry = admit({ row: { ...event, playerId: undefined }, record });
      if (!entry) return false;
      this.games.add(entry);
    }
    return true;
  }
}

/** The header is the first line that is not empty. An empty line takes its place, so that the others keep their numbers. */
export function splitHeader(text: string): { header: string; headerLine: number; lines: string[] } {
  const lines = text.split(/\r\n|[\r\n]/);
  const firstFilled = lines.findIndex((line) => line.trim());
  const index = Math.max(0, firstFilled);
  return { header: lines.splice(index, 1, '')[0], headerLine: index + 1, lines };
}
