import { type Board, cellDistance, type Direction, DIRECTIONS, gapCell } from '../../puzzle/board.ts';
import { Candidates, RANK_COUNT } from './candidates.ts';
import type { MoveEffects } from './move-effects.ts';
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

/** Any number far from 0, which marks an empty slot among the keys seen. */
const START_KEY = 0x5bd1e995;
const NO_UNDO = 4;
const MOVES_PER_CHECKPOINT = 15;
/** A candidate's rank is its score less that of the best board of the level before, plus RANK_OF_BEST. */
const RANK_OF_BEST = 512;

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

/** The best boards at one depth of a search. To go deeper: propose, select among the candidates, adopt, advance. */
export class Beam {
  count = 1;
  depth = 0;
  readonly candidates: Candidates;
  /** The best board that has reached the goal, or -1. */
  winner = -1;

  readonly #columns: number;
  readonly #cells: number;
  readonly #pullingTiles: number;
  readonly #chunksPerBoard: number;
  readonly #effects: MoveEffects;
  #level: Level;
  #next: Level;
  readonly #checkpoints: Int32Array[] = [];
  #rankOffset = RANK_OF_BEST;

  constructor(board: Board, scoring: Scoring, effects: MoveEffects, width: number) {
    this.#columns = board.width;
    this.#cells = board.tiles.length;
    this.#pullingTiles = scoring.gapPull > 0 ? scoring.lastGoalTile : 0;
    this.#chunksPerBoard = Math.ceil((this.#cells + this.#pullingTiles) / 8);
    this.#effects = effects;
    this.#level = emptyLevel(width, this.#chunksPerBoard);
    this.#next = emptyLevel(width, this.#chunksPerBoard);
    this.candidates = new Candidates(width);

    const goalCells = Array.from({ length: scoring.lastGoalTile }, (_, home) =>
      board.tiles.indexOf(home + 1),
    );
    const away = goalCells.reduce((sum, cell, home) => sum + cellDistance(board, cell, home), 0);
    this.#level.bytes.set([...board.tiles, ...goalCells.slice(0, this.#pullingTiles)]);
    this.#level.facts.set([0, START_KEY, (away << 10) | (NO_UNDO << 7) | gapCell(board)]);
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
    const { entries, ranks } = this.candidates;
    const cells = this.#cells;
    const lastRank = RANK_COUNT - 1;
    let count = this.candidates.count;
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
        entries[at] = (parent << 2) | direction;
        entries[at + 1] = score;
        entries[at + 2] = facts[parent * FACTS + KEY] + effects[effect | 2];
        ranks[count++] = Math.min(Math.max(score + pull + this.#rankOffset, 0), lastRank);
      }
    }
    this.candidates.count = count;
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

  /** Makes the moves of the selected candidates between `start` and `end`. */
  adopt(start: number, end: number): void {
    const { facts, bytes } = this.#level;
    const { movingCells, effects } = this.#effects;
    const nextFacts = this.#next.facts;
    const { sorted } = this.candidates;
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
    this.candidates.count = 0;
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
