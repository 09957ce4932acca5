import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { sizeOfKey } from '../../../shared/puzzle/board.ts';
import { sizesOf } from '../../../shared/speed/events.ts';
import type { Average } from '../../../shared/records/averages.ts';
import type { Solve } from '../../../shared/speed/solves.ts';
import '../../between-features/target-card.ts';
import { Navigation } from '../../state/navigation.ts';
import { Preferences } from '../../state/preferences.ts';
import { Removals } from '../../state/removals.ts';
import { Session } from '../../state/session.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { keyboardLayout, keyCap } from '../../ui/keys.ts';
import { text } from '../../ui/text.ts';
import { uses, View } from '../../ui/view.ts';
import { openSolve } from './open-solve.ts';
import { SolveLog } from './solve-log.ts';
import { type SolveAction, solveCells, solveHeadings } from './solve-table.ts';
import { resultText, solveTime } from './solve-words.ts';

/** Progress has them all. */
const MOST_ROWS = 25;

function bestNote(best: Average, isNew: boolean): TemplateResult {
  const words = text().speed;
  return html`<small
    >${isNew ? words.newBest : best === null ? nothing : words.best(resultText(best))}</small
  >`;
}

/** The session's averages, Target and solves, beside the board. A move never redraws it. */
@customElement('speed-panel')
export class SpeedPanel extends View {
  @uses(SolveLog) log!: SolveLog;
  @uses(Session) session!: Session;
  @uses(Preferences) settings!: Preferences;
  @uses(Navigation) navigation!: Navigation;
  @uses(Removals) removals!: Removals;
  @uses(Dialogs) dialogs!: Dialogs;
  readonly #layout = new Task(this, { task: keyboardLayout, args: () => [] });

  override render(): TemplateResult {
    const words = text().speed;
    const solves = this.log.current.get();
    const { averages, mean, best } = this.log.figures.get();
    const last = solves.at(-1);
    const isLastBest = solves.length > 1 && last?.timeMs === best && !last.isDnf;
    return html`<dl class="averages card">
        <div class="last ${isLastBest ? 'best' : ''}">
          <dt>${words.last}</dt>
          <dd><b>${last ? solveTime(last) : '–'}</b>${bestNote(best, isLastBest)}</dd>
        </div>
        ${averages.map(
          (average) =>
            html`<div class=${average.isNewBest ? 'best' : ''}>
              <dt>ao${average.length}</dt>
              <dd>
                <b data-testid="ao${average.length}">${resultText(average.current)}</b
                >${bestNote(average.best, average.isNewBest)}
              </dd>
            </div>`,
        )}
      </dl>
      ${this.#target()}
      ${last ? html`<div class="solve-list card">${guard([solves, text()], () => this.#table(solves))}</div>` : nothing}
      <p class="speed-foot row centred muted">
        <span>${this.#instruction()}</span>
        ${last ? html`<span class="session-mean">${words.mean(resultText(mean))}</span>` : nothing}
        <button class="quiet" @click=${() => this.navigation.open({ page: 'trainer' })}>
          ${text().course.trainer}
        </button>
        <button
          class="quiet"
          @click=${() => this.navigation.open({ page: 'progress', size: this.log.session.get()!.size })}
        >
          ${text().commands.progress}
        </button>
      </p>`;
  }

  #target(): unknown {
    const { log } = this;
    const session = log.session.get();
    if (session?.event !== 'single' || !log.isRead.get()) return nothing;
    return html`<target-card .size=${session.size} .solves=${log.all.get()}></target-card>`;
  }

  #table(solves: readonly Solve[]): TemplateResult {
    const shown = solves.slice(-MOST_ROWS).reverse();
    const cellsOf = solveCells(solves, (solve, action) => this.#act(solve, action));
    return html`<table class="figure-table solves" aria-label=${text().speed.solves}>
      ${solveHeadings()}
      <tbody>
        ${repeat(
          shown,
          ({ id }) => id,
          (solve, index) =>
            html`<tr>
              ${cellsOf(solve, index)}
            </tr>`,
        )}
      </tbody>
    </table>`;
  }

  #act(solve: Solve, action: SolveAction): Promise<void> {
    if (action !== 'remove') return openSolve(solve, action, this.navigation, this.dialogs);
    // The focused button goes with its row, so the board gets the focus back.
    this.closest('.screen')?.querySelector<HTMLElement>('[data-first-focus]')?.focus();
    return this.removals.remove('solve', solve.id);
  }

  #instruction(): unknown {
    const words = text().speed;
    const kind = this.session.kind.get();
    if (this.session.isBlind.get())
      return html`<button class="primary" @click=${() => this.session.end()}>${words.endBlindfold}</button>`;
    const boards = kind.name === 'speed' ? sizesOf(kind.event, sizeOfKey(kind.size)).length : 1;
    return kind.name === 'speed' && boards > 1 && !this.session.isOver.get()
      ? words.boardOf(kind.earlier.length + 1, boards)
      : html`${words.deals(keyCap(this.settings.get().keys.deal, this.#layout.value))}<span class="size-keys">
            ${words.sizeKeys}</span
          >`;
  }
}
