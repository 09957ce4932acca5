import type { Size } from '../../puzzle/board.ts';

/**
 * `tile` is one tile of a row, and `row-pair` its last two. `column-pair` is a column of the last two rows.
 * `last-three` is the final 2×2 corner.
 */
export const STEP_KINDS = ['tile', 'row-pair', 'column-pair', 'last-three'] as const;
export type StepKind = (typeof STEP_KINDS)[number];

export interface Step {
  readonly kind: StepKind;
  readonly tiles: readonly number[];
}

/** The method takes the rows from the top, then the last two rows by columns, then the last three tiles. */
export function methodSteps({ width, height }: Size): Step[] {
  const steps: Step[] = [];
  for (let row = 0; row < height - 2; row++) {
    const last = (row + 1) * width;
    for (let tile = row * width + 1; tile < last - 1; tile++) steps.push({ kind: 'tile', tiles: [tile] });
    steps.push({ kind: 'row-pair', tiles: [last - 1, last] });
  }
  const last = (height - 1) * width;
  for (let tile = last - width + 1; tile < last - 1; tile++) {
    steps.push({ kind: 'column-pair', tiles: [tile, tile + width] });
  }
  steps.push({ kind: 'last-three', tiles: [last - 1, last, last + width - 1] });
  return steps;
}
