/** This file reads one entry of a list, or a whole text that is no list: its boards, and the moves beside them. */
import { type Board, isSolved, type Size } from '../puzzle/board.ts';
import { badEntry, excerpt, type Findings, type Found, merge } from './findings.ts';
import { findGrids } from './grids.ts';
import { findSections, INITIALS, type Section, withoutDoubts } from './move-lines.ts';
import { solveOn } from './moves.ts';
import { movesOf, readPair, readScrambles, readSolution, withSolutionReadings } from './sections.ts';

/** `--board` and a list take bare moves for a scramble. Only a text in Open Board may mean them as a solution. */
export type Source = 'argument' | 'list' | 'title' | 'text';

/** A solution is tried on this many of the boards that are written out, starting at the last one solved. */
const BOARDS_TRIED = 6;
const SEED = /\b\d{1,3}x\d{1,3} ?#\w{1,30}/i;

/** A text can hold thousands of boards, and this key is far cheaper than their written form. */
const keyOf = ({ width, tiles }: Board): string => String.fromCharCode(width, ...tiles);

/** Each board stays once, in the reading that has its solve, if there is one. */
function distinct(found: readonly Found[]): Found[] {
  const byBoard = new Map<string, Found>();
  for (const each of found) {
    const key = keyOf(each.board);
    if (!byBoard.has(key) || (each.solve && !byBoard.get(key)?.solve)) byBoard.set(key, each);
  }
  return [...byBoard.values()];
}

/** Reads moves that solve no written board. `solution` is the section under them, if it is headed so. */
function readSection(section: Section, solution: Section | undefined, size: Size, source: Source): Findings {
  if (section.heading === 'solution') return readSolution(section, size);
  const lines = [...section.lines, ...(solution?.lines ?? [])];
  const pairs = readPair({ ...section, lines }, size, solution && section.lines.length);
  if (pairs.length > 0) return { found: pairs };
  const scrambles = readScrambles(section, size, source === 'list' || section.heading === 'scramble');
  const last = scrambles.found.at(-1);
  if (!solution || !last) return scrambles;
  const tried = { ...last, ...solveOn(last.board, movesOf(solution.lines)) };
  return { ...scrambles, found: scrambles.found.with(-1, tried) };
}

/** The written boards with their solves, and what the other moves give. */
function readMoves(sections: Section[], beside: Findings, size: Size, source: Source): Findings {
  const written = [...beside.found];
  const results: Findings[] = [];
  let first = 0;
  for (let at = 0; at < sections.length; at++) {
    const { heading, lines } = sections[at];
    const moves = movesOf(lines);
    const boards = heading === 'scramble' ? [] : written.slice(first, first + BOARDS_TRIED);
    const tries = boards.map(({ board }) => solveOn(board, moves));
    const solved = tries.findIndex(({ solve }) => solve);
    if (solved >= 0) {
      first += solved;
      if (!written[first].solve) written[first] = tries[solved];
      continue;
    }
    const mayBeInitials = !heading && lines.length < 3 && lines.every(({ text }) => INITIALS.test(text));
    if (mayBeInitials && (boards.length > 0 || source === 'title')) continue;

    const hasSolution =
      written.length === 0 && heading !== 'solution' && sections[at + 1]?.heading === 'solution';
    const result = readSection(sections[at], hasSolution ? sections[++at] : undefined, size, source);
    // Moves that are no scramble are the failed solution of the first board that lacks one.
    const owner = boards.findIndex(({ solve }) => !solve);
    const isBare = source === 'text' && !heading && sections.length === 1 && written.length === 0;
    if (owner >= 0 && (heading || result.found.length === 0)) written[first + owner] = tries[owner];
    else if (isBare && !result.found.at(0)?.solve)
      results.push(withSolutionReadings(result, sections[0], size));
    else results.push(result);
  }
  return merge([{ ...beside, found: written }, ...results]);
}

/** What may be a remark is read as moves first. Where leaving it out gives another board, the two are a choice. */
function readBothWays(sections: Section[], read: (sections: Section[]) => Findings): Findings {
  const usual = read(sections);
  const doubtful = sections.flatMap(({ lines }) => lines.filter(({ text, sureText }) => text !== sureText));
  // Moves do not lead back to the solved board by chance.
  const [first] = usual.found;
  const isProven =
    usual.found.length === 1 && (isSolved(first.board) || (first.solve && sections.length > 1));
  if (doubtful.length === 0 || isProven) return usual;
  const other = read(withoutDoubts(sections, false));
  // One letter that cannot be played was a name or a pointer. More may be a scramble with a slip, which is shown.
  const areLetters = doubtful.every(({ text, sureText }) => text.replace(sureText, '').trim().length === 1);
  const base = areLetters && usual.found.length === 0 && other.found.length > 0 ? other : usual;
  const found = distinct([...usual.found, ...other.found, ...read(withoutDoubts(sections, true)).found]);
  if (base.found.length > 1 || found.length === base.found.length) return { ...base, found };
  return { ...base, found, about: 'moves', preselects: true };
}

export function readEntry(text: string, currentSize: Size, source: Source): Findings {
  const grids = findGrids(text);
  const all = distinct(grids.found.flat().map((board) => ({ board })));
  // A puzzle often comes with its goal, which also names the size.
  const written = all.filter(({ board }) => !isSolved(board));
  const sections = grids.badEntries.length > 0 && written.length === 0 ? [] : findSections(text);
  if (sections.length === 2 && sections[0].heading === 'solution' && sections[1].heading === 'scramble')
    sections.reverse();
  const about = grids.found.length === 1 && written.length > 1 ? 'shape' : 'several';
  const beside: Findings = { found: written, badEntries: grids.badEntries, about };
  const size = all.at(0)?.board ?? currentSize;
  const findings = readBothWays(sections, (some) => readMoves(some, beside, size, source));
  const found = distinct(findings.found);
  const playable = found.filter(({ board }) => !isSolved(board));
  if (found.length > 0 || findings.badEntries?.length)
    return { ...findings, found: playable.length > 0 ? playable : found.slice(0, 1) };
  if (all.length > 0) return { found: all.slice(0, 1) };
  const seed = SEED.exec(text)?.[0];
  const fault = seed ? ({ kind: 'seed', seed } as const) : (grids.nearestFault ?? { kind: 'no-board' });
  return { ...badEntry(excerpt(text.trim()), fault), isEmpty: true };
}
