import type { SizeKey } from '../../shared/puzzle/board.ts';
import { type Origin, ORIGINS } from '../../shared/puzzle/game.ts';
import { type Outcome, OUTCOMES } from '../../shared/records/game-summary.ts';
import type { GameEvent, HistoryEvent } from '../../shared/records/history-event.ts';
import { type Line, PlainLine } from './lines.ts';

/** Holds the summary of a game with any usual name. */
const HEAD_BYTES = 360;
const QUOTE = 0x22;
const MOST_WORDS = 1000;

const ID = String.raw`"id":"([\w-]{1,64})"`;
const COUNT = String.raw`(0|[1-9]\d{0,14})`;
const PAR = String.raw`"par":\{"moves":${COUNT},"shortest":(true|false)\}`;
const GAME_START = '{"type":"game","id":"';
const GAME_LINE = new RegExp(
  String.raw`^\{"type":"game",${ID},"size":"((?:[2-9]|10)x(?:[2-9]|10))","name":"([^"\\\0-\x1f]*)",` +
    String.raw`"moves":${COUNT},"timeMs":${COUNT},"finishedAt":${COUNT},(?:${PAR},)?` +
    String.raw`"outcome":"(${OUTCOMES.join('|')})","origin":"(${ORIGINS.join('|')})","start":"`,
);
const PAR_LINE = new RegExp(String.raw`^\{"type":"par",${ID},${PAR}\}$`);

const words = new Map<string, string>();

/** The text that these bytes spell, as one string for all the rows that have it. */
function word(bytes: string): string {
  const known = words.get(bytes);
  if (known !== undefined) return known;
  if (words.size === MOST_WORDS) words.clear();
  const text = Buffer.from(bytes, 'latin1').toString();
  words.set(bytes, text);
  return text;
}

function gameOf({ bytes, from }: PlainLine, fields: RegExpExecArray): GameEvent {
  const idStart = from + GAME_START.length;
  return {
    type: 'game',
    // A piece of the match would keep the whole head in memory.
    id: bytes.toString('latin1', idStart, idStart + fields[1].length),
    size: word(fields[2]) as SizeKey,
    name: word(fields[3]),
    moves: Number(fields[4]),
    timeMs: Number(fields[5]),
    finishedAt: Number(fields[6]),
    par: fields[7] ? { moves: Number(fields[7]), shortest: fields[8] === 'true' } : undefined,
    outcome: word(fields[9]) as Outcome,
    origin: word(fields[10]) as Origin,
  };
}

/**
 * What `readEvent` gives, at far less cost, for the two lines that make up nearly all of a history: a game and
 * its par, laid out as the app writes them. Undefined for any other line, which is left to `readEvent`.
 */
export function quickEvent(line: Line): HistoryEvent | undefined {
  if (!(line instanceof PlainLine)) return undefined;
  const { bytes, from, to } = line;
  const head = bytes.toString('latin1', from, Math.min(to, from + HEAD_BYTES));
  const game = GAME_LINE.exec(head);
  if (game) return bytes[to - 2] === QUOTE ? gameOf(line, game) : undefined;
  const par = PAR_LINE.exec(head);
  return par
    ? { type: 'par', id: par[1], par: { moves: Number(par[2]), shortest: par[3] === 'true' } }
    : undefined;
}
