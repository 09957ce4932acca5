/** Crockford's base 32: no link, Markdown or autocorrect alters these, and letter case does not matter. */
export const SYMBOLS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
export const SYMBOL_BITS = 5;
/** Longer numbers would not be exact. */
const MAX_NUMBER_BITS = 53;

// Bits are held as a string of 0 and 1: a code is small, and a string is simple to join and slice.

export function fixedBits(value: number, width: number): string {
  return value.toString(2).padStart(width, '0');
}

/** The exponential Golomb code: `order + 1` bits below `2 ** order`, and two more for each doubling. */
export function numberBits(value: number, order: number): string {
  const digits = (value + 2 ** order).toString(2);
  return '0'.repeat(digits.length - order - 1) + digits;
}

export function toSymbols(bits: string): string {
  return bits.replace(/.{1,5}/g, (group) => SYMBOLS[parseInt(group.padEnd(SYMBOL_BITS, '0'), 2)]);
}

/** Reading past the end gives zeros, so a caller asks `isExhausted` once, when it has read everything. */
export class BitReader {
  readonly #bits: string;
  #position = 0;

  constructor(symbols: string) {
    this.#bits = symbols.replace(/./g, (symbol) => fixedBits(SYMBOLS.indexOf(symbol), SYMBOL_BITS));
  }

  fixed(width: number): number {
    const start = this.#position;
    this.#position += width;
    return this.remaining() < 0 ? 0 : parseInt(this.#bits.slice(start, this.#position), 2);
  }

  number(order: number): number {
    const zeros = this.#bits.slice(this.#position, this.#position + MAX_NUMBER_BITS - order).indexOf('1');
    this.#position += zeros < 0 ? Infinity : zeros;
    return Math.max(0, this.fixed(zeros + order + 1) - 2 ** order);
  }

  remaining(): number {
    return this.#bits.length - this.#position;
  }

  /** Whether the reads took exactly the bits that there are, but for the zeros that fill the last symbol. */
  isExhausted(): boolean {
    return this.remaining() >= 0 && /^0{0,4}$/.test(this.#bits.slice(this.#position));
  }
}
