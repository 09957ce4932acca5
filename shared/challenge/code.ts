import { type Board, isSolved, manhattan } from '../puzzle/board.ts';
import { boardFault } from '../puzzle/validity.ts';
import { failure, type Result, success } from '../result.ts';
import { BitReader, fixedBits, numberBits, toSymbols } from './bits.ts';
import {
  type Challenge,
  type CodeFault,
  MAX_GHOST_MOVES,
  MAX_NAME_CODE_POINTS,
  senderName,
  withoutGhost,
} from './challenge.ts';
import { type Envelope, findEnvelopes, seal } from './envelope.ts';
import { ghostBits, readGhost } from './ghost.ts';

// Codes that were sent must read for ever: any change to the layout needs a new version.
const VERSION = 1;
const SIDE_BITS = 4;
/** The Golomb order of each number, near the size of its usual value. */
const ORDER = { moves: 7, timeMs: 16, nameLength: 3, codePoint: 7 };
const MAX_CODE_POINT = 0x10ffff;

function tileBits(cells: number): number {
  return (cells - 1).toString(2).length;
}

export function encodeChallenge({ board, moves, timeMs, helped, name, ghost }: Challenge): string {
  const codePoints = Array.from(senderName(name), (character) => character.codePointAt(0) ?? 0);
  const bits = [
    fixedBits(board.width, SIDE_BITS),
    fixedBits(board.height, SIDE_BITS),
    ...board.tiles.map((tile) => fixedBits(tile, tileBits(board.tiles.length))),
    numberBits(moves, ORDER.moves),
    numberBits(timeMs, ORDER.timeMs),
    helped ? '1' : '0',
    numberBits(codePoints.length, ORDER.nameLength),
    ...codePoints.map((codePoint) => numberBits(codePoint, ORDER.codePoint)),
    ghost && moves <= MAX_GHOST_MOVES ? `1${ghostBits(ghost, timeMs)}` : '0',
  ];
  return seal({ version: VERSION, payload: toSymbols(bits.join('')) });
}

function readBoard(reader: BitReader): Board | undefined {
  const width = reader.fixed(SIDE_BITS);
  const height = reader.fixed(SIDE_BITS);
  const tiles = Array.from({ length: width * height }, () => reader.fixed(tileBits(width * height)));
  const board = { width, height, tiles };
  return boardFault(board) || isSolved(board) ? undefined : board;
}

function readName(reader: BitReader): string | undefined {
  const length = reader.number(ORDER.nameLength);
  if (length > MAX_NAME_CODE_POINTS) return undefined;
  const codePoints = Array.from({ length }, () => reader.number(ORDER.codePoint));
  if (codePoints.some((codePoint) => codePoint > MAX_CODE_POINT)) return undefined;
  return senderName(String.fromCodePoint(...codePoints));
}

/** Anyone can compute a checksum, so every field is checked as well. */
function readPayload(reader: BitReader): Challenge | undefined {
  const board = readBoard(reader);
  const moves = reader.number(ORDER.moves);
  const timeMs = reader.number(ORDER.timeMs);
  const helped = reader.fixed(1) === 1;
  const name = readName(reader);
  if (!board || name === undefined || moves < manhattan(board)) return undefined;

  const challenge = { board, moves, timeMs, helped, name };
  if (reader.fixed(1) === 0) return challenge;
  const ghost =
    moves <= Math.min(MAX_GHOST_MOVES, reader.remaining()) && readGhost(reader, board, moves, timeMs);
  return ghost ? { ...challenge, ghost } : undefined;
}

function open(envelope: Envelope | undefined): Result<Challenge, CodeFault> {
  if (envelope && envelope.version > VERSION) return failure({ kind: 'newer-code' });
  if (envelope?.version !== VERSION) return failure({ kind: 'damaged-code' });
  const reader = new BitReader(envelope.payload);
  const challenge = readPayload(reader);
  return challenge && reader.isExhausted() ? success(challenge) : failure({ kind: 'damaged-code' });
}

/** The different challenges in a text, however a mail program has treated it. One bad code fails them all. */
export function findChallenges(text: string): Result<Challenge[], CodeFault> {
  const found = new Map<string, Challenge>();
  for (const envelope of findEnvelopes(text)) {
    const result = open(envelope);
    if (!result.ok) return result;
    const key = JSON.stringify(withoutGhost(result.value));
    if (!found.get(key)?.ghost) found.set(key, result.value);
  }
  return success([...found.values()]);
}

/** Reads one code, such as the one stored with a game. */
export function decodeChallenge(code: string): Result<Challenge, CodeFault> {
  const envelopes = findEnvelopes(code);
  return open(envelopes.length === 1 ? envelopes[0] : undefined);
}
