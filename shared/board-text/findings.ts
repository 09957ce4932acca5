import { failure, success } from '../result.ts';
import { checkBoard } from './check.ts';
import { boardOf, type Moves, parseMoves, slidesIn, solveOn, spanOf } from './moves.ts';
import type { BadEntry, Question, Reading, ReadResult, TextFault } from './reading.ts';

/** `scramble` made the board, and nothing in the text named its size. */
export type Found = Reading & { readonly scramble?: Moves };

/** All that a part of a text holds: its readings, and what gives none. */
export interface Findings {
  readonly found: readonly Found[];
  readonly badEntries?: readonly BadEntry[];
  readonly about?: Question['about'];
  /** Whether the first reading is the usual one. */
  readonly preselects?: boolean;
  /** Whether nothing in it was plainly meant as a board. */
  readonly isEmpty?: boolean;
}

export const excerpt = (text: string): string =>
  text.length > 16 ? `${text.slice(0, 15).trimEnd().toWellFormed()}…` : text;

export function badEntry(label: string, fault: TextFault): Findings {
  return { found: [], badEntries: [{ label, fault }] };
}

export function merge(parts: readonly Findings[]): Findings {
  const some = parts.filter(({ found, badEntries }) => found.length > 0 || badEntries?.length);
  if (some.length === 1) return some[0];
  const found = some.flatMap((part) => part.found);
  return { found, badEntries: some.flatMap((part) => part.badEntries ?? []) };
}

/** Among several scrambles, one that is legal only as the way the gap moves is a choice like the others. */
export function withGapMoves(findings: Findings): Findings {
  const { label, fault } = findings.badEntries?.at(0) ?? {};
  const isOnlyFault = findings.found.length === 0 && findings.badEntries?.length === 1;
  return isOnlyFault && fault?.kind === 'illegal-move' && fault.offer
    ? { found: [{ label, board: fault.offer }] }
    : findings;
}

/** The readings on the smaller square that every scramble keeps within, unless they are too short to suggest it. */
function onSmallerSquare(found: readonly Found[]): Reading[] | undefined {
  const walks = found.flatMap(({ scramble, solve }) =>
    scramble ? [[...scramble, ...parseMoves(solve?.moves.join('') ?? '')]] : [],
  );
  const side = walks.map(spanOf).reduce((most, { width, height }) => Math.max(most, width, height), 0);
  if (side < 3 || !found.some(({ scramble = [] }) => slidesIn(scramble) >= side ** 2)) return undefined;
  const { width, height } = found.find(({ scramble }) => scramble)!.board;
  if (side > Math.min(width, height) || side === Math.max(width, height)) return undefined;
  return found.map(({ scramble, ...reading }) => {
    const made = scramble && boardOf(scramble, { width: side, height: side });
    if (!made?.ok) return reading;
    const moves = reading.solve && parseMoves(reading.solve.moves.join(''));
    return { ...reading, ...(moves ? solveOn(made.value.board, moves) : made.value) };
  });
}

/** The one reading, the one fault, or the one question that covers the whole text. */
export function conclude({ found, badEntries = [], about = 'several', preselects }: Findings): ReadResult {
  if (found.length === 0 && badEntries.length > 1) return failure({ kind: 'bad-entries', badEntries });
  if (found.length === 0) return failure(badEntries.at(0)?.fault ?? { kind: 'no-board' });
  const candidates = found.map((each) => {
    const { scramble: _, ...reading } = each;
    return reading;
  });
  const smaller = onSmallerSquare(found);
  const [first] = candidates;
  const isOne = candidates.length === 1 && badEntries.length === 0;
  const checked = isOne ? checkBoard(first.board) : undefined;
  if (checked?.ok === false) return checked;
  const { label: _, ...unlabelled } = first;
  if (isOne && !smaller) return success(unlabelled);
  const preselected = preselects || found.length === 1 ? first : undefined;
  const question = { kind: 'ambiguous', badEntries, preselected } as const;
  if (!isOne && about !== 'moves') return failure({ ...question, about, candidates, smaller });
  // Pictures of a few boards show both sizes side by side.
  const others = smaller?.filter((_, at) => found[at].scramble) ?? [];
  return failure({ ...question, about: 'moves', candidates: candidates.toSpliced(1, 0, ...others) });
}
