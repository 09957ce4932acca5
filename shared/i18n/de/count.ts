import { counterFor } from '../plural.ts';

export const { count, numeral } = counterFor('de');

/** Nominative and accusative: „2 Züge“. */
export const moves = (amount: number): string => count(amount, { one: '# Zug', other: '# Züge' });

/** After „in“, „von“ and „nach“: „in 2 Zügen“. */
export const movesDative = (amount: number): string => count(amount, { one: '# Zug', other: '# Zügen' });
