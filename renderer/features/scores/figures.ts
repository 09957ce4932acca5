import { html, type TemplateResult } from 'lit';
import type { Average } from '../../../shared/records/averages.ts';
import { OUTCOMES } from '../../../shared/records/game-summary.ts';
import type { Statistics } from '../../../shared/records/statistics.ts';
import { figureTable } from '../../ui/figures.ts';
import { formats, text } from '../../ui/text.ts';
import { dash } from './cells.ts';

function headline(label: string, value: string | null, notes: readonly string[]): TemplateResult {
  return html`<div class="card">
    <dt>${label}</dt>
    <dd class="value">${value ?? dash()}</dd>
    <dd class="note">${notes.map((note) => html`<span>${note}</span> `)}</dd>
  </div>`;
}

export function headlines({ games, outcomes, movesPerSecond, againstPar }: Statistics): TemplateResult {
  const words = text().statistics;
  const number = (value: number, decimals?: number): string => formats().number(value, decimals);
  const counts = OUTCOMES.filter((outcome) => outcomes[outcome] > 0).map((outcome) =>
    words.outcomes[outcome](outcomes[outcome]),
  );
  const pace = headline(words.movesPerSecond, movesPerSecond === null ? null : number(movesPerSecond, 2), [
    outcomes.ranked > 0 ? words.overWins(outcomes.ranked) : words.noWins,
  ]);
  const efficiency = againstPar
    ? headline(words.againstPar, words.ratio(number(againstPar.ratio, 2)), [
        words.meanAgainstPar(number(againstPar.meanMoves, 1), number(againstPar.meanPar, 1)),
        words.overWins(againstPar.games),
      ])
    : headline(words.againstPar, null, [words.noPar]);
  return html`<dl class="headlines">
    ${headline(words.games, number(games), counts)} ${pace} ${efficiency}
  </dl>`;
}

function resultCell(result: Average, format: (value: number) => string): unknown {
  const { tooFew, dnf } = text().statistics;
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

export function resultsTable({ time, moves }: Statistics): TemplateResult {
  const { statistics: words, records } = text();
  const rows = [
    resultRow(words.best, time.best, moves.best, 0),
    resultRow(words.mean, time.mean, moves.mean),
    ...time.averages.flatMap(({ length, current, best }, index) => [
      resultRow(words.currentAverage(length), current, moves.averages[index].current),
      resultRow(words.bestAverage(length), best, moves.averages[index].best),
    ]),
  ];
  return html`${figureTable(words.results, [html`<h2>${words.results}</h2>`, records.time, records.moves], rows)}
    <details>
      <summary>${words.aboutAverages}</summary>
      <p class="note">${words.averagesMean}</p>
    </details>`;
}
