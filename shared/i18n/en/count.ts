import { counterFor } from '../plural.ts';

export const { count, numeral } = counterFor('en');

export const moves = (amount: number): string => count(amount, { one: '# move', other: '# moves' });
