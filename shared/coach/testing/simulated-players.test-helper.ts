import type { Board, Direction } from '../../puzzle/board.ts';
import type { Random } from '../../random.ts';
import type { TestGame } from './study-games.test-helper.ts';

// Players with one habit each. They know the rules and a plain search, and nothing of the coach.

/** The cells of the gap and of the tiles being brought. */
interface Reached {
  readonly at: number[];
  readonly from?: Reached;
}

const pathTo = ({ at, from }: Reached): number[] => (from ? [...pathTo(from), at[0]] : []);

class Hands {
  readonly tiles: number[];
  readonly moves: Direction[] = [];
  readonly delays: number[] = [];
  readonly locked = new Set<number>();
  /** Waited before the next move. */
  thinkingMs = 0;

  constructor(
    readonly start: Board,
    readonly random: Random,
  ) {
    this.tiles = [...start.tiles];
  }

  beside(cell: number): number[] {
    const { width } = this.start;
    const across = [cell - 1, cell + 1].filter((to) => Math.floor(to / width) === Math.floor(cell / width));
    return [cell - width, cell + width, ...across].filter((to) => to in this.tiles && !this.locked.has(to));
  }

  slideFrom(cell: number): void {
    const gap = this.tiles.indexOf(0);
    [this.tiles[gap], this.tiles[cell]] = [this.tiles[cell], 0];
    this.moves.push(cell === gap + 1 ? 'L' : cell === gap - 1 ? 'R' : cell > gap ? 'U' : 'D');
    this.delays.push(this.thinkingMs + 150 + this.random(200));
    this.thinkingMs = 0;
  }

  /** Takes tiles to cells, their homes unless given, by a shortest way. Now and then a finger slips. */
  bring(tiles: number[], cells = tiles.map((tile) => tile - 1)): void {
    const queue: Reached[] = [{ at: [0, ...tiles].map((tile) => this.tiles.indexOf(tile)) }];
    const beside = this.tiles.map((_, cell) => this.beside(cell));
    const keyOf = (at: number[]): number => at.reduce((key, cell) => key * this.tiles.length + cell, 0);
    const seen = new Set<number>();
    for (const reached of queue) {
      const { at } = reached;
      if (cells.every((cell, index) => at[index + 1] === cell)) {
        const path = pathTo(reached);
        for (const [index, cell] of path.entries()) {
          if (index > 0 && index < path.length - 1 && this.random(100) === 0)
            this.#slip(path[index - 1], path[index - 2]);
          this.slideFrom(cell);
        }
        return;
      }
      for (const to of beside[at[0]]) {
        const next = at.map((cell, index) => (index === 0 ? to : cell === to ? at[0] : cell));
        if (seen.size < seen.add(keyOf(next)).size) queue.push({ at: next, from: reached });
      }
    }
    throw new Error(`${tiles.join()} cannot be brought`);
  }

  /** One move back, and forth again. */
  #slip(gap: number, before: number | undefined): void {
    if (before !== undefined) for (const cell of [before, gap]) this.slideFrom(cell);
  }

  /** Brings tiles home for good. */
  place(...tiles: number[]): void {
    this.bring(tiles);
    for (const tile of tiles) this.locked.add(tile - 1);
  }

  /** The last two go in together. */
  line(tiles: number[]): void {
    for (const tile of tiles.slice(0, -2)) this.place(tile);
    this.place(...tiles.slice(-2));
  }

  /** The first goes home alone, and the second is fetched to the door of its home. Only then does the search help. */
  trap(first: number, second: number, door: number): void {
    this.place(first);
    if (this.tiles[second - 1] !== second && this.tiles[door] !== second) {
      if (this.tiles[second - 1] === 0) this.slideFrom(door);
      this.locked.add(second - 1);
      this.bring([second], [door]);
      this.locked.delete(second - 1);
    }
    this.locked.delete(first - 1);
    this.place(first, second);
  }

  /** Takes each tile of a half across the line, nearest first, to the furthest cell that holds a stranger. */
  sortLeft(columns: number): void {
    const { width } = this.start;
    const cells = [...this.tiles.keys()].filter((cell) => cell % width < columns);
    const isOwn = (tile: number): boolean => tile > 0 && (tile - 1) % width < columns;
    for (let column = 0; column < columns; column++) {
      const line = cells.filter((cell) => cell % width === column);
      const fill = (targets: number[]): void => {
        const away = (tile: number): number => {
          const cell = this.tiles.indexOf(tile);
          const [to] = targets;
          return (
            Math.abs((cell % width) - column) + Math.abs(Math.floor(cell / width) - Math.floor(to / width))
          );
        };
        const free = this.tiles.filter((tile, cell) => isOwn(tile) && !this.locked.has(cell));
        this.bring(free.sort((a, b) => away(a) - away(b)).slice(0, targets.length), targets);
        for (const cell of targets) this.locked.add(cell);
      };
      for (const cell of line.slice(0, -2)) fill([cell]);
      fill(line.slice(-2));
    }
    this.locked.clear();
  }
}

