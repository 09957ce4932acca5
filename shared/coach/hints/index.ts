// A hint names the next move of the shortest way known.
export { type Hint, hintFrom, type Plan, planHints } from './hint.ts';
