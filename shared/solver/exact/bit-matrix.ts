// A bit matrix lies in an Int32Array row by row. Both its sides are padded to a multiple of 32.

const square = new Int32Array(32);

export function wordsFor(bitCount: number): number {
  return Math.ceil(bitCount / 32);
}

/** Mirrors 32×32 bits in their diagonal, by swapping ever smaller corners. */
function transposeSquare(): void {
  for (let side = 16, low = 0xffff; side > 0; side >>= 1, low ^= low << side) {
    for (let row = 0; row < 32; row = (row + side + 1) & ~side) {
      const change = ((square[row] >>> side) ^ square[row + side]) & low;
      square[row] ^= change << side;
      square[row + side] ^= change;
    }
  }
}

/** Turns the 32 columns of `source` that share word number `stripe` into 32 rows of `target`. */
export function transposeStripe(
  source: Int32Array,
  sourceWords: number,
  target: Int32Array,
  targetWords: number,
  stripe: number,
): void {
  for (let word = 0; word < targetWords; word++) {
    for (let row = 0; row < 32; row++) square[row] = source[(word * 32 + row) * sourceWords + stripe];
    transposeSquare();
    for (let row = 0; row < 32; row++) target[(stripe * 32 + row) * targetWords + word] = square[row];
  }
}