interface Habits {
  readonly single?: (hands: Hands, tile: number) => unknown;
  readonly pair?: (hands: Hands, first: number, second: number) => unknown;
  readonly column?: (hands: Hands, first: number, second: number) => unknown;
  readonly lastThree?: (hands: Hands) => unknown;
}

function byRows({ single, pair, column, lastThree }: Habits): (hands: Hands) => void {
  return (hands) => {
    for (const first of [1, 5]) {
      for (const tile of [first, first + 1]) {
        single?.(hands, tile);
        hands.place(tile);
      }
      pair?.(hands, first + 2, first + 3);
      hands.place(first + 2, first + 3);
    }
    for (const top of [9, 10]) {
      column?.(hands, top, top + 4);
      hands.place(top, top + 4);
    }
    lastThree?.(hands);
    hands.place(11, 12, 15);
  };
}

const STYLES = {
  steady: byRows({}),
  /** Pushes each single tile astray before it goes home. */
  clumsy: byRows({
    single: (hands, tile) => hands.tiles[tile - 1] !== tile && hands.bring([tile], [9 + hands.random(3)]),
  }),
  /** Is clumsy, traps every corner, and takes each pair's first tile astray too. */
  wasteful: byRows({
    single: (hands, tile) => hands.bring([tile], [13 + hands.random(3)]),
    pair(hands, first, second) {
      hands.bring([first], [12]);
      hands.trap(first, second, second + 3);
    },
    column: (hands, first, second) => hands.trap(first, second, second),
  }),
  trapping: byRows({ pair: (hands, first, second) => hands.trap(first, second, second + 3) }),
  badColumns: byRows({ column: (hands, first, second) => hands.trap(first, second, second) }),
  longTurn: byRows({
    lastThree(hands) {
      const isDone = (tiles: number[]): boolean => [11, 12, 15].every((tile) => tiles[tile - 1] === tile);
      const turn = (ring: number[]): number[] => {
        const tiles = [...hands.tiles];
        const path = [] as number[];
        for (let gap = tiles.indexOf(0); !isDone(tiles); gap = path.at(-1)!) {
          path.push(ring[(ring.indexOf(gap) + 1) % 4]);
          [tiles[gap], tiles[path.at(-1)!]] = [tiles[path.at(-1)!], 0];
        }
        return path;
      };
      const [, longer] = [turn([10, 11, 15, 14]), turn([14, 15, 11, 10])].sort((a, b) => a.length - b.length);
      for (const cell of longer) hands.slideFrom(cell);
    },
  }),
  /** Looks for each single tile of the second row. */
  pausing: byRows({ single: (hands, tile) => (hands.thinkingMs = tile > 4 ? 2000 + hands.random(3000) : 0) }),
  fringe(hands: Hands): void {
    for (const line of [
      [1, 2, 3, 4],
      [5, 9, 13],
      [6, 7, 8],
      [10, 14],
    ])
      hands.line(line);
    hands.place(11, 12, 15);
  },
  /** On 6×6. */
  grids(hands: Hands): void {
    hands.sortLeft(3);
    for (const first of [1, 2, 3]) hands.line([0, 6, 12, 18, 24, 30].map((down) => first + down));
    for (const first of [4, 10, 16, 22]) hands.line([first, first + 1, first + 2]);
    hands.place(28, 34);
    hands.place(29, 30, 35);
  },
};

export type Style = keyof typeof STYLES;

export function simulate(style: Style, start: Board, random: Random): TestGame {
  const hands = new Hands(start, random);
  STYLES[style](hands);
  return { start, moves: hands.moves, delays: hands.delays.with(0, 0) };
}
