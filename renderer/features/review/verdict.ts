import type { Par } from '../../../shared/records/score.ts';
import { text } from '../../ui/text.ts';

export interface Verdict {
  readonly headline: string;
  readonly detail: string;
}

/** A game against par. It says "perfect" and "shortest" only of a proven par. */
export function verdictOf(played: number, par: Par): Verdict {
  const words = text().review;
  const over = played - par.moves;
  if (over === 0)
    return par.shortest
      ? { headline: words.perfect, detail: words.perfectMeans(played) }
      : { headline: words.unbeaten, detail: words.unbeatenMeans(played) };
  return par.shortest
    ? { headline: words.overPar(over), detail: words.againstShortest(played, par.moves) }
    : { headline: words.overEstimate(over), detail: words.againstEstimate(played, par.moves) };
}
