import { type Board, isSolved, OPPOSITE, sameBoard, type Size, sizeKey } from '../puzzle/board.ts';
import { failure, success } from '../result.ts';
import { checkBoard } from './check.ts';
import { findGrids } from './grids.ts';
import type { Reading, Verdict } from './reading.ts';
import { boardOf, findScrambles, type Move, parseMoves, type Scramble } from './scramble.ts';
import { evidentSize, solveOn } from './solve.ts';

/** A text with more lists of moves, or more boards, is a collection and not the record of a solve. */
const MOST_PARTS = 6;
/** Fewer letters beside a board may be someone's initials. */
const FEWEST_SURE_LETTERS = 6;
/** A solution may share a line: in a table's next column, after a board's last row, or after its heading. */
const BEFORE_MOVES = /\t|\/[\d ]{3,40}[,;|" ]{1,4}(?=[UDLR])|[\dUDLR][,;]? (?=[Ss]olution:)/g;

function movesOf({ text }: Scramble): Move[] {
  const moves = parseMoves(text);
  return moves.ok ? moves.value : [];
}

/** The board that moves make or solve, if there is one to play. */
function playable(moves: Move[], size: Size | undefined, inSolution: boolean): Board | undefined {
  const made = size && boardOf(moves, size, inSolution);
  return made?.ok && !isSolved(made.value.board) ? made.value.board : undefined;
}

/** Many solvers write the way that the gap moves. At most one of the two ways fits a board to its end. */
function tryOn(board: Board, { text }: Scramble): Reading {
  const moves = parseMoves(text);
  if (!moves.ok) return { board, flaw: moves.fault };
  const byTile = solveOn(board, moves.value);
  if (byTile.solve) return byTile;
  const turned = moves.value.map((move) => ({ ...move, direction: OPPOSITE[move.direction] }));
  const byGap = solveOn(board, turned);
  return byGap.solve?.leftOut === 0 ? byGap : byTile;
}

function solvedBy(board: Board, lists: readonly Scramble[]): Reading | undefined {
  return lists.map((list) => tryOn(board, list)).find(({ solve }) => solve);
}

/** Moves without a board. Of the legal readings, the one that `--board` takes comes first. */
function readAlone(list: Scramble, currentSize: Size): Verdict | undefined {
  const moves = movesOf(list);
  const usual = list.size ?? currentSize;
  const own = list.size ? undefined : evidentSize(moves);
  const [atUsual, atOwn] = [usual, own].map((size) => playable(moves, size, true));
  // Moves that keep to a corner or a strip of the current board are more likely its last stage.
  const isOther =
    own && sizeKey(own) !== sizeKey(usual) && (!atUsual || (own.width === own.height && own.width > 2));
  const other = isOther ? atOwn : undefined;
  const readings = (list.isSolution ? [atUsual, other] : [other, atUsual]).flatMap((board) =>
    board ? solveOn(board, moves) : [],
  );
  if (readings.length === 0) return undefined;

  const scrambled = playable(moves, usual, false) ?? playable(moves, own, false);
  if (scrambled && !list.isSolution && !readings.some(({ board }) => sameBoard(board, scrambled)))
    readings.unshift({ board: scrambled });
  return readings.length === 1
    ? success(readings[0])
    : failure({ kind: 'ambiguous', about: 'moves', candidates: readings });
}

/** A scramble and its solution. */
function readPair(lists: readonly Scramble[], currentSize: Size): Verdict | undefined {
  const first = lists.find(({ isSolution }) => !isSolution);
  const others = lists.filter((list) => list !== first);
  if (!first || others.some(({ isScramble }) => isScramble)) return undefined;
  const moves = movesOf(first);
  const own = first.size ?? evidentSize([...moves, ...movesOf(others[0])]);
  const board = playable(moves, first.size ?? currentSize, false) ?? playable(moves, own, false);
  if (!board) return undefined;
  const meant = others.find(({ isSolution }) => isSolution);
  const reading = solvedBy(board, others) ?? (meant && tryOn(board, meant));
  return reading && success(reading);
}

/** A board that is written out, and moves. Those that do not solve it may be a scramble, unless they are headed. */
function readBeside(board: Board, lists: readonly Scramble[]): Verdict | undefined {
  if (!checkBoard(board).ok) return undefined;
  const scrambles = lists.flatMap((list) =>
    list.isSolution ? [] : (playable(movesOf(list), list.size ?? board, false) ?? []),
  );
  const tries = lists.filter(({ isScramble }) => !isScramble);
  const meant = tries.find(
    ({ isSolution, text }) => isSolution || (scrambles.length === 0 && text.length >= FEWEST_SURE_LETTERS),
  );
  const reading = solvedBy(board, tries) ?? (meant && tryOn(board, meant));
  return reading && success(reading);
}

/** Adds the solution that a text may hold to the `verdict` on its board. */
export function withSolution(verdict: Verdict, bare: string, currentSize: Size): Verdict {
  const lines = bare.replace(BEFORE_MOVES, '$&\n');
  // Two lines that come back to the solved board are not one scramble, but a scramble and its solution.
  const isUndone = !verdict.ok && verdict.fault.kind === 'solved';
  const lists = findScrambles(isUndone ? lines.replaceAll('\n', '\n\n') : lines);
  if (lists.length === 0 || lists.length > MOST_PARTS) return verdict;
  const grids = findGrids(bare);
  if (grids.fault && grids.faultMatters) return verdict;
  const boards = grids.found.flat().filter((board) => !isSolved(board));
  if (boards.length === 0) {
    // A goal board names the size.
    const size = grids.found.at(0)?.[0] ?? currentSize;
    if (lists.length > 1) return readPair(lists, size) ?? verdict;
    return (lists[0].isScramble ? undefined : readAlone(lists[0], size)) ?? verdict;
  }
  if (boards.every((board) => sameBoard(board, boards[0]))) return readBeside(boards[0], lists) ?? verdict;

  if (verdict.ok || verdict.fault.kind !== 'ambiguous' || boards.length > MOST_PARTS) return verdict;
  const candidates = verdict.fault.candidates.map(
    (each) => (checkBoard(each.board).ok ? solvedBy(each.board, lists) : undefined) ?? each,
  );
  return failure({ ...verdict.fault, candidates });
}
