// How the simulated beginners play. Some solve steadily, and others get as far as one difficulty and stay there.
import type { Hand } from './hand.ts';

/** Where a beginner got stuck: after how many moves, and on what. */
interface Trouble {
  readonly after: number;
  readonly needs: 'roundTheGap' | 'corner' | 'lastRows';
}

export type Habit = (hand: Hand) => Trouble | undefined;

/** A beginner who is stuck goes on for so many moves. */
const STRUGGLE = 60;

const homesOf = (tiles: readonly number[]): number[] => tiles.map((tile) => tile - 1);
const movesOf = (hand: Hand): number => hand.boards.length - 1;

function place(hand: Hand, ...tiles: number[]): void {
  hand.bring(tiles, homesOf(tiles));
  for (const cell of homesOf(tiles)) hand.kept.add(cell);
}

function line(first: number, length: number, step: number): number[] {
  return Array.from({ length }, (_, index) => first + index * step);
}

/** Ends a line as the books teach: the last but one is parked in the corner, the last joins it, and both turn in. */
function parkAndTurn(hand: Hand, first: number, last: number, inward: number): void {
  if (!hand.isHome(first) || !hand.isHome(last)) {
    hand.bring([first], [last - 1]);
    hand.bring([first, last], [last - 1, last - 1 + inward]);
  }
  place(hand, first, last);
}

/** Ends a line as the self-taught do: each tile goes as far as it can, and then a trick lets the last one in. */
function oneByOne(hand: Hand, first: number, last: number, inward: number): void {
  hand.bring([first], [first - 1]);
  if (!hand.isHome(last)) hand.bring([first, last], [first - 1, last - 1 + inward]);
  place(hand, first, last);
}

type Ending = typeof parkAndTurn;

function solveLine(hand: Hand, tiles: readonly number[], inward: number, end: Ending): void {
  for (const tile of tiles.slice(0, -2)) place(hand, tile);
  end(hand, tiles.at(-2)!, tiles.at(-1)!, inward);
}

function upperRows(hand: Hand, end: Ending): void {
  const { side } = hand;
  for (let row = 0; row < side - 2; row++) solveLine(hand, line(row * side + 1, side, 1), side, end);
}

function lastThree(hand: Hand): undefined {
  const last = hand.side ** 2 - 1;
  place(hand, last - hand.side, last - hand.side + 1, last);
}

function byRows(end: Ending): Habit {
  return (hand) => {
    const { side } = hand;
    upperRows(hand, end);
    for (const top of line(side * (side - 2) + 1, side - 2, 1)) parkAndTurn(hand, top, top + side, 1);
    return lastThree(hand);
  };
}

const byFringes: Habit = (hand) => {
  const { side } = hand;
  for (let done = 0; done < side - 2; done++) {
    const corner = done * side + done + 1;
    solveLine(hand, line(corner, side - done, 1), side, parkAndTurn);
    solveLine(hand, line(corner + side, side - done - 1, side), 1, parkAndTurn);
  }
  return lastThree(hand);
};

/** Repeats an attempt that cannot work. A beginner who gets through by luck was not stuck. */
function struggle(
  hand: Hand,
  needs: Trouble['needs'],
  wanted: number[],
  attempt: () => void,
): Trouble | undefined {
  const after = movesOf(hand);
  while (movesOf(hand) < after + STRUGGLE) attempt();
  const isLucky = hand.boards.slice(after).some((tiles) => wanted.every((tile) => tiles[tile - 1] === tile));
  return isLucky ? undefined : { after, needs };
}

const wanders: Habit = (hand) => {
  const placed = hand.dice(hand.side - 2);
  for (const tile of line(1, placed, 1)) place(hand, tile);
  return struggle(hand, 'roundTheGap', [placed + 1], () => hand.stray(1));
};

/** Puts all of the first row home but its last tile. Then either of the last two pushes the other out. */
const fightsTheCorner: Habit = (hand) => {
  const { side } = hand;
  for (const tile of line(1, side - 2, 1)) place(hand, tile);
  hand.bring([side - 1], [side - 2]);
  return struggle(hand, 'corner', [side - 1, side], () => {
    hand.bring([side - 1, side], [side - 2, 2 * side - 1]);
    hand.stray(1 + hand.dice(8));
    if (hand.dice(2) === 0) hand.bring([side], [side - 1]);
    hand.bring([side - 1], [side - 2]);
  });
};

/** Takes the last but one row for a row like the others. */
const fightsTheLastRows: Habit = (hand) => {
  const { side } = hand;
  upperRows(hand, oneByOne);
  const first = side * (side - 2) + 1;
  hand.bring([first, first + 1], [first - 1, first]);
  return struggle(hand, 'lastRows', [first, first + side], () => {
    hand.bring([first, first + 1], [first - 1, first]);
    hand.stray(2 + hand.dice(10));
  });
};

export const STEADY: Readonly<Record<string, Habit>> = {
  'rows, by the book': byRows(parkAndTurn),
  'rows, tile by tile': byRows(oneByOne),
  fringes: byFringes,
};

export const STUCK: Readonly<Record<string, Habit>> = {
  wanders,
  'fights the corner': fightsTheCorner,
  'fights the last rows': fightsTheLastRows,
};
