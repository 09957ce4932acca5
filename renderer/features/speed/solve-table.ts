import { html, nothing, type TemplateResult } from 'lit';
import { ChartLine, Star, Trash2 } from 'lucide-static';
import type { GameRecord } from '../../../shared/puzzle/game-record.ts';
import { bestOf, type Solve } from '../../../shared/speed/solves.ts';
import { bridge } from '../../state/bridge.ts';
import { Navigation } from '../../state/navigation.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { icon } from '../../ui/icon.ts';
import { formats, text } from '../../ui/text.ts';
import { resultText, solveTime } from './solve-words.ts';
import './speed.css';

type Opening = 'replay' | 'review';
/** Each has a column, in this order. */
export const SOLVE_ACTIONS = ['replay', 'review', 'remove'] as const;
export type SolveAction = (typeof SOLVE_ACTIONS)[number];

/** Of a solve's boards, the ways to load those that can be opened. Only a solved board has a review. */
function loadersOf({ id, event, boards }: Solve, page: Opening): (() => Promise<GameRecord | undefined>)[] {
  return boards.flatMap(({ start, game, log }) => {
    if (game) return [() => bridge.loadGame(game)];
    if (page === 'review') return [];
    if (log) return [() => Promise.resolve({ id, origin: 'event' as const, start, log })];
    // Version 2 kept the moves of a single's DNF in the history.
    return event === 'single' ? [() => bridge.loadGame(id)] : [];
  });
}

/** Opens a board, and first asks which when a run has several. */
export async function openSolve(
  solve: Solve,
  page: Opening,
  navigation: Navigation,
  dialogs: Dialogs,
): Promise<void> {
  const loaders = loadersOf(solve, page);
  const ask = (): Promise<number | undefined> =>
    dialogs.ask<number>((answer) => ({
      title: text().play[page],
      body: html`<label class="field"
        >${text().speed.board}<select>
          ${loaders.map((_, index) => html`<option>${text().speed.boardOf(index + 1, loaders.length)}</option>`)}
        </select></label
      >`,
      confirm: text().play[page],
      onConfirm: (form) => answer(form.querySelector('select')!.selectedIndex),
    }));
  const index = loaders.length > 1 ? await ask() : 0;
  const game = index !== undefined && (await loaders[index]());
  if (game) navigation.push({ page, game });
}

function splitBar({ splits }: Solve, longestMs: number): TemplateResult {
  const label = splits.map(resultText).join(' + ');
  return html`<span class="splits" role="img" aria-label=${label} title=${label}
    >${splits.map((ms, index) => html`<i data-hue=${index % 4} .style=${`width: ${(100 * ms) / longestMs}%`}></i>`)}</span
  >`;
}

/**
 * Draws the cells of the solves `shown`, which are the newest of `solves`, newest first. In a grid the cells are
 * reached by its own keys; otherwise it is the panel's table, which carries the test handles.
 */
export function solveCells(
  solves: readonly Solve[],
  shown: readonly Solve[],
  act: (solve: Solve, action: SolveAction) => unknown,
  inGrid = false,
): (solve: Solve, index: number) => TemplateResult {
  const { speed: words, play, removals } = text();
  const best = bestOf(solves);
  const longestMs = shown.reduce((longest, { timeMs, isDnf }) => Math.max(longest, isDnf ? 0 : timeMs), 1);
  const tabindex = inGrid ? -1 : nothing;
  return (solve, index) => {
    const { isDnf, timeMs, moves } = solve;
    const number = solves.length - index;
    const isBest = !isDnf && timeMs === best;
    const time = html`<span data-testid=${inGrid ? nothing : 'solve-time'}>${solveTime(solve)}</span>`;
    const canOpen = (page: Opening): boolean => loadersOf(solve, page).length > 0;
    // The next row moves up under the pointer, where the second half of a double click would remove it too.
    const remove = ({ detail }: MouseEvent): unknown => detail > 1 || act(solve, 'remove');
    return html`<th scope="row">${number}</th>
      <td id=${inGrid ? `replay-${index}` : nothing} class=${isBest ? 'best' : ''}>
        ${canOpen('replay') ? html`<button class="quiet" tabindex=${tabindex} title=${play.replay} @click=${() => act(solve, 'replay')}>${isBest ? html`${icon(Star)}<span class="unseen">${words.bestSingle}</span>` : nothing}${time}</button>` : time}
      </td>
      <td>${formats().number(moves)}</td>
      <td>${isDnf || timeMs === 0 ? '–' : formats().number((1000 * moves) / timeMs, 1)}</td>
      <td>${isDnf ? nothing : splitBar(solve, longestMs)}</td>
      <td id=${inGrid ? `review-${index}` : nothing}>
        ${canOpen('review') ? html`<button class="quiet" tabindex=${tabindex} title=${play.review} aria-label=${words.reviewSolve(number)} @click=${() => act(solve, 'review')}>${icon(ChartLine)}</button>` : nothing}
      </td>
      <td id=${inGrid ? `remove-${index}` : nothing}>
        <button class="quiet muted" tabindex=${tabindex} title=${removals.remove} aria-label=${removals.removeSolve(number)} @click=${remove}>${icon(Trash2)}</button>
      </td>`;
  };
}

export function solveHeadings(): TemplateResult {
  const { speed: words, play, removals } = text();
  return html`<thead>
    <tr aria-rowindex="1">
      ${['#', play.time, play.moves, words.perSecond, words.splits].map((heading) => html`<th scope="col">${heading}</th>`)}
      <th scope="col"><span class="unseen">${play.review}</span></th>
      <th scope="col"><span class="unseen">${removals.remove}</span></th>
    </tr>
  </thead>`;
}
