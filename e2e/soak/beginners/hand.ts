// The board of a simulated beginner. It shares no code with the game or the coach, so that it can judge them.

/** Gives a whole number from 0 up to, but not including, `bound`. */
type Dice = (bound: number) => number;

/** A square board under a beginner's hand. Tile 0 is the gap, and a move names the cell that the gap goes to. */
export class Hand {
  readonly tiles: number[];
  /** These are the cells of finished work, which the beginner leaves alone. */
  readonly kept = new Set<number>();
  /** The board after each move, with the start first. */
  readonly boards: number[][];
  readonly side: number;
  readonly dice: Dice;
  /** So many moves in a hundred go the wrong way. */
  readonly slips: number;

  constructor(side: number, start: readonly number[], dice: Dice, slips: number) {
    this.side = side;
    this.dice = dice;
    this.slips = slips;
    this.tiles = [...start];
    this.boards = [[...start]];
  }

  get gap(): number {
    return this.tiles.indexOf(0);
  }

  isHome(tile: number): boolean {
    return this.tiles[tile - 1] === tile;
  }

  beside(cell: number): number[] {
    const { side } = this;
    const cells = [cell - side, cell + side];
    if (cell % side > 0) cells.push(cell - 1);
    if (cell % side < side - 1) cells.push(cell + 1);
    return cells.filter((each) => each >= 0 && each < side * side && !this.kept.has(each));
  }

  move(cell: number): void {
    this.tiles[this.gap] = this.tiles[cell];
    this.tiles[cell] = 0;
    this.boards.push([...this.tiles]);
  }

  /** Moves without a plan, though not straight back if there is another way. */
  stray(count: number): void {
    for (let made = 0; made < count; made++) {
      const last = this.boards.at(-2)?.indexOf(0);
      const onward = this.beside(this.gap).filter((cell) => cell !== last);
      const cells = onward.length > 0 ? onward : this.beside(this.gap);
      this.move(cells[this.dice(cells.length)]);
    }
  }

  /** Takes tiles to cells, and slips now and then. It gives up where the kept cells leave no way. */
  bring(tiles: readonly number[], cells: readonly number[]): void {
    let way = this.#way(tiles, cells);
    while (way.length > 0) {
      if (this.dice(100) < this.slips) {
        this.stray(1);
        way = this.#way(tiles, cells);
      } else this.move(way.shift()!);
    }
  }

  /** A breadth-first search over the places of the gap and of these tiles alone. */
  #way(tiles: readonly number[], cells: readonly number[]): number[] {
    const queue = [
      { gap: this.gap, places: tiles.map((tile) => this.tiles.indexOf(tile)), way: [] as number[] },
    ];
    const seen = new Set<number>();
    for (const { gap, places, way } of queue) {
      if (places.every((place, index) => place === cells[index])) return way;
      for (const next of this.beside(gap)) {
        const moved = places.map((place) => (place === next ? gap : place));
        const key = moved.reduce((sum, place) => sum * this.tiles.length + place, next);
        if (!seen.has(key)) queue.push({ gap: next, places: moved, way: [...way, next] });
        seen.add(key);
      }
    }
    return [];
  }
}
