import { type Direction, DIRECTIONS, type Size } from '../../puzzle/board.ts';
import { EDGE, movingCells } from '../grid.ts';
import type { Search } from '../search.ts';

// A repeat is a run of moves with the same effect as a shorter run, or as an equally long one that comes
// earlier in the alphabet. A search that skips them all still finds a shortest solution (Taylor and Korf, 1993).

/** A run of up to 12 moves as one number: a leading 1, two bits a move, then four for the gap's first cell. */
type Run = number;

const SKIP = -1;
/** The filter ends with a start state for each gap and each move that might be barred there. */
const BARRED_STARTS = 16 * 4;

function emptyRun(gap: number): Run {
  return 16 | gap;
}

function lengthOf(run: Run): number {
  return (27 - Math.clz32(run)) >> 1;
}

function extended(run: Run, direction: number): Run {
  return ((run >> 4) << 6) | (direction << 4) | (run & 15);
}

function withoutLast(run: Run): Run {
  return ((run >> 6) << 4) | (run & 15);
}

function withoutFirst(run: Run, moving: Int8Array): Run {
  const lead = 2 + 2 * lengthOf(run);
  const gap = moving[(run & 15) * 4 + ((run >> lead) & 3)];
  return (1 << lead) | (run & ((1 << lead) - 16)) | gap;
}

/** A queue of distinct boards, each packed at four bits a cell, with the run that first reached it. */
class BoardQueue {
  length = 0;
  readonly halves: Int32Array;
  readonly runs: Int32Array;
  readonly gaps: Int8Array;
  /** An open-addressed hash table of places in the queue, plus 1. */
  readonly #places: Int32Array;

  constructor(capacity: number) {
    this.halves = new Int32Array(capacity * 2);
    this.runs = new Int32Array(capacity);
    this.gaps = new Int8Array(capacity);
    this.#places = new Int32Array(capacity * 2);
  }

  /** Begins again, from the board on which every cell, the gap too, holds its own number. */
  restart(gap: number): void {
    this.#places.fill(0);
    this.halves.set([0x76543210, 0xfedcba98]);
    this.length = 0;
    this.#admit(emptyRun(gap), gap);
  }

  /** Adds the board at `place` with the tile in `from` slid into its gap. False when that board is known. */
  addSlide(place: number, from: number, run: Run): boolean {
    const { halves, length } = this;
    const gap = this.gaps[place];
    const change = ((halves[place * 2 + (from >> 3)] >> (from * 4)) & 15) ^ (run & 15);
    halves[length * 2] = halves[place * 2];
    halves[length * 2 + 1] = halves[place * 2 + 1];
    halves[length * 2 + (from >> 3)] ^= change << (from * 4);
    halves[length * 2 + (gap >> 3)] ^= change << (gap * 4);
    return this.#admit(run, from);
  }

  #admit(run: Run, gap: number): boolean {
    const low = this.halves[this.length * 2];
    const high = this.halves[this.length * 2 + 1];
    const last = this.#places.length - 1;
    let slot = Math.imul(low ^ Math.imul(high, 0x2c1b3c6d), 0x297a2d39) >>> Math.clz32(last);
    for (; this.#places[slot] !== 0; slot = (slot + 1) & last) {
      const place = this.#places[slot] - 1;
      if (this.halves[place * 2] === low && this.halves[place * 2 + 1] === high) return false;
    }
    this.runs[this.length] = run;
    this.gaps[this.length] = gap;
    this.#places[slot] = ++this.length;
    return true;
  }
}

/** Finds the repeats from one cell, breadth first, leaving out those that merely undo a move. */
function addRepeatsFrom(
  gap: number,
  moving: Int8Array,
  longest: number,
  queue: BoardQueue,
  repeats: Set<Run>,
): void {
  queue.restart(gap);
  for (let place = 0; place < queue.length && lengthOf(queue.runs[place]) < longest; place++) {
    const run = queue.runs[place];
    for (let direction = 0; direction < 4; direction++) {
      const from = moving[queue.gaps[place] * 4 + direction];
      const undoes = place > 0 && ((run >> 4) & 3) === (direction ^ 1);
      if (from === EDGE || (undoes && lengthOf(run) > 1)) continue;
      if (!queue.addSlide(place, from, extended(run, direction))) repeats.add(extended(run, direction));
    }
  }
}

/**
 * An automaton that spots repeats of up to `longest` moves. A state stands for the longest tail of the path
 * that could begin one, and is `number << 4 | gap`.
 * At `number * 4 + direction` is the next state, or SKIP for a repeat or a move off the board.
 */
export function* buildRepeatFilter(size: Size, longest: number): Search<Int32Array> {
  const moving = movingCells(size);
  const queue = new BoardQueue(16 << longest);
  const repeats = new Set<Run>();
  const states = new Map<Run, number>();
  for (let gap = 0; gap < size.width * size.height; gap++) {
    addRepeatsFrom(gap, moving, longest, queue, repeats);
    states.set(emptyRun(gap), states.size);
    yield { activity: 'tables' };
  }
  for (const repeat of repeats) {
    // A repeat that ends in a shorter one needs no states of its own.
    if (repeats.has(withoutFirst(repeat, moving))) continue;
    for (let run = withoutLast(repeat); !states.has(run); run = withoutLast(run))
      states.set(run, states.size);
  }

  const stateAfter = (run: Run, gap: number): number => {
    for (let tail = run; !repeats.has(tail); tail = withoutFirst(tail, moving)) {
      const number = states.get(tail);
      if (number !== undefined) return (number << 4) | gap;
    }
    return SKIP;
  };
  const filter = new Int32Array((states.size + BARRED_STARTS) * 4);
  for (const [run, number] of states) {
    let rest = run;
    while (lengthOf(rest) > 0) rest = withoutFirst(rest, moving);
    for (let direction = 0; direction < 4; direction++) {
      const from = moving[(rest & 15) * 4 + direction];
      filter[number * 4 + direction] = from === EDGE ? SKIP : stateAfter(extended(run, direction), from);
    }
    if (number % 1024 === 1023) yield { activity: 'tables' };
  }
  for (let move = 0; move < moving.length; move++) {
    const row = (states.size + move) * 4;
    filter.copyWithin(row, move & ~3, (move & ~3) + 4);
    filter[row + (move & 3)] = SKIP;
  }
  return filter;
}

export function startState(filter: Int32Array, gap: number, barred?: Direction): number {
  const number = barred ? filter.length / 4 - BARRED_STARTS + gap * 4 + DIRECTIONS.indexOf(barred) : gap;
  return (number << 4) | gap;
}
