/**
 * This is the reader's way in. A text is first cut into entries: the solves of an export, the rows of a table or the
 * items of a list. Each entry gives readings or a fault, and `conclude` makes one answer or one question of them all.
 */
import type { Challenge } from '../challenge/challenge.ts';
import { findChallenges } from '../challenge/code.ts';
import { sameBoard, type Size } from '../puzzle/board.ts';
import { failure, success } from '../result.ts';
import { checkBoard } from './check.ts';
import { readEntry, type Source } from './entry.ts';
import { badEntry, conclude, type Findings, merge, withGapMoves } from './findings.ts';
import { findGrids } from './grids.ts';
import { type Entry, type List, splitList } from './lists.ts';
import { MAX_TEXT_LENGTH, plainCharacters, withoutMarkup } from './normalise.ts';
import type { ReadResult } from './reading.ts';
import { readReplayLink } from './replay-link.ts';
import { splitTable, splitTimerExport } from './timer-files.ts';

/** Each line may cost a board, so their number has a limit of its own. */
const MAX_LINES = 5000;
const MOST_STAGES = 50;
const ROW = /^(?:[ \t,;|]+(?:[^\s,;|/UDLRudlr←-↓]{1,2}|blank|empty)){2,10}\s*$/;
/** A link's data runs on over wrapped lines, and its letters are no moves. */
const LINK_DATA = /[?&;]r=\S*(?:\n ?(?=\S*[^\sUDLR\d])[\w%+/=-]+$)*/gm;

function readListed({ label, text, size, fault }: Entry, currentSize: Size): Findings {
  if (fault) return badEntry(label, fault);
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
  const above = readEntry(intro, currentSize, 'title');
  const listed = entries.map((entry) => readListed(entry, currentSize));
  const parts = listed.length > 1 ? listed.map(withGapMoves) : listed;
  return merge(above.isEmpty ? parts : [above, ...parts]);
}

/** Numbers also stand before the rows of one board, and before the stages of one solution. */
function readNumbered(text: string, currentSize: Size, source: Source): Findings {
  const list = splitList(text);
  const { intro, entries } = list;
  if (entries.length === 0 || areRows(entries, text)) return readEntry(text, currentSize, source);
  const isTimed = !entries[0].label.endsWith('.');
  const mayBeStages = intro.trim() !== '' && entries.length <= MOST_STAGES;
  if (isTimed || (entries.length > 1 && !mayBeStages)) return readList(list, currentSize);
  const unnumbered = [intro.trimEnd(), ...entries.map((entry) => entry.text.trim())].join('\n');
  const whole = readEntry(unnumbered, currentSize, entries.length === 1 ? source : 'list');
  const isSolve =
    whole.found.length === 1 && whole.found[0].solve?.leftOut === 0 && !whole.badEntries?.length;
  return entries.length === 1 || isSolve ? whole : readList(list, currentSize);
}

/** A row alone can be a smaller board, so rows are a list only if each of them is one. */
function areRows(entries: readonly Entry[], text: string): boolean {
  if (entries.length === 1) return (findGrids(text).found.at(0)?.[0].width ?? 0) > 8;
  const isRow = (entry: Entry): boolean => ROW.test(entry.text);
  return entries.slice(0, -1).every(isRow) && entries.some((entry) => !findGrids(entry.text).found.length);
}

/** A mail may show its challenge's board as well, and wrapping may leave a smaller board's worth of it on a line. */
function readChallenges(challenges: readonly Challenge[], text: string): Findings {
  const known = challenges.map(({ board }) => `,${board.tiles.join()},`).join('\n');
  const written = findGrids(text).found.flat();
  const others = written.filter(({ tiles }) => !known.includes(`,${tiles.join()},`));
  const races = challenges.map((challenge) => ({ board: challenge.board, challenge }));
  return { found: [...races, ...others.map((board) => ({ board }))] };
}

function read(text: string, currentSize: Size, source: Source): ReadResult {
  if (text.length > MAX_TEXT_LENGTH) return failure({ kind: 'too-long', limit: MAX_TEXT_LENGTH });
  const plain = plainCharacters(text);
  if (!plain.trim()) return failure({ kind: 'empty' });
  const link = readReplayLink(plain);
  const bare = link ? withoutMarkup(plain).replace(LINK_DATA, '') : withoutMarkup(plain);
  const challenges = findChallenges(plain);
  if (!challenges.ok) return challenges;
  const exported = splitTimerExport(text);
  const lines = exported?.entries.length ?? bare.match(/\S.*/g)?.length ?? 0;
  if (lines > MAX_LINES) return failure({ kind: 'too-many-lines', limit: MAX_LINES });

  const table = exported ?? splitTable(bare);
  let written: Findings;
  if (challenges.value.length > 0) written = readChallenges(challenges.value, bare);
  else written = table ? readList(table, currentSize) : readNumbered(bare, currentSize, source);
  if (!link || (source === 'argument' && written.found.length === 1)) return conclude(written);
  const linked = link.ok ? { found: [link.value] } : badEntry('slidysim', link.fault);
  const others = written.found.filter(
    ({ board, challenge }) => challenge || !link.ok || !sameBoard(board, link.value.board),
  );
  return conclude(written.isEmpty ? linked : merge([linked, { ...written, found: others }]));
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
