import { counterFor } from '../plural.ts';

/** `one` is also 21, 31 and so on. Counts are whole, so `other` serves for 0, 5, 11 and their like. */
export const { count, numeral } = counterFor('ru');

/** Nominative and accusative: «за 2 хода». */
export const moves = (amount: number): string =>
  count(amount, { one: '# ход', few: '# хода', other: '# ходов' });

/** Genitive: «из 2 ходов». */
export const ofMoves = (amount: number): string => count(amount, { one: '# хода', other: '# ходов' });

export const ofCharacters = (amount: number): string =>
  count(amount, { one: '# символа', other: '# символов' });
