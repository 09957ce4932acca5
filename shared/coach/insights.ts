import * as v from 'valibot';
import { countSchema } from '../records/schemas.ts';
import type { Chapter } from './course.ts';
import { FINDING_KINDS, type FindingKind } from './findings.ts';
import { possibleMoves } from './stages.ts';
import type { Study } from './study.ts';
const lineSchema = v.object({ kind: v.picklist(['rows', 'columns']), first: countSchema, last: countSchema });

/** What is stored of a game's study, for the trends over many. */
export const insightSchema = v.object({
  stages: v.array(v.object({ ...lineSchema.entries, timeMs: countSchema, spare: countSchema })),
  findings: v.array(v.picklist(FINDING_KINDS)),
});
export type Insight = v.InferOutput<typeof insightSchema>;
export type Line = v.InferOutput<typeof lineSchema>;

export const INSIGHT_GAMES = { fewest: 5, recent: 20, most: 100 } as const;

/** A mean over some games, and how much higher it is in their newer half than in the older. */
export interface Trend {
  readonly mean: number;
  readonly change: number;
}

export interface StageTrend extends Line {
  readonly timeMs: Trend;
  readonly spare: Trend;
}

export interface Insights {
  /** The games that were played in the commonest order of lines, which are those in `stages`. */
  readonly staged: number;
  readonly stages: readonly StageTrend[];
  readonly commonest: { readonly kind: FindingKind; readonly games: number } | undefined;
  /** The stage with most spare moves, and the course's drill for it. */
  readonly weakest: { readonly line: Line; readonly chapter: Chapter } | undefined;
}

/** A game with help says nothing about its player's stages. */
export function insightOf({ stages, findings }: Study, isHelped: boolean): Insight {
  return {
    stages: isHelped
      ? []
      : stages.map((stage) => ({
          kind: stage.kind,
          first: stage.first,
          last: stage.last,
          timeMs: stage.timeMs,
          spare: stage.moves - possibleMoves(stage),
        })),
    findings: [...new Set(findings.map(({ kind }) => kind))],
  };
}

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** Of values that come newest first. */
function trendOf(values: readonly number[]): Trend {
  const half = values.length >> 1;
  return {
    mean: mean(values),
    change: half > 0 ? mean(values.slice(0, half)) - mean(values.slice(-half)) : 0,
  };
}

function commonestOf<Item>(items: readonly Item[], key: (item: Item) => string): Item[] {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.set(key(item), [...(groups.get(key(item)) ?? []), item]);
  return [...groups.values()].toSorted((a, b) => b.length - a.length).at(0) ?? [];
}

function chapterFor({ first, last }: Line, commonest: FindingKind | undefined): Chapter {
  if (first !== last) return commonest ? 'columns' : 'shortRows';
  if (!commonest) return 'shortRow';
  return commonest === 'lone-corner' || commonest === 'broken-line' ? 'rowEnd' : 'oneTile';
}

/** Of games that come newest first. */
export function insightsOf(games: readonly Insight[]): Insights {
  const alike = commonestOf(
    games.filter(({ stages }) => stages.length > 0),
    ({ stages }) => stages.map(({ kind }) => kind).join(),
  );
  const stages = (alike.at(0)?.stages ?? []).map(({ kind, first, last }, index) => ({
    kind,
    first,
    last,
    timeMs: trendOf(alike.map((game) => game.stages[index].timeMs)),
    spare: trendOf(alike.map((game) => game.stages[index].spare)),
  }));
  const found = commonestOf(
    games.flatMap(({ findings }) => findings),
    (kind) => kind,
  );
  const line = stages.toSorted((a, b) => b.spare.mean - a.spare.mean).at(0);
  return {
    staged: alike.length,
    stages,
    commonest: found.length > 0 ? { kind: found[0], games: found.length } : undefined,
    weakest: line && { line, chapter: chapterFor(line, found.at(0)) },
  };
}
