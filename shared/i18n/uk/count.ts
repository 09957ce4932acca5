import { counterFor } from '../plural.ts';

/** `one` is also 21, 31 and so on. Counts are whole, so `other` serves for 0, 5, 11 and their like. */
export const { count, numeral } = counterFor('uk');

/** Nominative and accusative: «за 2 ходи». */
export const moves = (amount: number): string =>
  count(amount, { one: '# хід', few: '# ходи', other: '# ходів' });

/** Genitive: «з 2 ходів». */
export const ofMoves = (amount: number): string => count(amount, { one: '# ходу', other: '# ходів' });

export const characters = (amount: number): string =>
  count(amount, { one: '# символ', few: '# символи', other: '# символів' });
