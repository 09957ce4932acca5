import type { Size } from '../../puzzle/board.ts';
import type { Search } from '../search.ts';
import { LayoutIndex } from './layouts.ts';
import { buildTables, type Recipe, type Tables } from './tables.ts';

export type Grade = 'starter' | 'small' | 'large';

interface Tier extends Recipe {
  readonly grade: Grade;
  /** A search of this many nodes on the tier before takes about as long as building this one. */
  readonly worthNodes: number;
}

// oxfmt-ignore
const TIERS_4X4: readonly Tier[] = [
  { grade: 'starter', worthNodes: 0, longestRepeat: 8, groups: [[1, 2, 5, 6, 9], [3, 4, 7, 8, 12], [10, 11, 13, 14, 15]] },
  { grade: 'small', worthNodes: 15e6, longestRepeat: 12, groups: [[2, 3, 4, 6, 7, 8], [10, 11, 12, 13, 14, 15], [1, 5, 9]] },
  { grade: 'large', worthNodes: 100e6, longestRepeat: 12, groups: [[1, 2, 3, 4, 5, 6, 7], [9, 10, 11, 12, 13, 14, 15], [8]] },
];

function tiersFor({ width, height }: Size): readonly Tier[] {
  const tileCount = width * height - 1;
  if (tileCount === 15) return TIERS_4X4;
  const tiles = Array.from({ length: tileCount }, (_, cell) => cell + 1);
  const third = Math.ceil(tileCount / 3);
  const groups = [0, third, 2 * third].map((start) => tiles.slice(start, start + third));
  return [{ grade: 'starter', worthNodes: 0, longestRepeat: 2, groups }];
}

/** The tables for one size of board, each set built when a search first needs it. */
export class TableShelf {
  readonly #size: Size;
  readonly #tiers: readonly Tier[];
  readonly #index: LayoutIndex;
  readonly #ready = new Map<Grade, Tables>();
  /** Builds belong to the shelf, so that any search can carry on where a dropped one left off. */
  readonly #building = new Map<Grade, Search<Tables>>();

  constructor({ width, height }: Size) {
    this.#size = { width, height };
    this.#tiers = tiersFor(this.#size);
    this.#index = new LayoutIndex(this.#size);
  }

  /** The best tables that are ready, or the next better ones when a search of `nodes` would repay them. */
  *tablesFor(nodes: number): Search<Tables> {
    const best = this.#tiers.findLastIndex(({ grade }) => this.#ready.has(grade));
    const better = this.#tiers.at(best + 1);
    return yield* this.#obtain(better && nodes >= better.worthNodes ? better : this.#tiers[best]);
  }

  /** Builds the tables of this grade, if boards of this size have any. */
  *prepare(grade: Grade): Search<Tables> {
    return yield* this.#obtain(this.#tiers.find((tier) => tier.grade === grade) ?? this.#tiers[0]);
  }

  releaseLarge(): void {
    this.#ready.delete('large');
    this.#building.delete('large');
  }

  *#obtain(tier: Tier): Search<Tables> {
    for (;;) {
      const tables = this.#ready.get(tier.grade);
      if (tables) return tables;
      const build = this.#building.get(tier.grade) ?? buildTables(this.#size, this.#index, tier);
      // Off the shelf while it runs: a build that throws, for want of memory, is not taken for finished.
      this.#building.delete(tier.grade);
      const step = build.next();
      if (step.done) this.#ready.set(tier.grade, step.value);
      else {
        this.#building.set(tier.grade, build);
        yield step.value;
      }
    }
  }
}
