import { areHome, columnOf, GAP, rowOf, type Size, solvedBoard } from '../../puzzle/board.ts';
import { type Area, halvingsOf, hasFewHome, SMALLEST_HALVED_SIDE, strangersIn } from '../../puzzle/halves.ts';
import type { Drill } from '../method/index.ts';
import type { Lines } from '../../solver/line-way.ts';
import { lineStagesOf } from './line-stages.ts';
import type { PlayedGame } from '../../solver/played/played-game.ts';
import type { Span } from '../../solver/played/shortcut.ts';

/** `fringe` is a row and a column done together. `sort` parts the tiles into halves, which the last four solve. */
export const STAGE_KINDS = ['rows', 'columns', 'fringe', 'sort', 'left', 'right', 'top', 'bottom'] as const;
export const STYLES = ['rows', 'columns', 'fringes', 'halves'] as const;
export type Style = (typeof STYLES)[number];

/** This names a stage. `top` and `left` count the lines that were finished before it. */
export interface StageName extends Lines {
  readonly kind: (typeof STAGE_KINDS)[number];
  /** These are its first and last line, from 1. A fringe has its row and its column here. */
  readonly first: number;
  readonly last: number;
}

/** The same stage has the same key in every game. */
export const stageKey = ({ kind, first, last }: StageName): string => `${kind} ${first} ${last}`;

/** A stage lasts until its tiles, and all those before them, were first home together. */
export interface Stage extends StageName, Span, Drill {}

/** A line that takes no more moves a tile than this, where six is the least on average, was prepared with the one before. */
const PREPARED_MOVES = 3;

/** This lists the tiles that a stage brings home. */
export function tilesOf(size: Size, { kind, first, last, top, left }: StageName): number[] {
  const rows = kind === 'fringe' ? first : ['rows', 'top', 'bottom'].includes(kind) ? last : 0;
  const columns = ['fringe', 'columns', 'left', 'right'].includes(kind) ? last : 0;
  return solvedBoard(size).tiles.filter((tile, cell) => {
    const row = rowOf(size, cell);
    const column = columnOf(size, cell);
    return tile !== GAP && row >= top && column >= left && (row < rows || column < columns);
  });
}

function inOrder({ boards }: PlayedGame, names: readonly StageName[], from = 0): Stage[] {
  const stages: Stage[] = [];
  for (const { kind, first, last, top, left } of names) {
    const name = { kind, first, last, top, left };
    const wanted = tilesOf(boards[0], name);
    const finished = stages.flatMap((stage) => stage.wanted);
    const all = [...finished, ...wanted];
    const begin = stages.at(-1)?.to ?? from;
    const to = boards.findIndex((board, at) => at >= begin && areHome(board, all));
    stages.push({ ...name, start: boards[begin], wanted, finished, from: begin, to });
  }
  return stages;
}

function byLines(game: PlayedGame): Stage[] {
  const lines = inOrder(game, lineStagesOf(game));
  const names: StageName[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index];
    const next = lines[index + 1];
    const isTogether =
      index + 2 < lines.length &&
      next.kind !== line.kind &&
      next.to - next.from <= Math.min(PREPARED_MOVES * next.wanted.length, line.to - line.from - 1);
    names.push(isTogether ? { ...line, kind: 'fringe', first: line.top + 1, last: line.left + 1 } : line);
    if (isTogether) index++;
  }
  return inOrder(game, names);
}

function nameOfHalf({ top, left, width, height }: Area, size: Size): StageName {
  return width < size.width
    ? { kind: left === 0 ? 'left' : 'right', first: left + 1, last: left + width, top, left }
    : { kind: top === 0 ? 'top' : 'bottom', first: top + 1, last: top + height, top, left };
}

/** A game was played by halves if one of them was sorted while few of its tiles were home. */
function byHalves(game: PlayedGame): Stage[] | undefined {
  const [start] = game.boards;
  const { width, height } = start;
  if (Math.min(width, height) < SMALLEST_HALVED_SIDE) return undefined;
  const [found] = halvingsOf({ top: 0, left: 0, width, height })
    .map((areas) => ({ areas, to: game.boards.findIndex((board) => strangersIn(areas[0], board) === 0) }))
    .filter(({ areas, to }) => to > 0 && hasFewHome(areas[0], game.boards[to]))
    .toSorted((a, b) => a.to - b.to);
  if (!found) return undefined;
  const { areas, to } = found;
  const halves = areas.map((area) => nameOfHalf(area, start));
  return [
    { ...halves[0], kind: 'sort', start, wanted: [], finished: [], from: 0, to },
    ...inOrder(game, halves, to),
  ];
}

/** This cuts a game as it was played. The stages cover it with no overlap. */
export function stagesOf(game: PlayedGame): Stage[] {
  return byHalves(game) ?? byLines(game);
}

export function styleOf(stages: readonly StageName[]): Style {
  if (stages[0].kind === 'sort') return 'halves';
  const isAll = (kind: Style): boolean => stages.every((stage) => stage.kind === kind);
  return isAll('rows') ? 'rows' : isAll('columns') ? 'columns' : 'fringes';
}
