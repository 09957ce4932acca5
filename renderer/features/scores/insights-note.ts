import { html, nothing, type TemplateResult } from 'lit';
import { Target } from 'lucide-static';
import type { Habit, Insights, StageMean, Trend } from '../../../shared/coach/progress/index.ts';
import { tilesOf } from '../../../shared/coach/review/index.ts';
import { drillFor, GAMES_TO_COMPARE, type TrainingEffect } from '../../../shared/coach/trainer/index.ts';
import { type Size, solvedBoard } from '../../../shared/puzzle/board.ts';
import { chapterThumbnail } from '../../between-features/chapter-picture.ts';
import { costBar, seconds, stageName } from '../../between-features/stage-parts.ts';
import { Navigation, type Page } from '../../state/navigation.ts';
import { smallBoard } from '../../ui/board/small-board.ts';
import { figureTable } from '../../ui/figures.ts';
import { icon } from '../../ui/icon.ts';
import { formats, text } from '../../ui/text.ts';
import './insights-page.css';

interface Advice {
  readonly weakness: string;
  readonly picture: TemplateResult;
  readonly trend: string;
  readonly practice: string;
  readonly page: Page;
}

function trendWords({ before, now, change }: Trend, amount: (value: number) => string): string {
  const { trends } = text().insights;
  return change === 'same' ? trends.same : trends[change](amount(before), amount(now));
}

function habitAdvice({ step, isTrap, over, trend, chapter, rung }: Habit): Advice {
  const { insights: words, course } = text();
  return {
    weakness: words.habit(words.habits[isTrap ? 'trap' : step], Math.round(over)),
    picture: chapterThumbnail(isTrap ? 'trap' : chapter),
    trend: trendWords(trend, (moves) => text().comparison.length(Math.round(moves))),
    practice: course.names[chapter],
    page: { page: 'drill', chapter, rung },
  };
}

function stageAdvice(stage: StageMean, size: Size): Advice {
  const { insights: words, course } = text();
  const board = solvedBoard(size);
  const tiles = tilesOf(size, stage.kind === 'sort' ? { ...stage, kind: 'left' } : stage);
  return {
    weakness:
      2 * stage.pausedMs > stage.costMs
        ? words.byPauses(stageName(stage), seconds(stage.pausedMs))
        : words.byMoves(stageName(stage), Math.round(stage.spare)),
    picture: smallBoard(board, undefined, { blank: board.tiles.filter((tile) => !tiles.includes(tile)) }),
    trend: trendWords(stage.trend, (ms) => words.seconds(seconds(ms))),
    practice: course.shorter,
    page: { page: 'drill', chapter: drillFor(size, stage) },
  };
}

/** The weakness, its picture, how it is going, and the way to practise it. */
export function coachsNote({ habit, stages }: Insights, size: Size, navigation: Navigation): TemplateResult {
  const { weakness, picture, trend, practice, page } = habit
    ? habitAdvice(habit)
    : stageAdvice(stages[0], size);
  return html`<section class="card coachs-note">
    <span aria-hidden="true">${picture}</span>
    <div>
      <h2>${weakness}</h2>
      <p>${trend}</p>
      <button class="primary" @click=${() => navigation.push(page)}>
        ${icon(Target)}${text().insights.practise(practice)}
      </button>
    </div>
  </section>`;
}

/** Whether the stages that the player trains have got shorter in real games. */
export function trainingNote(effects: readonly TrainingEffect[]): unknown {
  const { trainer: words, course } = text();
  const sentence = ({ drill, means }: TrainingEffect): string => {
    if (!means) return words.tooFewGames(course.names[drill], GAMES_TO_COMPARE);
    const [before, since] = [means.before, means.since].map((spare) => formats().number(spare, 1));
    return (means.since <= means.before - 1 ? words.improved : words.notImproved)(
      course.names[drill],
      before,
      since,
    );
  };
  if (effects.length === 0) return nothing;
  return html`<section class="card">
    <h2>${course.shorter}</h2>
    ${effects.map((effect) => html`<p>${sentence(effect)}</p>`)}
  </section>`;
}

export function stageBars({ way, staged, stages }: Insights): TemplateResult {
  const { insights: words, stages: names, review } = text();
  const pausedMs = stages.reduce((sum, stage) => sum + stage.pausedMs, 0);
  const spareMs = stages.reduce((sum, stage) => sum + stage.costMs, -pausedMs);
  const rows = stages.map((stage) => [
    [stageName(stage), costBar(stage, stages[0].costMs)],
    formats().number(stage.spare, 1),
    seconds(stage.pausedMs),
    seconds(stage.costMs),
  ]);
  const headings = [review.part, words.spare, review.inSeconds(words.pauses), review.inSeconds(words.cost)];
  return html`<section class="card">
    <p>${(spareMs >= pausedMs ? words.movesFirst : words.paceFirst)(seconds(spareMs), seconds(pausedMs))}</p>
    ${figureTable(names.ways[way], headings, rows)}
    <p class="note">${words.means(names.ways[way], staged)} ${names.bars}</p>
  </section>`;
}
