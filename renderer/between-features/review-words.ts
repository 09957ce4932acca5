import type { Finding } from '../../shared/coach/findings.ts';
import type { Line } from '../../shared/coach/insights.ts';
import { possibleMoves } from '../../shared/coach/stages.ts';
import type { Study } from '../../shared/coach/study.ts';
import type { Par } from '../../shared/records/score.ts';
import { formats, text } from '../ui/text.ts';

export function lineName({ kind, first, last }: Line): string {
  const { row, rows, column, columns } = text().review;
  if (kind === 'rows') return first === last ? row(first) : rows(first, last);
  return first === last ? column(first) : columns(first, last);
}

export function seconds(ms: number): string {
  return formats().number(ms / 1000, 1);
}

export function describeFinding(finding: Finding, { stages }: Study): string {
  const words = text().findings;
  const moves = finding.to - finding.from;
  switch (finding.kind) {
    case 'pause':
      return words.pause(seconds(finding.ms), finding.tile);
    case 'circle':
      return words.circle(moves);
    case 'broken-line':
      return words.brokenLine(lineName(stages[finding.stage]), moves);
    case 'lone-corner':
      return words.loneCorner(lineName(stages[finding.stage]), finding.tile, moves);
    case 'long-way':
      return words.longWay(lineName(stages[finding.stage]), moves, stages[finding.stage].method);
  }
}

/** The one sentence that leads a review. A perfect game may spend moves on one line to save more on the next. */
export function leadSentence(study: Study, par: Par | undefined, isHelped: boolean): string {
  const { leads, review, win } = text();
  const { lead, stages, findings } = study;
  if (lead.kind === 'by-coach') return win.byCoach;
  const isPerfect = !isHelped && par?.shortest && par.moves === study.moves;
  if (isPerfect && findings.length === 0) return review.perfect;
  if (lead.kind === 'clean') return isHelped ? leads.cleanWithHelp : leads.clean;
  if (lead.kind === 'finding') return describeFinding(findings[0], study);
  const stage = stages[lead.stage];
  if (lead.kind === 'time') return leads.time(lineName(stage), seconds(stage.timeMs), seconds(lead.pausedMs));
  return lead.kind === 'over-method'
    ? leads.overMethod(lineName(stage), stage.moves, stage.method)
    : leads.overPossible(lineName(stage), stage.moves, possibleMoves(stage));
}
