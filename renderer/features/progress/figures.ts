import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Selection } from '../../../shared/ipc.ts';
import type { Average } from '../../../shared/records/averages.ts';
import { OUTCOMES } from '../../../shared/records/game-summary.ts';
import type { Totals } from '../../../shared/records/totals.ts';
import { dash } from '../../between-features/cells.ts';
import { bridge } from '../../state/bridge.ts';
import { figure, figureTable } from '../../ui/figures.ts';
import { formats, text } from '../../ui/text.ts';
import { View } from '../../ui/view.ts';

function headline(label: string, value: string | null, note: string): TemplateResult {
  return figure(label, html`<b>${value ?? dash()}</b> <span class="note">${note}</span>`);
}

function headlines({ games, outcomes, movesPerSecond, againstShortest: against }: Totals): TemplateResult {
  const { progress: words, target } = text();
  const number = (value: number, decimals?: number): string => formats().number(value, decimals);
  const counts = OUTCOMES.filter((outcome) => outcomes[outcome] > 0).map((outcome) =>
    words.outcomes[outcome](outcomes[outcome]),
  );
  const pace = movesPerSecond === null ? null : number(movesPerSecond, 2);
  const ratio = against && `${number(against.meanMoves / against.meanShortest, 2)}×`;
  const means = against && words.meansAgainst(number(against.meanMoves, 1), number(against.meanShortest, 1));
  return html`<dl class="stack headlines">
    ${headline(words.games, number(games), counts.join(' · '))}
    ${headline(target.pace, pace, outcomes.ranked > 0 ? words.overWins(outcomes.ranked) : words.noWins)}
    ${headline(words.againstShortest, ratio, against ? `${means} · ${words.overWins(against.games)}` : words.noShortest)}
  </dl>`;
}

function resultCell(result: Average, format: (value: number) => string): unknown {
  const { tooFew, dnf } = text().progress;
  if (result === null) return dash(tooFew);
  return result === 'dnf' ? dnf : format(result);
}

function resultRow(label: string, time: Average, moves: Average, decimals = 1): unknown[] {
  return [
    label,
    resultCell(time, (ms) => formats().time(ms)),
    resultCell(moves, (count) => formats().number(count, decimals)),
  ];
}

function averagesTable({ time, moves }: Totals): TemplateResult {
  const { progress: words, records } = text();
  const rows = [
    resultRow(words.best, time.best, moves.best, 0),
    resultRow(words.mean, time.mean, moves.mean),
    ...time.averages.flatMap(({ length, current, best }, index) => [
      resultRow(words.currentAverage(length), current, moves.averages[index].current),
      resultRow(words.bestAverage(length), best, moves.averages[index].best),
    ]),
  ];
  const name = words.folds.averages;
  return figureTable(name, [html`<span class="unseen">${name}</span>`, records.time, records.moves], rows);
}

/** The counts, bests and averages of one size's games. */
@customElement('game-figures')
export class GameFigures extends View {
  @property({ attribute: false }) selection!: Selection;

  readonly #totals = new Task(this, {
    args: () => [this.selection] as const,
    task: ([selection]) => bridge.totals(selection),
  });

  override render(): TemplateResult {
    const { progress, records } = text();
    const { value: totals, error } = this.#totals;
    if (!totals)
      return html`<p class="muted" role="status">${error ? records.unreadable : records.loading}</p>`;
    return html`<div class="stack">
      ${headlines(totals)}${averagesTable(totals)}
      <p class="note">${progress.averagesMean}</p>
    </div>`;
  }
}
