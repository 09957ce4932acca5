export const RANK_COUNT = 2048;
const rankStarts = new Int32Array(RANK_COUNT + 1);

/** The moves that compete for a place in the next level of a beam. */
export class Candidates {
  count = 0;
  /** Three numbers each: `parent << 2 | direction`, then the score and the key of the board that results. */
  readonly entries: Int32Array;
  /** Lower is better. */
  readonly ranks: Uint16Array;
  readonly sorted: Int32Array;
  /** A hash table of `key + best score`, in which a newcomer simply replaces what was there. */
  readonly #seen: Int32Array;

  constructor(beamWidth: number) {
    // Only the first board has a fourth move.
    const capacity = beamWidth * 3 + 1;
    this.entries = new Int32Array(capacity * 3);
    this.ranks = new Uint16Array(capacity);
    this.sorted = new Int32Array(capacity * 3);
    this.#seen = new Int32Array(4 << (32 - Math.clz32(beamWidth)));
  }

  /** A counting sort of the candidates by rank. */
  sort(): void {
    const entries = this.entries;
    const ranks = this.ranks;
    const sorted = this.sorted;
    const count = this.count;
    rankStarts.fill(0);
    for (let index = 0; index < count; index++) rankStarts[ranks[index] + 1] += 3;
    for (let rank = 1; rank < RANK_COUNT; rank++) rankStarts[rank] += rankStarts[rank - 1];
    for (let index = 0, at = 0; index < count; index++, at += 3) {
      const to = rankStarts[ranks[index]];
      rankStarts[ranks[index]] = to + 3;
      sorted[to] = entries[at];
      sorted[to + 1] = entries[at + 1];
      sorted[to + 2] = entries[at + 2];
    }
  }

  /**
   * Takes the best candidates, up to `width`, and moves them to the front. Of those with one key, at this depth
   * or before, only one that scores better is taken. That keeps the beam from filling with variations that do
   * nothing for the goal, and from going round in circles. Without branches, the look-ups overlap.
   */
  select(width: number): number {
    const sorted = this.sorted;
    const seen = this.#seen;
    const lastSlot = seen.length - 1;
    const end = this.count * 3;
    let kept = 0;
    for (let at = 0; at < end && kept < width * 3; at += 3) {
      const score = sorted[at + 1];
      const key = sorted[at + 2];
      // Small and not negative only for the same key with a score that is no better.
      const difference = (key + score - seen[key & lastSlot]) | 0;
      const taken = (0 - (difference >>> 12)) >> 31;
      seen[key & lastSlot] += difference & taken;
      sorted[kept] = sorted[at];
      sorted[kept + 1] = score;
      sorted[kept + 2] = key;
      kept += 3 & taken;
    }
    return kept / 3;
  }
}
