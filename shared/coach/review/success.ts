import type { Span } from '../../solver/played/shortcut.ts';
import type { OwnMoves } from './coached.ts';
import { type Finding, lengthOf, overlap, spansOf } from './findings.ts';
import type { MeasuredStage } from './measured-stages.ts';

/** A success is a stage, or a step with these `tiles`, that the player did alone in no more moves than its Goal. */
export type Success = Span & { readonly goal: number } & ({ stage: number } | { tiles: readonly number[] });

/** Praise for fewer moves would be praise for luck. */
const FEWEST_PRAISED = 4;

/** This picks the stage that is farthest under its Goal, or else such a step. No mistake is ever praised. */
export function successOf(
  stages: readonly MeasuredStage[],
  mistakes: readonly Finding[],
  ownMoves: OwnMoves,
): Success | undefined {
  const isGood = (success: Success): boolean => {
    const moves = lengthOf(success);
    // A stage that is long as a whole may still have a good step.
    const isBlamed = (mistake: Finding): boolean =>
      spansOf(mistake).some((span) => overlap(span, success)) &&
      ('stage' in success || !['long-way', 'shorter-way'].includes(mistake.kind));
    return (
      moves >= FEWEST_PRAISED &&
      moves <= success.goal &&
      ownMoves(success) === moves &&
      !mistakes.some(isBlamed)
    );
  };
  const saved = (success: Success): number => success.goal - lengthOf(success);
  const best = (all: readonly Success[]): Success | undefined =>
    all
      .filter(isGood)
      .toSorted((a, b) => saved(b) - saved(a) || b.goal - a.goal)
      .at(0);

  const ofStages = stages.map(({ from, to, goal }, stage) => ({ from, to, goal, stage }));
  const ofSteps = stages.flatMap(({ steps }) =>
    steps.map(({ from, to, goal, tiles }) => ({ from, to, goal, tiles })),
  );
  return best(ofStages.filter(({ stage }) => stages[stage].kind !== 'sort')) ?? best(ofSteps);
}
