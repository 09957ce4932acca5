import { signal } from '@lit-labs/signals';
import type { GameSummary } from '../../../shared/records/game-summary.ts';

const PAGE_LENGTH = 100;
const KEPT_PAGES = 12;

type ReadGames = (offset: number, count: number) => Promise<readonly GameSummary[]>;

const pageOf = (index: number): number => Math.floor(index / PAGE_LENGTH);

/** One size's games, newest first, read a page at a time as they are wanted. */
export class HistoryPages {
  /** The page that was read longest ago comes first. */
  readonly #pages = signal<ReadonlyMap<number, readonly GameSummary[]>>(new Map());
  #wanted: readonly number[] = [];
  #isReading = false;

  constructor(
    readonly total: number,
    private readonly read: ReadGames,
  ) {}

  /** Undefined until its page has been read. */
  at(index: number): GameSummary | undefined {
    return this.#pages.get().get(pageOf(index))?.[index % PAGE_LENGTH];
  }

  /** For a game that is chosen before its page has arrived. */
  async fetch(index: number): Promise<GameSummary | undefined> {
    return this.at(index) ?? (await this.read(index, 1))[0];
  }

  /** One request is under way at a time, so a drag of the scroll bar skips the pages that it flies past. */
  async want(indexes: readonly number[]): Promise<void> {
    this.#wanted = [...new Set(indexes.map(pageOf))];
    if (this.#isReading) return;
    this.#isReading = true;
    try {
      for (let page = this.#missing(); page !== undefined; page = this.#missing())
        this.#keep(page, await this.read(page * PAGE_LENGTH, PAGE_LENGTH));
    } finally {
      this.#isReading = false;
    }
  }

  #missing(): number | undefined {
    return this.#wanted.find((page) => !this.#pages.get().has(page));
  }

  #keep(page: number, games: readonly GameSummary[]): void {
    const pages = new Map(this.#pages.get()).set(page, games);
    for (const old of pages.keys())
      if (pages.size > KEPT_PAGES && !this.#wanted.includes(old)) pages.delete(old);
    this.#pages.set(pages);
  }
}
