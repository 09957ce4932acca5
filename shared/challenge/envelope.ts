import { BitReader, fixedBits, SYMBOL_BITS, SYMBOLS, toSymbols } from './bits.ts';

/*
 * Every version of the code has this frame: prefix, version, payload length, payload, checksum, end mark.
 * So an old app can tell a newer code from a damaged one.
 */
const PREFIX = 'PZL15-';
const LENGTH_SYMBOLS = 4;
const CHECKSUM_SYMBOLS = 7;
/** Without it, the first letter of the next sentence could stand in for a lost last symbol. */
const END = 'Z';

/** What mail adds inside a code: line breaks, quoting, and quoted-printable's soft breaks and spaces. */
const MAIL_NOISE = /=(?:20|0D|0A)|[\s>|=]/g;

/** The prefix with one character lost, changed or added. Each keeps a non-symbol, so searching stays linear. */
const DAMAGED_PREFIXES = Array.from(PREFIX).flatMap((_, at) =>
  ['', '.', `${PREFIX[at]}.`].map((slip) => PREFIX.slice(0, at) + slip + PREFIX.slice(at + 1)),
);

export interface Envelope {
  readonly version: number;
  readonly payload: string;
}

/** CRC-32, which catches every change of one symbol. */
function checksum(symbols: string): string {
  let crc = ~0;
  for (const symbol of symbols) {
    crc ^= symbol.charCodeAt(0);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return toSymbols(fixedBits(~crc >>> 0, CHECKSUM_SYMBOLS * SYMBOL_BITS));
}

export function seal({ version, payload }: Envelope): string {
  const body =
    SYMBOLS[version] + toSymbols(fixedBits(payload.length, LENGTH_SYMBOLS * SYMBOL_BITS)) + payload;
  return PREFIX + body + checksum(body) + END;
}

/** `symbols` may run on into the words after the code. */
function unseal(symbols: string): Envelope | undefined {
  const start = 1 + LENGTH_SYMBOLS;
  const header = new BitReader(symbols.slice(0, start));
  const version = header.fixed(SYMBOL_BITS);
  const end = start + header.fixed(LENGTH_SYMBOLS * SYMBOL_BITS);
  const intact = symbols.startsWith(checksum(symbols.slice(0, end)) + END, end);
  return intact ? { version, payload: symbols.slice(start, end) } : undefined;
}

/** One entry for each code in the text, undefined for a damaged one. */
export function findEnvelopes(text: string): (Envelope | undefined)[] {
  const pieces = text.toUpperCase().replace(MAIL_NOISE, '').split(PREFIX);
  const symbolsAfter = (prefix: string, piece: string): string[] =>
    Array.from(piece.matchAll(new RegExp(`${prefix}(?=([${SYMBOLS}]*))`, 'g')), (match) => match[1]);

  // Prose can resemble the prefix, so a near miss counts only when a whole code follows it.
  const rest = pieces.join('\n');
  const lostPrefix = DAMAGED_PREFIXES.some((prefix) => symbolsAfter(prefix, rest).some(unseal));
  const envelopes = symbolsAfter('\n', rest).map(unseal);
  return lostPrefix ? [...envelopes, undefined] : envelopes;
}
