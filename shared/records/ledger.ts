import type { SizeKey } from '../puzzle/board.ts';
import type { GameEvent, HistoryEvent, RowEvent } from './history-event.ts';

/** Of two rows with one id the fuller stands: a win over a bare score, and either over an abandoned game. */
function weight(row: RowEvent): number {
  if (row.type === 'score') return row.removed ? 1 : 2;
  return row.outcome === 'abandoned' ? 0 : 3;
}

export interface Entry {
  readonly row: RowEvent;
  /** Where the reader finds the row's line again. */
  readonly position: number;
}

/** What a history adds up to: each game and score once, with its last name and par, and no logs. */
export class Ledger {
  readonly days = new Set<string>();
  readonly sizes = new Set<SizeKey>();
  readonly #entries = new Map<string, Entry>();
  /** The entries' rows again, in order of arrival: an array is much the quicker to walk. */
  readonly #rows: RowEvent[] = [];
  readonly #gamesBySize = new Map<SizeKey, GameEvent[]>();

  /** Takes the event over: later events change it in place. */
  apply(event: HistoryEvent, position: number): void {
    switch (event.type) {
      case 'game':
      case 'score':
        return this.#add(event, position);
      case 'rename':
        return this.#amend(event.id, { name: event.name });
      case 'par':
        return this.#amend(event.id, { par: event.par });
      case 'remove':
        return this.#amend(event.id, { removed: true });
      case 'clear':
        for (const row of this.#rows) if (row.size === event.size) row.removed = true;
        return;
      case 'daily':
        this.days.add(event.day);
    }
  }

  /** Whether the row would add anything. */
  lacks(row: RowEvent): boolean {
    const known = this.row(row.id);
    return !known || weight(row) > weight(known);
  }

  row(id: string): Readonly<RowEvent> | undefined {
    return this.#entries.get(id)?.row;
  }

  position(id: string): number | undefined {
    return this.#entries.get(id)?.position;
  }

  entries(): Entry[] {
    return [...this.#entries.values()];
  }

  rows(): readonly Readonly<RowEvent>[] {
    return this.#rows;
  }

  /** Oldest first, by date: an import brings old games late. */
  games(size: SizeKey): readonly Readonly<GameEvent>[] {
    const games =
      this.#gamesBySize.get(size) ??
      this.rows()
        .filter((row): row is GameEvent => row.type === 'game' && row.size === size)
        .sort((a, b) => (a.finishedAt ?? 0) - (b.finishedAt ?? 0));
    this.#gamesBySize.set(size, games);
    return games;
  }

  #add(row: RowEvent, position: number): void {
    const known = this.row(row.id);
    if (known) {
      if (!this.lacks(row)) return;
      // A game that returns from a backup keeps what the player has since done to its row.
      if (known.type === 'score' && row.type === 'game')
        Object.assign(row, { name: known.name, removed: known.removed });
      this.#entries.delete(row.id);
      this.#rows.splice(this.#rows.lastIndexOf(known), 1);
    }
    this.#entries.set(row.id, { row, position });
    this.#rows.push(row);
    this.sizes.add(row.size);
    if (this.#gamesBySize.size > 0) this.#gamesBySize.clear();
    if (row.type === 'game' && row.day) this.days.add(row.day);
  }

  #amend(id: string, change: Partial<Pick<RowEvent, 'name' | 'par' | 'removed'>>): void {
    // Nearly always the game that has just ended.
    const last = this.#rows.at(-1);
    const row = last?.id === id ? last : this.row(id);
    if (row) Object.assign(row, change);
  }
}
