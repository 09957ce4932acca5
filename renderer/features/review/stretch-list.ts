import { html, nothing, type TemplateResult } from 'lit';
import { ChevronRight, Columns2 } from 'lucide-static';
import type { Review, Stretch } from '../../../shared/coach/review.ts';
import { Navigation } from '../../state/navigation.ts';
import { icon } from '../../ui/icon.ts';
import { formats, text } from '../../ui/text.ts';
import { explain } from './comparison.ts';
import type { LineOfPlay } from './line-of-play.ts';
import type { Playback } from './playback.ts';

/** Less than this rounds to nothing worth telling. */
const LEAST_TOLD_MS = 100;

function costOf({ from, to, timeLostMs }: Stretch): string {
  const { span, timeLost } = text().stretch;
  const moves = span(formats().number(from + 1), formats().number(to));
  const seconds = formats().number(timeLostMs / 1000, timeLostMs < 10_000 ? 1 : 0);
  return timeLostMs < LEAST_TOLD_MS ? moves : `${moves} · ${timeLost(seconds)}`;
}

/** How much of the game's excess the stretches explain, which is seldom all of it. */
function reckoning({ stretches, par }: Review, played: number): string {
  const words = text().review;
  if (stretches.length === 0) return words.noneFound;
  const saved = stretches.reduce((sum, { movesLost }) => sum + movesLost, 0);
  return par.shortest && saved === played - par.moves ? words.explainsAll : words.explainsSome(saved);
}

/** The costliest stretches, each opening its comparison. A perfect game has none. */
export function stretchList(
  navigation: Navigation,
  review: Review,
  line: LineOfPlay,
  playback: Playback,
): unknown {
  const { stretches, par, solution } = review;
  const played = line.moves;
  if (par.shortest && par.moves === played.length) return nothing;

  const open = (index: number): void => {
    playback.seek(stretches[index].from);
    const comparisons = stretches.map((stretch, at) => ({
      ...stretch,
      title: text().stretch.title(at + 1, stretches.length),
    }));
    navigation.push({ page: 'comparison', comparisons, shown: index });
  };
  const whole = { title: text().stretch.wholeTitle, start: line.start, played, shorter: solution };
  const openWhole = (): void => navigation.push({ page: 'comparison', comparisons: [whole], shown: 0 });
  const entry = (stretch: Stretch, index: number): TemplateResult =>
    html`<li>
      <button class="stretch" @click=${() => open(index)}>
        <span class="stretch-mark">${formats().number(index + 1)}</span>
        <span class="stretch-words">
          <b>${text().stretch.lost(stretch.movesLost)}</b>
          <small>${costOf(stretch)}</small>
          <span>${explain(stretch)}</span>
        </span>
        ${icon(ChevronRight)}
      </button>
    </li>`;

  return html`<section>
    <h2>${text().review.stretches}</h2>
    <ol class="stretches" ?hidden=${stretches.length === 0}>
      ${stretches.map(entry)}
    </ol>
    <p class="muted reckoning">${reckoning(review, played.length)}</p>
    <button class="whole-game" ?hidden=${solution.length >= played.length} @click=${openWhole}>
      ${icon(Columns2)}${text().review.wholeGame}
    </button>
  </section>`;
}
