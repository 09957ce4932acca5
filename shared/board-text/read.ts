import type { Challenge } from '../challenge/challenge.ts';
import { findChallenges } from '../challenge/code.ts';
import { type Board, isSolved, sameBoard, type Size } from '../puzzle/board.ts';
import { failure, success } from '../result.ts';
import { checkBoard } from './check.ts';
import { findGrids } from './grids.ts';
import { type Entry, splitList } from './lists.ts';
import { plainCharacters, withoutMarkup } from './normalise.ts';
import type { Reading, Verdict } from './reading.ts';
import { scrambledBoards } from './scramble.ts';

export const MAX_TEXT_LENGTH = 100_000;
const SEED = /\b\d{1,3}x\d{1,3} ?#\w{1,30}/i;

function distinct(boards: readonly Board[]): Board[] {
  // A text can hold thousands of boards, and this key is far cheaper than their written form.
  const key = ({ width, tiles }: Board): string => String.fromCharCode(width, ...tiles);
  return [...new Map(boards.map((board) => [key(board), board])).values()];
}

const ask = (about: 'shape' | 'several', candidates: readonly Reading[]): Verdict =>
  failure({ kind: 'ambiguous', about, candidates });

const isPartOf = (part: Board, whole: Board): boolean =>
  `,${whole.tiles.join()},`.includes(`,${part.tiles.join()},`);

/** A mail may show its challenge's board as well, and wrapping may leave a smaller board's worth of it on a line. */
function challengeReading(challenges: readonly Challenge[], written: readonly Board[]): Verdict {
  const others = written.filter((board) => !challenges.some((challenge) => isPartOf(board, challenge.board)));
  const readings = [
    ...challenges.map((challenge) => ({ board: challenge.board, challenge })),
    ...others.map((board) => ({ board })),
  ];
  return readings.length === 1 ? success(readings[0]) : ask('several', readings);
}

function readPlain(plain: string, currentSize: Size): Verdict {
  const bare = withoutMarkup(plain);
  const grids = findGrids(bare);
  const written = distinct(grids.found.flat());
  if (grids.fault && grids.faultMatters) return failure(grids.fault);

  const scrambles = scrambledBoards(bare, currentSize, written.at(0));
  const badScramble = scrambles.find((result) => !result.ok);
  if (badScramble && written.length === 0) {
    const offered = scrambles.flatMap(candidatesOf);
    return offered.length > 1 && offered.length === scrambles.length ? ask('several', offered) : badScramble;
  }

  const all = distinct([...written, ...scrambles.flatMap((result) => (result.ok ? result.value.board : []))]);
  // A puzzle often comes with its goal.
  const boards = all.every(isSolved) ? all.slice(0, 1) : all.filter((board) => !isSolved(board));
  const isOneList = grids.found.length === 1 && all.length === written.length;
  const readings = boards.map((board) => ({ board }));
  if (boards.length > 1) return ask(isOneList ? 'shape' : 'several', readings);
  if (boards.length === 1) return checkBoard(boards[0]);

  const seed = SEED.exec(plain)?.[0];
  return failure(seed ? { kind: 'seed', seed } : (grids.fault ?? { kind: 'no-board' }));
}

/** The boards that a verdict puts up for choice. An unsolvable one is explained once it is chosen. */
function candidatesOf(verdict: Verdict): readonly Reading[] {
  if (verdict.ok) return [verdict.value];
  if (verdict.fault.kind === 'unsolvable') return [{ board: verdict.fault.board }];
  if (verdict.fault.kind === 'illegal-move' && verdict.fault.offer) return [{ board: verdict.fault.offer }];
  return verdict.fault.kind === 'ambiguous' ? verdict.fault.candidates : [];
}

function readList(entries: readonly Entry[], rest: string, currentSize: Size): Verdict {
  const verdicts = entries.map(({ text, size }) => readPlain(text, size ?? currentSize));
  const listed = verdicts.flatMap((verdict, at) =>
    candidatesOf(verdict).map(({ board }) => ({ board, label: entries[at].label })),
  );
  const others = candidatesOf(readPlain(rest, currentSize)).filter(
    (other) => !listed.some(({ board }) => sameBoard(board, other.board)),
  );
  const candidates = [...listed, ...others];
  if (candidates.length > 1) return ask('several', candidates);
  return verdicts.find(({ ok }) => !ok) ?? success(listed[0]);
}

/** Finds the one playable board in any text that docs/formats.md describes. Scrambles start from `currentSize`. */
export function readBoardText(text: string, currentSize: Size): Verdict {
  if (text.length > MAX_TEXT_LENGTH) return failure({ kind: 'too-long', limit: MAX_TEXT_LENGTH });
  const plain = plainCharacters(text);
  if (!plain.trim()) return failure({ kind: 'empty' });
  const challenges = findChallenges(plain);
  if (!challenges.ok) return challenges;
  if (challenges.value.length > 0)
    return challengeReading(challenges.value, distinct(findGrids(withoutMarkup(plain)).found.flat()));

  const { entries, rest } = splitList(plain);
  const whole = readPlain(plain, currentSize);
  // The numbered row of a wide board can look like a numbered 3×3.
  const isWideBoard = whole.ok && whole.value.board.width >= 9 && entries.length === 1;
  return entries.length === 0 || isWideBoard ? whole : readList(entries, rest, currentSize);
}
