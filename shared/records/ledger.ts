import type { SizeKey } from '../puzzle/board.ts';
import type { GameEvent, HistoryEvent, RowEvent } from './history-event.ts';

/** Of two rows with one id the fuller stands: a win over a bare score, and either over an abandoned game. */
function weight(row: RowEvent): number {
  if (row.type === 'score') return row.removed ? 1 : 2;
  return row.outcome === 'abandoned' ? 0 : 3;
}

/** What a history adds up to: each game and score once, with its last name and par, and no logs. */
export class Ledger {
  readonly days = new Set<string>();
  /** In order of arrival. */
  readonly #rows = new Map<string, RowEvent>();
  readonly #positions = new Map<string, number>();
  readonly #gamesBySize = new Map<SizeKey, GameEvent[]>();

  /** Takes the event over. `position` is where the reader can find its line again. */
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
        for (const row of this.#rows.values()) if (row.size === event.size) row.removed = true;
        return;
      case 'daily':
        this.days.add(event.day);
    }
  }

  /** Whether the row would add anything. */
  lacks(row: RowEvent): boolean {
    const known = this.#rows.get(row.id);
    return !known || weight(row) > weight(known);
  }

  row(id: string): Readonly<RowEvent> | undefined {
    return this.#rows.get(id);
  }

  position(id: string): number | undefined {
    return this.#positions.get(id);
  }

  rows(): Readonly<RowEvent>[] {
    return [...this.#rows.values()];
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
    const known = this.#rows.get(row.id);
    if (known) {
      if (!this.lacks(row)) return;
      // A game that returns from a backup keeps what the player has since done to its row.
      if (known.type === 'score' && row.type === 'game')
        Object.assign(row, { name: known.name, removed: known.removed });
      this.#rows.delete(row.id);
    }
    this.#rows.set(row.id, row);
    this.#positions.set(row.id, position);
    if (this.#gamesBySize.size > 0) this.#gamesBySize.clear();
    if (row.type === 'game' && row.day) this.days.add(row.day);
  }

  #amend(id: string, change: Partial<Pick<RowEvent, 'name' | 'par' | 'removed'>>): void {
    const row = this.#rows.get(id);
    if (row) Object.assign(row, change);
  }
}
