import { type Finding, lengthOf, type Study } from '../../../shared/coach/review/index.ts';
import type { Shortest } from '../../../shared/records/score.ts';
import { seconds, stageName } from '../../between-features/stage-parts.ts';
import { text } from '../../ui/text.ts';

export function describeFinding(finding: Finding, { stages }: Study): string {
  const words = text().findings;
  const moves = lengthOf(finding);
  switch (finding.kind) {
    case 'pause':
      return words.pause(seconds(finding.ms), finding.tile);
    case 'circle':
      return finding.others.length > 0
        ? words.circles(finding.others.length + 1, finding.cost)
        : words.circle(moves);
    case 'broken-line':
      return words.brokenLine(stageName(stages[finding.stage]), moves);
    case 'lone-corner':
      return words.loneCorner(stageName(stages[finding.stage]), finding.tile, moves);
    case 'long-way':
      return words.longWay(stageName(stages[finding.stage]), moves, stages[finding.stage].method);
  }
}

/** The one sentence that leads a review. */
export function leadSentence(study: Study, par: Shortest | undefined, isHelped: boolean): string {
  const { leads, review, win } = text();
  const { lead, stages, findings } = study;
  if (lead.kind === 'by-coach') return win.byCoach;
  if (!isHelped && par?.shortest && par.moves === study.moves) return review.perfect;
  if (lead.kind === 'clean') return isHelped ? leads.cleanWithHelp : leads.clean;
  if (lead.kind === 'finding') return describeFinding(findings[0], study);
  const stage = stages[lead.stage];
  if (lead.kind === 'time')
    return leads.time(stageName(stage), seconds(stage.timeMs), seconds(lead.pausedMs));
  return lead.kind === 'over-method'
    ? leads.overMethod(stageName(stage), stage.moves, stage.method)
    : leads.overPossible(stageName(stage), stage.moves, stage.extra);
}
