import { Inflate } from 'pako';
import { isValidSize, type Size } from '../puzzle/board.ts';
import { failure, type Result, success } from '../result.ts';
import { checkBoard } from './check.ts';
import { findGrids } from './grids.ts';
import { boardOf, parseMoves, solveOn, spanOf } from './moves.ts';
import { MAX_TEXT_LENGTH } from './normalise.ts';
import type { PastedSolve, ReadResult, TextFault } from './reading.ts';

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
class HugeLink extends Error {}

/** Joins wrapped and quoted lines. That adds the next words to the data, but a zlib stream marks its own end. */
function packedIn(text: string): string[] {
  const joined = text
    .replace(/(?<![?&;]r)=\n|[\s>]/g, '')
    .replace(/%(?:25)?([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replaceAll(' ', '+');
  return [...joined.matchAll(LINK)].map(([, packed]) => packed);
}

/** Throws on damaged data, which includes a wrong checksum. */
function unpack(packed: string): string {
  const base64 = packed.replaceAll('-', '+').replaceAll('_', '/');
  const binary = atob(base64.length % 4 === 1 ? base64.slice(0, -1) : base64);
  const inflater = new Inflate({ windowBits: 15, chunkSize: MAX_TEXT_LENGTH + 1 });
  let text = '';
  inflater.onData = (bytes): void => {
    if (bytes.length > MAX_TEXT_LENGTH) throw new HugeLink();
    // All that is read of a link is ASCII.
    text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  };
  const packedBytes = Uint8Array.from(binary, (byte) => byte.charCodeAt(0));
  if (!inflater.push(packedBytes, true)) throw new Error(inflater.msg);
  return text;
}

/** Throws on damaged data. The items that hold names and HTML are never read. */
function contentsOf(packed: string): Result<Contents, TextFault> {
  const items: unknown = JSON.parse(unpack(packed));
  if (!Array.isArray(items)) return DAMAGED;
  if (items.length < LEADERBOARD_ITEMS)
    return success({ moves: items[0], movesPerSecond: items[1] / 1000, board: items[2], times: items[3] });

  if (/relay|marathon/i.test(items[0]?.gameMode)) return failure({ kind: 'relay-link' });
  const size = { width: Number(items[4]), height: Number(items[5]) };
  if (!Number.isInteger(size.width) || !Number.isInteger(size.height)) return DAMAGED;
  if (!isValidSize(size)) return failure({ kind: 'bad-size', ...size });
  const text = unpack(items[1]);
  const [moves, , , pace] = text.split(';');
  const times = text.split(/[[\]]/).at(1)?.split(',').map(Number);
  return success({ moves, movesPerSecond: Number(pace), times, size });
}

/** The clock at each move, or else the mean pace. Times that do not fit the moves are passed over. */
function timed(solve: PastedSolve, { times, movesPerSecond }: Contents): PastedSolve {
  const count = solve.moves.length + solve.leftOut;
  const isInOrder = (ms: unknown, at: number, all: number[]): boolean =>
    typeof ms === 'number' && ms >= (all[at - 1] ?? 0) && ms < LONGEST_MS;
  if (Array.isArray(times) && times.length === count && times.every(isInOrder) && times.at(-1) > times[0])
    return { ...solve, timesMs: times.slice(0, solve.moves.length).map((ms) => Math.round(ms - times[0])) };
  // The clock starts at the first move, so there is one wait fewer than there are moves.
  const moveMs = (1000 * count) / movesPerSecond / (count - 1);
  return moveMs > 0 && moveMs < LONGEST_MS ? { ...solve, moveMs } : solve;
}

function readContents(contents: Contents): ReadResult {
  const { moves: letters, board, size } = contents;
  if (typeof letters !== 'string') return DAMAGED;
  if (letters.includes(',')) return failure({ kind: 'relay-link' });
  if (!/[UDLR]/i.test(letters)) return failure({ kind: 'empty-link' });
  const moves = parseMoves(letters);
  // The fault of a slip would quote the link's own text.
  if (moves.some(({ count }) => count === 0)) return DAMAGED;

  const isGiven = typeof board === 'string' && board.includes('/');
  const given = isGiven ? findGrids(board).found.at(0)?.[0] : undefined;
  if (isGiven && !given) return DAMAGED;
  const found = given ? success({ board: given }) : boardOf(moves, size ?? spanOf(moves), true);
  const start = found.ok ? checkBoard(found.value.board) : found;
  if (!start.ok) return start;
  const reading = solveOn(start.value.board, moves);
  return success(reading.solve ? { ...reading, solve: timed(reading.solve, contents) } : reading);
}

/** The solve in a slidysim replay link, if the text has one. docs/formats.md describes its two forms. */
export function readReplayLink(plain: string): ReadResult | undefined {
  const links = packedIn(plain).toSorted((a, b) => b.length - a.length);
  if (links.length === 0) return undefined;
  if (!links.every((link) => links[0].startsWith(link.slice(0, SAME_LINK_LENGTH))))
    return failure({ kind: 'several-links' });
  try {
    const contents = contentsOf(links[0]);
    return contents.ok ? readContents(contents.value) : contents;
  } catch (error) {
    return error instanceof HugeLink ? failure({ kind: 'huge-link', limit: MAX_TEXT_LENGTH }) : DAMAGED;
  }
}
