/** This file gives the legal readings of moves that have no board beside them: as scrambles, or as a solution. */
import { type Board, isSolved, sameBoard, type Size, sizeKey } from '../puzzle/board.ts';
import { joined, splitBefore } from './cells.ts';
import { badEntry, excerpt, type Findings, type Found, merge, withGapMoves } from './findings.ts';
import type { MoveLine, Section } from './move-lines.ts';
import { boardOf, evidentSize, type Moves, slidesIn, solveOn } from './moves.ts';
import type { Reading } from './reading.ts';

type Lines = readonly MoveLine[];

/** Up to this many lines, each is tried as the start of a solution that nothing parts from its scramble. */
const MOST_PAIR_LINES = 16;
/** Each try plays all the moves. This is several times a scramble and a solve of the largest board. */
const MOST_PAIR_MOVES = 50_000;

export const movesOf = (lines: Lines): Moves => joined(lines.map(({ moves }) => moves));

function playable(moves: Moves, size: Size | undefined, isSolution = false): Board | undefined {
  const made = size && boardOf(moves, size, isSolution);
  return made?.ok && !isSolved(made.value.board) ? made.value.board : undefined;
}

/** The boards that the moves solve, at the usual size and at their own. */
function solutionReadings({ lines, size, heading }: Section, currentSize: Size): Reading[] {
  const moves = movesOf(lines);
  const usual = size ?? currentSize;
  const own = size ? undefined : evidentSize(moves);
  const atUsual = playable(moves, usual, true);
  // Moves that keep to a corner or a strip of the current board are more likely its last stage.
  const isOther =
    own && sizeKey(own) !== sizeKey(usual) && (!atUsual || (own.width === own.height && own.width > 2));
  const other = isOther ? playable(moves, own, true) : undefined;
  const boards = heading ? [atUsual, other] : [other, atUsual];
  return boards.flatMap((board) => (board ? solveOn(board, moves) : []));
}

export function readSolution(section: Section, currentSize: Size): Findings {
  const found = solutionReadings(section, currentSize);
  if (found.length > 0) return { found, about: 'moves', preselects: true };
  const made = boardOf(movesOf(section.lines), section.size ?? currentSize, true);
  if (made.ok) return { found: [made.value] };
  return badEntry(excerpt(section.lines[0].text), made.fault);
}

/** The first lines as a scramble, and the others as its solution. Where nothing parts the two, every cut fits. */
export function readPair({ lines, size }: Section, currentSize: Size, cut?: number): Found[] {
  const apart = cut ?? lines.findIndex(({ isApart }, at) => at > 0 && isApart);
  const all = movesOf(lines);
  const isShort = lines.length > 1 && lines.length <= MOST_PAIR_LINES && slidesIn(all) <= MOST_PAIR_MOVES;
  // Lines that nothing parts are one scramble wherever that gives a board, even if the last would undo the first.
  const mayBeCut = isShort && !playable(all, size ?? currentSize);
  const anyLine = mayBeCut ? [...lines.keys()].slice(1) : [];
  const cuts = apart > 0 ? [apart] : anyLine;
  const own = size || cuts.length === 0 ? undefined : evidentSize(all);
  return cuts.flatMap((at) => {
    const scramble = movesOf(lines.slice(0, at));
    const usual = playable(scramble, size ?? currentSize);
    const board = usual ?? playable(scramble, own);
    const reading = board && solveOn(board, movesOf(lines.slice(at)));
    return reading?.solve ? { ...reading, scramble: usual && !size ? scramble : undefined } : [];
  });
}

/** Each way to group the lines into scrambles, the usual one first. `isOne` rules out cuts that nothing marks. */
function groupings(lines: Lines, isOne: boolean): Lines[][] {
  const longest = lines.reduce((most, { text }) => Math.max(most, text.length), 0);
  const marked = splitBefore(lines, (line) => line.isApart);
  // Wrapping leaves no room at the end of a line, so a scramble may end where there is some.
  const byRoom = splitBefore(lines, (line, at) => line.isApart || lines[at - 1].text.length + 3 < longest);
  const ways = isOne ? [marked, [lines]] : [marked, [lines], byRoom, lines.map((line) => [line])];
  return ways.filter((way, at) => ways.findIndex(({ length }) => length === way.length) === at);
}

/** Under a heading or a number, lines are plainly one scramble, as long as that is legal. */
export function readScrambles(section: Section, currentSize: Size, isOne: boolean): Findings {
  const { lines, size } = section;
  const read = (group: Lines): Findings => {
    const moves = movesOf(group);
    const made = boardOf(moves, size ?? currentSize);
    const label = excerpt(group[0].text);
    if (!made.ok) return badEntry(label, made.fault);
    const scramble = size ? undefined : moves;
    return { found: [{ ...made.value, scramble, label: group.length < lines.length ? label : undefined }] };
  };
  const ways = groupings(lines, isOne).map((way) => way.map(read));
  const isPlayable = ({ found }: Findings): boolean => found.some(({ board }) => !isSolved(board));
  const legal = ways.filter((way) => (way.length === 1 ? way[0].found.length > 0 : way.every(isPlayable)));
  const about = legal.length > 1 ? 'lines' : 'several';
  if (legal.length > 0) return { ...merge(legal.flat()), about, preselects: legal[0].length === 1 };
  if (isOne && lines.length > 1) return readScrambles(section, currentSize, false);
  // Lines that were only wrapped are seldom legal alone. If most are, the others are bad entries.
  const isList = (way: Findings[]): boolean =>
    way.length > 1 &&
    (way.map(withGapMoves).every(isPlayable) || way.filter(isPlayable).length > way.length / 2);
  const list = ways.findLast(isList) ?? (ways[0].slice(1).some(isPlayable) ? ways[0] : undefined);
  return list ? merge(list.map(withGapMoves)) : read(lines);
}

/** Moves with no heading and nothing beside them may as well be a solution. The scramble stays the usual reading. */
export function withSolutionReadings(scrambles: Findings, section: Section, currentSize: Size): Findings {
  const solutions = solutionReadings(section, currentSize);
  if (solutions.length === 0 || (scrambles.found.length > 1 && scrambles.about !== 'lines')) return scrambles;
  const moves = movesOf(section.lines);
  const atOwn = section.size || scrambles.found.length > 0 ? undefined : playable(moves, evidentSize(moves));
  const others = (atOwn ? [{ board: atOwn }] : scrambles.found).filter(
    ({ board }) => !isSolved(board) && !solutions.some((solution) => sameBoard(solution.board, board)),
  );
  const found = [...others, ...solutions];
  if (scrambles.about === 'lines') return { found, about: 'lines', preselects: scrambles.preselects };
  return { found, about: 'moves', preselects: true };
}
