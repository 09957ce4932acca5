import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { ChartLine, Star } from 'lucide-static';
import type { Average } from '../../../shared/records/averages.ts';
import { bestOf, type Solve } from '../../../shared/speed/solves.ts';
import { bridge } from '../../state/bridge.ts';
import { Navigation } from '../../state/navigation.ts';
import { dialogForm } from '../../ui/dialog-form.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { icon } from '../../ui/icon.ts';
import { formats, text } from '../../ui/text.ts';
import './speed.css';

export function resultText(result: Average): string {
  if (result === null) return '–';
  return result === 'dnf' ? text().statistics.dnf : formats().shortTime(result);
}

export function solveTime({ isDnf, timeMs }: Solve): string {
  return resultText(isDnf ? 'dnf' : timeMs);
}

/** Opens a solved board, and first asks which when a run has several. */
export async function openSolve(
  { boards }: Solve,
  page: 'replay' | 'review',
  navigation: Navigation,
  dialogs: Dialogs,
): Promise<void> {
  const games = boards.flatMap(({ game }) => game ?? []);
  const ask = (): Promise<string | undefined> =>
    dialogs.ask<string>((answer) =>
      dialogForm({
        title: text().play[page],
        body: html`<label class="field"
          >${text().speed.board}<select name="game">
            ${games.map((id, index) => html`<option value=${id}>${text().speed.boardOf(index + 1, games.length)}</option>`)}
          </select></label
        >`,
        confirm: text().play[page],
        onConfirm: (form) => answer(new FormData(form).get('game') as string),
      }),
    );
  const id = games.length > 1 ? await ask() : games[0];
  const game = id && (await bridge.loadGame(id));
  if (game) navigation.push({ page, game });
}

function splitBar({ splits }: Solve, longestMs: number): TemplateResult {
  const label = splits.map(resultText).join(' + ');
  return html`<span class="splits" role="img" aria-label=${label} title=${label}
    >${splits.map((ms, index) => html`<i data-hue=${index % 4} .style=${`width: ${(100 * ms) / longestMs}%`}></i>`)}</span
  >`;
}

/** Newest first. With `most` it is the panel's table, which carries the test handles. */
export function solveTable(
  solves: readonly Solve[],
  open: (solve: Solve, page: 'replay' | 'review') => void,
  most?: number,
): TemplateResult {
  const { speed: words, play } = text();
  const best = bestOf(solves);
  const shown = solves.slice(most && -most).reverse();
  const longestMs = shown.reduce((longest, { timeMs, isDnf }) => Math.max(longest, isDnf ? 0 : timeMs), 1);
  const row = (solve: Solve, index: number): TemplateResult => {
    const { isDnf, timeMs, moves, boards } = solve;
    const number = solves.length - index;
    const isBest = !isDnf && timeMs === best;
    const time = html`<span data-testid=${most ? 'solve-time' : nothing}>${solveTime(solve)}</span>`;
    const canOpen = boards.some(({ game }) => game);
    return html`<tr>
      <th scope="row">${number}</th>
      <td class=${isBest ? 'best' : ''}>
        ${canOpen ? html`<button class="quiet" title=${play.replay} @click=${() => open(solve, 'replay')}>${isBest ? html`${icon(Star)}<span class="unseen">${words.bestSingle}</span>` : nothing}${time}</button>` : time}
      </td>
      <td>${formats().number(moves)}</td>
      <td>${isDnf || timeMs === 0 ? '–' : formats().number((1000 * moves) / timeMs, 1)}</td>
      <td>${isDnf ? nothing : splitBar(solve, longestMs)}</td>
      <td>
        ${canOpen ? html`<button class="quiet" title=${play.review} aria-label=${words.reviewSolve(number)} @click=${() => open(solve, 'review')}>${icon(ChartLine)}</button>` : nothing}
      </td>
    </tr>`;
  };
  return html`<table class="figure-table solves" aria-label=${words.solves}>
    <thead>
      <tr>
        ${['#', play.time, play.moves, words.perSecond, words.splits].map((heading) => html`<th scope="col">${heading}</th>`)}
        <th scope="col"><span class="unseen">${play.review}</span></th>
      </tr>
    </thead>
    <tbody>
      ${repeat(shown, ({ id }) => id, row)}
    </tbody>
  </table>`;
}
