import { strFromU8, strToU8, unzlibSync } from 'fflate';
import { isValidSize, type Size } from '../puzzle/board.ts';
import { failure, type Result, success } from '../result.ts';
import { checkBoard } from './check.ts';
import { MAX_TEXT_LENGTH, readBoardText } from './read.ts';
import type { Solve, TextFault, Verdict } from './reading.ts';
import { boardOf, parseMoves } from './scramble.ts';
import { solveOn, spanOf } from './solve.ts';

/** Every runtime has it, but shared/ has the types of none. */
declare function atob(base64: string): string;

/** What a link says of its solve. Only the size is checked yet. */
interface Contents {
  readonly moves: unknown;
  readonly movesPerSecond: number;
  readonly times: unknown;
  readonly board?: unknown;
  readonly size?: Size;
}

const LINK = /(?:slidysim[\w./-]{0,60}|\/replay[\w./]{0,6})\?(?:[^?]{0,500}?[&;])??r=(?:3D)?(?=([\w+/-]*))/gi;
/** Two copies of a link agree this far, though a forum shortens the one that it shows. */
const SAME_LINK_LENGTH = 40;
const LEADERBOARD_ITEMS = 10;
/** A log holds delays of up to 12 digits. */
const LONGEST_MS = 1e11;
const DAMAGED = failure({ kind: 'damaged-link' });

/** Joins wrapped and quoted lines. That adds the next words to the data, but a zlib stream marks its own end. */
function packedIn(text: string): string[] {
  const joined = text
    .replace(/(?<![?&;]r)=\n|[\s>]/g, '')
    .replace(/%(?:25)?([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replaceAll(' ', '+');
  return [...joined.matchAll(LINK)].map(([, packed]) => packed);
}

/** Throws on damaged data. */
function unpack(packed: string): Result<string, TextFault> {
  const base64 = packed.replaceAll('-', '+').replaceAll('_', '/');
  const bytes = strToU8(atob(base64.length % 4 === 1 ? base64.slice(0, -1) : base64), true);
  const unpacked = unzlibSync(bytes, { out: new Uint8Array(MAX_TEXT_LENGTH + 1) });
  return unpacked.length > MAX_TEXT_LENGTH
    ? failure({ kind: 'huge-link', limit: MAX_TEXT_LENGTH })
    : success(strFromU8(unpacked));
}

/** Throws on damaged data. The items that hold names and HTML are never read. */
function contentsOf(packed: string): Result<Contents, TextFault> {
  const json = unpack(packed);
  if (!json.ok) return json;
  const items: unknown = JSON.parse(json.value);
  if (!Array.isArray(items)) return DAMAGED;
  if (items.length < LEADERBOARD_ITEMS)
    return success({ moves: items[0], movesPerSecond: items[1] / 1000, board: items[2], times: items[3] });

  if (/relay|marathon/i.test(items[0]?.gameMode)) return failure({ kind: 'relay-link' });
  const size = { width: Number(items[4]), height: Number(items[5]) };
  if (!Number.isInteger(size.width) || !Number.isInteger(size.height)) return DAMAGED;
  if (!isValidSize(size)) return failure({ kind: 'bad-size', ...size });
  const text = unpack(items[1]);
  if (!text.ok) return text;
  const [moves, , , pace] = text.value.split(';');
  const times = text.value.split(/[[\]]/).at(1)?.split(',').map(Number);
  return success({ moves, movesPerSecond: Number(pace), times, size });
}

/** The clock at each move, or else the mean pace. Times that do not fit the moves are passed over. */
function timed(solve: Solve, { times, movesPerSecond }: Contents): Solve {
  const count = solve.moves.length + solve.leftOut;
  const isInOrder = (ms: unknown, at: number, all: number[]): boolean =>
    typeof ms === 'number' && ms >= (all[at - 1] ?? 0) && ms < LONGEST_MS;
  if (Array.isArray(times) && times.length === count && times.every(isInOrder) && times.at(-1) > times[0])
    return { ...solve, timesMs: times.slice(0, solve.moves.length).map((ms) => Math.round(ms - times[0])) };
  // The clock starts at the first move, so there is one wait fewer than there are moves.
  const moveMs = (1000 * count) / movesPerSecond / (count - 1);
  return moveMs > 0 && moveMs < LONGEST_MS ? { ...solve, moveMs } : solve;
}

function readContents(contents: Contents): Verdict {
  const { moves: letters, board, size } = contents;
  if (typeof letters !== 'string') return DAMAGED;
  if (letters.includes(',')) return failure({ kind: 'relay-link' });
  if (!/[UDLR]/i.test(letters)) return failure({ kind: 'empty-link' });
  const moves = parseMoves(letters);
  // That fault would quote the link's own text.
  if (!moves.ok) return moves.fault.kind === 'not-a-move' ? DAMAGED : moves;

  const span = size ?? spanOf(moves.value);
  const isGiven = typeof board === 'string' && board.includes('/');
  if (isGiven && /[^\d\s/]/.test(board)) return DAMAGED;
  const found = isGiven ? readBoardText(board, span) : boardOf(moves.value, span, true);
  const start = found.ok ? checkBoard(found.value.board) : found;
  if (!start.ok) return start;
  const reading = solveOn(start.value.board, moves.value);
  return success(reading.solve ? { ...reading, solve: timed(reading.solve, contents) } : reading);
}

/** The solve in a slidysim replay link, if the text has one. docs/formats.md describes its two forms. */
export function readReplayLink(plain: string): Verdict | undefined {
  const links = packedIn(plain).toSorted((a, b) => b.length - a.length);
  if (links.length === 0) return undefined;
  if (!links.every((link) => links[0].startsWith(link.slice(0, SAME_LINK_LENGTH))))
    return failure({ kind: 'several-links' });
  let contents: Result<Contents, TextFault>;
  try {
    contents = contentsOf(links[0]);
  } catch {
    return DAMAGED;
  }
  return contents.ok ? readContents(contents.value) : contents;
}
