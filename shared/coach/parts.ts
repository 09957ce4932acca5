import { areHome, type Board, columnOf, GAP, rowOf, type Size, solvedBoard } from '../puzzle/board.ts';
import type { Drill } from './drill.ts';
import type { Lines } from './line-way.ts';
import { phasesOf } from './phases.ts';
import type { PlayedGame } from './played-game.ts';
import type { Span } from './shortcut.ts';

/** `fringe` is a row and a column done together. `sort` parts the tiles into halves, which the last four solve. */
export const PART_KINDS = ['rows', 'columns', 'fringe', 'sort', 'left', 'right', 'top', 'bottom'] as const;
export const WAYS = ['rows', 'columns', 'fringes', 'halves'] as const;
export type Way = (typeof WAYS)[number];

/** Which part of the board. `top` and `left` count the lines that were finished before it. */
export interface PartName extends Lines {
  readonly kind: (typeof PART_KINDS)[number];
  /** Its first and last line, from 1. Of a fringe: its row and its column. */
  readonly first: number;
  readonly last: number;
}

/** The moves until a part's tiles, and all those before them, were first home together. */
export interface Part extends PartName, Span, Drill {}

/** A line that takes no more moves a tile than this, where six is the least on average, was prepared with the one before. */
const PREPARED_MOVES = 3;
const SMALLEST_HALVED_SIDE = 6;

/** The tiles that a part brings home. */
export function tilesOf(size: Size, { kind, first, last, top, left }: PartName): number[] {
  const rows = kind === 'fringe' ? first : ['rows', 'top', 'bottom'].includes(kind) ? last : 0;
  const columns = ['fringe', 'columns', 'left', 'right'].includes(kind) ? last : 0;
  return solvedBoard(size).tiles.filter((tile, cell) => {
    const [row, column] = [rowOf(size, cell), columnOf(size, cell)];
    return tile !== GAP && row >= top && column >= left && (row < rows || column < columns);
  });
}

function inOrder({ boards }: PlayedGame, names: readonly PartName[], from = 0): Part[] {
  const parts: Part[] = [];
  for (const { kind, first, last, top, left } of names) {
    const name = { kind, first, last, top, left };
    const [goal, finished] = [tilesOf(boards[0], name), parts.flatMap((part) => part.goal)];
    const [all, begin] = [[...finished, ...goal], parts.at(-1)?.to ?? from];
    const to = boards.findIndex((board, at) => at >= begin && areHome(board, all));
    parts.push({ ...name, start: boards[begin], goal, finished, from: begin, to });
  }
  return parts;
}

function byLines(game: PlayedGame): Part[] {
  const lines = inOrder(game, phasesOf(game));
  const names: PartName[] = [];
  for (let index = 0; index < lines.length; index++) {
    const [line, next] = [lines[index], lines[index + 1]];
    const isTogether =
      index + 2 < lines.length &&
      next.kind !== line.kind &&
      next.to - next.from <= Math.min(PREPARED_MOVES * next.goal.length, line.to - line.from - 1);
    names.push(isTogether ? { ...line, kind: 'fringe', first: line.top + 1, last: line.left + 1 } : line);
    if (isTogether) index++;
  }
  return inOrder(game, names);
}

/** Whether the cells of these tiles' homes hold no other tile. */
function isSorted({ tiles }: Board, half: readonly number[]): boolean {
  return half.every((tile) => tiles[tile - 1] === GAP || half.includes(tiles[tile - 1]));
}

/** The ways to cut a board in two. An odd side can be cut on either side of its middle line. */
function halvings({ width, height }: Size): [PartName, PartName][] {
  const cuts = (side: number): number[] => [...new Set([Math.ceil(side / 2), side >> 1])];
  const start = { first: 1, top: 0, left: 0 };
  return [
    ...cuts(width).map((cut): [PartName, PartName] => [
      { ...start, kind: 'left', last: cut },
      { kind: 'right', first: cut + 1, last: width, top: 0, left: cut },
    ]),
    ...cuts(height).map((cut): [PartName, PartName] => [
      { ...start, kind: 'top', last: cut },
      { kind: 'bottom', first: cut + 1, last: height, top: cut, left: 0 },
    ]),
  ];
}

/** Undefined unless a half was sorted while few of its tiles were home. Solving by lines sorts one too, but last. */
function byHalves(game: PlayedGame): Part[] | undefined {
  const [start] = game.boards;
  if (Math.min(start.width, start.height) < SMALLEST_HALVED_SIDE) return undefined;
  const [found] = halvings(start)
    .map((halves) => {
      const half = tilesOf(start, halves[0]);
      const to = game.boards.findIndex((board) => isSorted(board, half));
      const home = half.filter((tile) => areHome(game.boards[to], [tile]));
      return { halves, to, isSorting: to > 0 && home.length <= half.length / 4 };
    })
    .filter(({ isSorting }) => isSorting)
    .toSorted((a, b) => a.to - b.to);
  if (!found) return undefined;
  const { halves, to } = found;
  return [
    { ...halves[0], kind: 'sort', start, goal: [], finished: [], from: 0, to },
    ...inOrder(game, halves, to),
  ];
}

/** Cuts a game as it was played. The parts cover it with no overlap. */
export function partsOf(game: PlayedGame): Part[] {
  return byHalves(game) ?? byLines(game);
}

export function wayOf(parts: readonly PartName[]): Way {
  if (parts[0].kind === 'sort') return 'halves';
  const isAll = (kind: Way): boolean => parts.every((part) => part.kind === kind);
  return isAll('rows') ? 'rows' : isAll('columns') ? 'columns' : 'fringes';
}
