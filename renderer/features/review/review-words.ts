// These sentences never say “you”, so that they also fit a solve that someone else made.
import { type Finding, lengthOf, type Study, type Success } from '../../../shared/coach/review/index.ts';
import { seconds, stageName } from '../../between-features/stage-parts.ts';
import { text } from '../../ui/text.ts';

/** A heading, and the fact behind it. Both may name tiles. */
export interface Remark {
  readonly title: string;
  readonly fact: string;
}

export function describeFinding(finding: Finding, { stages }: Study): Remark {
  const { advice, findings: facts } = text();
  const moves = lengthOf(finding);
  if (finding.kind === 'pause')
    return { title: advice.pause, fact: facts.pause(seconds(finding.ms), finding.tile) };
  if (finding.kind === 'circle') {
    const all = finding.others.reduce((total, other) => total + lengthOf(other), moves);
    return { title: advice.circle, fact: all > moves ? facts.circles(all) : facts.circle(moves) };
  }
  const stage = stages[finding.stage];
  const name = stageName(stage);
  switch (finding.kind) {
    case 'broken-line':
      return { title: advice.brokenLine, fact: facts.brokenLine(name, moves) };
    case 'lone-corner': {
      const { first, tile } = finding;
      return { title: advice.loneCorner(first, tile), fact: facts.loneCorner(first, tile, moves) };
    }
    case 'long-way':
      return { title: advice.fewerMoves(name), fact: facts.againstGoal(moves, stage.goal) };
    case 'shorter-way':
      return { title: advice.fewerMoves(name), fact: facts.shorterWay(moves, stage.shorter!.length) };
  }
}

export function describeSuccess(success: Success, { stages }: Study): Remark {
  const { review, findings } = text();
  const title =
    'stage' in success
      ? review.goodStage(stageName(stages[success.stage]))
      : review.goodStep(success.tiles.map((tile) => `[${tile}]`).join(' '));
  return { title, fact: findings.againstGoal(lengthOf(success), success.goal) };
}
