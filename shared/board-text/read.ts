/**
 * This is the reader's way in. A text is first cut into entries: the solves of an export, the rows of a table or the
 * items of a list. Each entry gives readings or a fault, and `conclude` makes one answer or one question of them all.
 */
import { findChallenges } from '../challenge/code.ts';
import { type Board, sameBoard, type Size } from '../puzzle/board.ts';
import { failure, success } from '../result.ts';
import { checkBoard } from './check.ts';
import { readEntry, type Source } from './entry.ts';
import { conclude, type Findings, merge, withGapMoves } from './findings.ts';
import { findGrids } from './grids.ts';
import { type Entry, type List, splitList } from './lists.ts';
import { SOLUTION } from './move-lines.ts';
import { MAX_TEXT_LENGTH, plainCharacters, withoutMarkup } from './normalise.ts';
import type { ReadResult } from './reading.ts';
import { readReplayLink } from './replay-link.ts';
import { splitTable, splitTimerExport } from './timer-files.ts';

/** Each line may cost a board, so their number has a limit of its own. */
const MAX_LINES = 5000;

function readListed({ label, text, size, fault }: Entry, currentSize: Size): Findings {
  if (fault) return { found: [], badEntries: [{ label, fault }] };
  const { found, badEntries = [], ...rest } = readEntry(text, size ?? currentSize, 'list');
  return {
    ...rest,
    found: found.map((each) => ({
      ...each,
      label: `${label} ${each.label ?? ''}`.trim(),
      scramble: size ? undefined : each.scramble,
    })),
    badEntries: badEntries.map((each) => ({ ...each, label })),
  };
}

/** A title is no entry, so only what was plainly meant as a board counts above a list. */
function readList({ intro, entries }: List, currentSize: Size): Findings {
  const above = readEntry(intro, currentSize, 'list');
  const listed = entries.map((entry) => readListed(entry, currentSize));
  return merge([
    above.isEmpty ? { found: [] } : above,
    ...(listed.length > 1 ? listed.map(withGapMoves) : listed),
  ]);
}

/** Numbers also stand before the rows of one board, and before the stages of one solution. */
function readNumbered(text: string, currentSize: Size, source: Source): Findings {
  const list = splitList(text);
  const { intro, entries } = list;
  if (entries.length === 0) return readEntry(text, currentSize, source);
  const unnumbered = [intro.trimEnd(), ...entries.map((entry) => entry.text.trim())].join('\n');
  if (!entries[0].label.endsWith('.')) return readList(list, currentSize);
  const [board] = findGrids(text).found.at(0) ?? [];
  const areRows = entries
    .slice(0, -1)
    .every(
      (entry) => /^(?:[ \t,;|]+[^\s,;|/]{1,2}){2,10}\s*$/.test(entry.text) && !/[UDLR]/i.test(entry.text),
    );
  if (areRows && board && (board.width > 8 || (entries.length > 1 && board.height === entries.length)))
    return readEntry(text, currentSize, source);
  const isOne =
    entries.length === 1 || SOLUTION.test(intro) || (areRows && !findGrids(entries[1].text).found.length);
  const whole =
    isOne || intro.trim()
      ? readEntry(unnumbered, currentSize, entries.length === 1 ? source : 'list')
      : undefined;
  const isSolve =
    whole?.found.length === 1 &&
    whole.found[0].solve?.leftOut === 0 &&
    !whole.badEntries?.length &&
    !SOLUTION.test(entries[0].text);
  return whole && (isOne || isSolve) ? whole : readList(list, currentSize);
}

const isPartOf = (part: Board, whole: Board): boolean =>
  `,${whole.tiles.join()},`.includes(`,${part.tiles.join()},`);

function findAll(text: string, currentSize: Size, source: Source): Findings | ReadResult {
  const plain = plainCharacters(text);
  if (!plain.trim()) return failure({ kind: 'empty' });
  const bare = withoutMarkup(plain);
  const challenges = findChallenges(plain);
  if (!challenges.ok) return challenges;
  if (challenges.value.length > 0) {
    // A mail may show its challenge's board as well, and wrapping may leave a smaller board's worth of it on a line.
    const boards = findGrids(bare)
      .found.flat()
      .filter((board) => !challenges.value.some((each) => isPartOf(board, each.board)));
    return {
      found: [
        ...challenges.value.map((challenge) => ({ board: challenge.board, challenge })),
        ...boards.map((board) => ({ board })),
      ],
    };
  }
  const exported = splitTimerExport(text);
  const lines = exported?.entries.length ?? bare.match(/\S.*/g)?.length ?? 0;
  if (lines > MAX_LINES) return failure({ kind: 'too-many-lines', limit: MAX_LINES });
  const table = exported ?? splitTable(bare);
  const written = table ? readList(table, currentSize) : readNumbered(bare, currentSize, source);
  const link = readReplayLink(plain);
  if (!link || (source === 'argument' && written.found.length === 1)) return written;
  // The link's own letters may look like faulty moves, so only whole boards count beside it.
  const others = written.found.filter(({ board }) => !link.ok || !sameBoard(board, link.value.board));
  return link.ok
    ? { found: [link.value, ...others] }
    : { found: others, badEntries: [{ label: 'slidysim', fault: link.fault }] };
}

function read(text: string, currentSize: Size, source: Source): ReadResult {
  if (text.length > MAX_TEXT_LENGTH) return failure({ kind: 'too-long', limit: MAX_TEXT_LENGTH });
  const findings = findAll(text, currentSize, source);
  return 'ok' in findings ? findings : conclude(findings);
}

/** Reads a text for Open Board, which can ask. A scramble with no size starts from `currentSize`. */
export const readOpenedText = (text: string, currentSize: Size): ReadResult =>
  read(text, currentSize, 'text');

/** Reads a text for `--board`, which cannot ask, and so takes the usual reading where there is one. */
export function readBoardText(text: string, currentSize: Size): ReadResult {
  const result = read(text, currentSize, 'argument');
  const question = !result.ok && result.fault.kind === 'ambiguous' ? result.fault : undefined;
  const bad = question?.badEntries.find(({ fault }) => fault.kind !== 'no-board');
  if (bad) return failure(bad.fault);
  const reading = result.ok ? result.value : question?.preselected;
  if (!reading) return result;
  return reading.challenge ? success(reading) : checkBoard(reading.board);
}
