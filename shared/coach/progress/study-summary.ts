// A study is too large and too slow to make for a hundred games, so each is reduced to a small summary that is stored.
import * as v from 'valibot';
import { countSchema } from '../../records/schemas.ts';
import { sum } from '../../sums.ts';
import { STEP_KINDS, type StepKind } from '../method/index.ts';
import { lengthOf, type MeasuredStage, STAGE_KINDS, type Study, STYLES } from '../review/index.ts';
import { playedCaseSchema, playedCasesOf } from '../trainer/index.ts';

const counts = <Key extends string>(...keys: Key[]): Record<Key, typeof countSchema> =>
  Object.fromEntries(keys.map((key) => [key, countSchema])) as Record<Key, typeof countSchema>;

/** A stored summary that does not fit is worked out again. */
export const studySummarySchema = v.object({
  style: v.picklist(STYLES),
  stages: v.array(
    v.object({
      kind: v.picklist(STAGE_KINDS),
      ...counts('first', 'last', 'top', 'left', 'moves', 'extra', 'timeMs', 'pausedMs', 'costMs'),
    }),
  ),
  /** Each kind of step has the method's moves, and how many more the player took. */
  steps: v.array(v.object({ kind: v.picklist(STEP_KINDS), ...counts('method', 'over') })),
  hasTrap: v.boolean(),
  hasBreak: v.boolean(),
  cases: v.array(playedCaseSchema),
});
export type StudySummary = v.InferOutput<typeof studySummarySchema>;
export type DatedSummary = StudySummary & { readonly finishedAt: number };

export const STUDIED_GAMES = { fewest: 5, recent: 20, most: 100 } as const;

/** Moves that a step spends on the steps after it are not lost, and no step loses more than its stage. */
function stepsOver({ steps, extra }: MeasuredStage): StudySummary['steps'] {
  const over = steps.map((step) => lengthOf(step) - step.goal);
  return steps.map(({ kind, goal }, index) => {
    const fromHere = sum(over.slice(index));
    return { kind, method: goal, over: Math.max(0, Math.min(over[index], fromHere, extra)) };
  });
}

export function summarise(study: Study): StudySummary {
  const steps = study.stages.flatMap(stepsOver);
  const ofKind = (kind: StepKind): StudySummary['steps'][number] => {
    const alike = steps.filter((step) => step.kind === kind);
    return { kind, method: sum(alike.map(({ method }) => method)), over: sum(alike.map(({ over }) => over)) };
  };
  // Parsing drops the study's other fields.
  return v.parse(studySummarySchema, {
    ...study,
    steps: STEP_KINDS.map(ofKind),
    cases: playedCasesOf(study.stages),
  });
}
