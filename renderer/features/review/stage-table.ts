import { html, type TemplateResult } from 'lit';
import { CirclePlay } from 'lucide-static';
import { type MeasuredStage, type Study } from '../../../shared/coach/review/index.ts';
import { seconds, stageName } from '../../between-features/stage-parts.ts';
import { type Comparison, Navigation } from '../../state/navigation.ts';
import { figureTable } from '../../ui/figures.ts';
import { icon } from '../../ui/icon.ts';
import { formats, text } from '../../ui/text.ts';
import { LineOfPlay } from './line-of-play.ts';

function comparisonOf(stage: MeasuredStage, line: LineOfPlay): Comparison {
  const { from, to, wanted, shorter = [] } = stage;
  return {
    title: stageName(stage),
    start: line.boardAt(from),
    played: line.moves.slice(from, to),
    shorter,
    goalTiles: to < line.moves.length ? wanted : undefined,
  };
}

/** Lists each stage's moves, Goal and Shortest. A Shortest that beats the game is a button that shows it. */
export function stageTable(
  navigation: Navigation,
  { stages, style, coached }: Study,
  line: LineOfPlay,
): unknown {
  const { stages: words, review, play, course, records } = text();
  const number = (value: number): string => formats().number(value);
  const watchable = stages.filter(({ shorter }) => shorter);
  const played = stages.filter(({ moves }) => moves > 0);
  const isTimed = stages.some(({ timeMs }) => timeMs > 0);
  const watchButton = (stage: MeasuredStage, { length }: readonly unknown[]): TemplateResult => {
    const label = review.watchPart(stageName(stage), length);
    const comparisons = watchable.map((each) => comparisonOf(each, line));
    const watch = (): void =>
      navigation.push({ page: 'comparison', comparisons, shown: watchable.indexOf(stage) });
    return html`<button class="quiet" aria-label=${label} title=${label} @click=${watch}>
      ${icon(CirclePlay)}${number(length)}
    </button>`;
  };
  const row = (stage: MeasuredStage): unknown[] => [
    stageName(stage),
    number(stage.moves - stage.coached) + (stage.coached > 0 ? ` + ${number(stage.coached)}` : ''),
    stage.kind === 'sort' ? '–' : number(stage.goal),
    stage.shorter ? watchButton(stage, stage.shorter) : number(stage.moves),
    ...(isTimed ? [seconds(stage.timeMs)] : []),
  ];
  const headings = [
    html`<span class="unseen">${review.part}</span>`,
    play.moves,
    course.goal,
    played.every(({ isProven }) => isProven) ? records.shortest : review.bestKnownColumn,
    ...(isTimed ? [review.inSeconds(play.time)] : []),
  ];
  return html`<section class="card stack">
    <h2>${words.ways[style]}</h2>
    ${figureTable(words.ways[style], headings, played.map(row))}
    <p class="note">${review.fromStageStart} ${coached > 0 ? review.plusCoach : ''}</p>
  </section>`;
}
