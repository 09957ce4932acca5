import type { TrainerDrill } from '../course/index.ts';

export type Idea = 'train' | 'pair' | 'stepAside' | 'ring' | 'cutAcross' | 'byRow' | 'byColumn';

/** The shortest way of each position shows one idea. */
export const EXAMPLES: Readonly<Record<TrainerDrill, readonly (readonly [idea: Idea, board: string])[]>> = {
  shortRow: [
    ['train', '12 0 1 2/14 15 4 3/11 8 6 7/10 5 9 13'],
    ['pair', '9 3 4 13/2 12 0 11/10 15 1 8/6 5 7 14'],
    ['stepAside', '1 2 11 4/9 3 6 5/15 7 12 8/0 13 10 14'],
  ],
  secondRow: [
    ['train', '1 2 3 4/12 15 5 6/14 10 8 7/13 0 9 11'],
    ['stepAside', '1 2 3 4/5 6 14 8/7 0 15 13/10 9 12 11'],
  ],
  firstColumn: [
    ['train', '1 2 3 4/15 10 12 14/13 0 6 11/5 9 7 8'],
    ['pair', '1 2 3 4/9 6 0 12/11 13 14 10/8 5 15 7'],
    ['stepAside', '1 2 3 4/5 10 0 14/9 13 12 8/15 11 6 7'],
  ],
  shortRows: [
    ['ring', '1 2 3 4/5 6 7 8/13 9 0 10/14 15 12 11'],
    ['cutAcross', '1 2 3 4/5 6 7 8/10 15 11 12/9 13 0 14'],
  ],
  last3x3: [
    ['byRow', '1 2 3 4/5 7 8 12/9 6 14 11/13 0 10 15'],
    ['byColumn', '1 2 3 4/5 6 15 7/9 10 0 8/13 11 14 12'],
  ],
};
