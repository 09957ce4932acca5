import { type Board, cellDistance, type Direction, DIRECTIONS, gapCell } from '../../puzzle/board.ts';
import { type MoveEffects, moveEffects } from './move-effects.ts';
import type { Scoring } from './scoring.ts';

// A board in the beam has FACTS numbers:
/** Relative to the start, and without the gap's pull. */
const SCORE = 0;
const KEY = 1;
/** `distance of the goal tiles from home << 10 | direction that would undo the last move << 7 | gap` */
const PLACE = 2;
/** Its ancestor at the last checkpoint, and its moves since, two bits each. */
const ANCESTOR = 3;
const RECENT_MOVES = 4;
const FACTS = 5;

const MOVES_PER_CHECKPOINT = 15;
/** A candidate's rank is its score less that of the best board of the level before, plus RANK_OF_BEST. */
const RANKS = 2048;
const RANK_OF_BEST = 512;
const rankStarts = new Int32Array(RANKS + 1);

/** The boards at one depth, best first. */
interface Level {
  readonly facts: Int32Array;
  /** For each board: the tile in each cell, and then, if the gap is pulled, the cell of each goal tile. */
  readonly bytes: Uint8Array;
  /** The same memory, to copy eight bytes at once. No byte reaches 127, so none of these is a NaN. */
  readonly chunks: Float64Array;
}

function emptyLevel(width: number, chunksPerBoard: number): Level {
  const chunks = new Float64Array(width * chunksPerBoard);
  return { facts: new Int32Array(width * FACTS), bytes: new Uint8Array(chunks.buffer), chunks };
}

/** The best boards at one depth of a search. A step deeper is `propose`, `sort`, `select`, `adopt` and `advance`. */
export class Beam {
  count = 1;
  depth = 0;
  candidateCount = 0;
  /** The best board that has reached the goal, or -1. */
  winner = -1;

  readonly #columns: number;
  readonly #cells: number;
  readonly #pullingTiles: number;
  readonly #chunksPerBoard: number;
  readonly #effects: MoveEffects;
  #level: Level;
  #next: Level;
  /** Three numbers each: `parent << 2 | direction`, score and key. */
  readonly #candidates: Int32Array;
  readonly #ranks: Uint16Array;
  readonly #sorted: Int32Array;
  /** A hash table of `key + best score`, in which a newcomer simply replaces what was there. */
  readonly #seen: Int32Array;
  readonly #checkpoints: Int32Array[] = [];
  #rankOffset = RANK_OF_BEST;

  constructor(board: Board, scoring: Scoring, width: number) {
    this.#columns = board.width;
    this.#cells = board.tiles.length;
    this.#pullingTiles = scoring.gapPull > 0 ? scoring.lastGoalTile : 0;
    this.#chunksPerBoard = Math.ceil((this.#cells + this.#pullingTiles) / 8);
    this.#effects = moveEffects(board, scoring);
    this.#level = emptyLevel(width, this.#chunksPerBoard);
    this.#next = emptyLevel(width, this.#chunksPerBoard);
    this.#candidates = new Int32Array((width * 3 + 1) * 3);
    this.#ranks = new Uint16Array(width * 3 + 1);
    this.#sorted = new Int32Array((width * 3 + 1) * 3);
    this.#seen = new Int32Array(4 << (32 - Math.clz32(width)));

    const goalCells = Array.from({ length: scoring.lastGoalTile }, (_, home) =>
      board.tiles.indexOf(home + 1),
    );
    const away = goalCells.reduce((sum, cell, home) => sum + cellDistance(board, cell, home), 0);
    this.#level.bytes.set([...board.tiles, ...goalCells.slice(0, this.#pullingTiles)]);
    this.#level.facts.set([0, 0x5bd1e995, (away << 10) | (4 << 7) | gapCell(board)]);
    if (away === 0) this.winner = 0;
  }

  /** How far the goal tiles of the best board are from home. */
  get away(): number {
    return this.#level.facts[PLACE] >> 10;
  }

  /** Scores every move from the boards between `start` and `end`, without making it. */
  propose(start: number, end: number): void {
    const { facts, bytes } = this.#level;
    const { movingCells, effects, distances, gapPull } = this.#effects;
    const candidates = this.#candidates;
    const cells = this.#cells;
    const ranks = this.#ranks;
    let count = this.candidateCount;
    for (let parent = start; parent < end; parent++) {
      const place = facts[parent * FACTS + PLACE];
      const gap = place & 127;
      const board = Math.imul(parent, this.#chunksPerBoard) << 3;
      const target = gapPull === 0 ? 0 : this.#nearestStray(bytes, board, gap);
      for (let direction = 0; direction < 4; direction++) {
        const from = movingCells[(gap << 2) | direction];
        if (from < 0 || direction === ((place >> 7) & 7)) continue;
        const tile = bytes[board + from];
        const effect = (Math.imul((gap << 2) | direction, cells) + tile) << 2;
        const line = effects[effect | 1];
        let score = facts[parent * FACTS + SCORE] + effects[effect];
        if (line !== 0) score += Math.imul(line >> 8, this.#conflicts(bytes, board, tile, line));
        const pull = Math.imul(gapPull, from === target ? 1 : distances[(target << 7) | from]);
        const at = Math.imul(count, 3);
        candidates[at] = (parent << 2) | direction;
        candidates[at + 1] = score;
        candidates[at + 2] = facts[parent * FACTS + KEY] ^ effects[effect | 2];
        ranks[count++] = Math.min(Math.max(score + pull + this.#rankOffset, 0), RANKS - 1);
      }
    }
    this.candidateCount = count;
  }

  /** The cell of the goal tile that is nearest to the gap and not home. */
  #nearestStray(bytes: Uint8Array, board: number, gap: number): number {
    const { distances } = this.#effects;
    let nearest = 1 << 20;
    for (let home = 0; home < this.#pullingTiles; home++) {
      const cell = bytes[board + this.#cells + home];
      if (cell !== home) nearest = Math.min(nearest, (distances[(gap << 7) | cell] << 7) | cell);
    }
    return nearest & 127;
  }

  /** How many tiles in a line stand on the wrong side of `tile`. */
  #conflicts(bytes: Uint8Array, board: number, tile: number, line: number): number {
    const { sides } = this.#effects;
    const cell = line & 127;
    const inColumn = (line & 128) !== 0;
    const step = inColumn ? this.#columns : 1;
    const first = inColumn ? cell % step : cell - (cell % this.#columns);
    const end = inColumn ? this.#cells : first + this.#columns;
    const row = ((line & 128) | tile) << 7;
    let count = 0;
    for (let other = first; other < end; other += step)
      count += (sides[row | bytes[(board + other) | 0]] >> ((cell - other) >>> 31)) & 1;
    return count;
  }

  /** A counting sort of the candidates by rank. */
  sort(): void {
    const candidates = this.#candidates;
    const ranks = this.#ranks;
    const sorted = this.#sorted;
    const count = this.candidateCount;
    rankStarts.fill(0);
    for (let index = 0; index < count; index++) rankStarts[ranks[index] + 1] += 3;
    for (let rank = 1; rank < RANKS; rank++) rankStarts[rank] += rankStarts[rank - 1];
    for (let index = 0, at = 0; index < count; index++, at += 3) {
      const to = rankStarts[ranks[index]];
      rankStarts[ranks[index]] = to + 3;
      sorted[to] = candidates[at];
      sorted[to + 1] = candidates[at + 1];
      sorted[to + 2] = candidates[at + 2];
    }
  }

  /**
   * Takes the best candidates, up to `width`, and moves them to the front. Of those with one key, at this depth
   * or before, only one that scores better is taken. That keeps the beam from filling with variations that do
   * nothing for the goal, and from going round in circles. Without branches, the look-ups overlap.
   */
  select(width: number): number {
    const sorted = this.#sorted;
    const seen = this.#seen;
    const lastSlot = seen.length - 1;
    const end = this.candidateCount * 3;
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

  /** Makes the moves of the selected candidates between `start` and `end`. */
  adopt(start: number, end: number): void {
    const { facts, bytes } = this.#level;
    const { movingCells, effects } = this.#effects;
    const nextFacts = this.#next.facts;
    const sorted = this.#sorted;
    for (let child = start, at = start * 3; child < end; child++, at += 3) {
      const parent = sorted[at] >> 2;
      const direction = sorted[at] & 3;
      const old = Math.imul(parent, FACTS);
      const place = facts[old + PLACE];
      const move = ((place & 127) << 2) | direction;
      const from = movingCells[move];
      const tile = bytes[(Math.imul(parent, this.#chunksPerBoard) << 3) + from];
      const away = (place >> 10) + effects[((Math.imul(move, this.#cells) + tile) << 2) | 3];

      const fresh = Math.imul(child, FACTS);
      nextFacts[fresh + SCORE] = sorted[at + 1];
      nextFacts[fresh + KEY] = sorted[at + 2];
      nextFacts[fresh + PLACE] = (away << 10) | ((direction ^ 1) << 7) | from;
      nextFacts[fresh + ANCESTOR] = facts[old + ANCESTOR];
      nextFacts[fresh + RECENT_MOVES] = (facts[old + RECENT_MOVES] << 2) | direction;
      this.#copyWithSlide(parent, child, tile, from, place & 127);
      if (away === 0 && this.winner < 0) this.winner = child;
    }
  }

  #copyWithSlide(parent: number, child: number, tile: number, from: number, gap: number): void {
    const length = this.#chunksPerBoard;
    const source = this.#level.chunks;
    const { chunks, bytes } = this.#next;
    const old = Math.imul(parent, length);
    const fresh = Math.imul(child, length);
    for (let chunk = 0; chunk < length; chunk++) chunks[(fresh + chunk) | 0] = source[(old + chunk) | 0];
    bytes[(fresh << 3) + gap] = tile;
    bytes[(fresh << 3) + from] = 0;
    if (tile <= this.#pullingTiles) bytes[(fresh << 3) + this.#cells + tile - 1] = gap;
  }

  advance(count: number): void {
    [this.#level, this.#next] = [this.#next, this.#level];
    this.count = count;
    this.candidateCount = 0;
    const { facts } = this.#level;
    this.#rankOffset = RANK_OF_BEST - facts[SCORE];
    if (++this.depth % MOVES_PER_CHECKPOINT !== 0) return;

    const checkpoint = new Int32Array(this.count * 2);
    for (let board = 0; board < this.count; board++) {
      checkpoint[board * 2] = facts[board * FACTS + ANCESTOR];
      checkpoint[board * 2 + 1] = facts[board * FACTS + RECENT_MOVES];
      facts[board * FACTS + ANCESTOR] = board;
    }
    this.#checkpoints.push(checkpoint);
  }

  winningMoves(): Direction[] {
    const unpack = (moves: number, count: number): Direction[] =>
      Array.from({ length: count }, (_, index) => DIRECTIONS[(moves >> (2 * (count - 1 - index))) & 3]);
    const winner = this.#level.facts.subarray(this.winner * FACTS);
    const moves = unpack(winner[RECENT_MOVES], this.depth % MOVES_PER_CHECKPOINT);
    let ancestor = winner[ANCESTOR];
    for (const checkpoint of this.#checkpoints.toReversed()) {
      moves.unshift(...unpack(checkpoint[ancestor * 2 + 1], MOVES_PER_CHECKPOINT));
      ancestor = checkpoint[ancestor * 2];
    }
    return moves;
  }
}
