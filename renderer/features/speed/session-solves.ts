import type { RangeChangedEvent } from '@lit-labs/virtualizer/events.js';
import { virtualize } from '@lit-labs/virtualizer/virtualize.js';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Solve } from '../../../shared/speed/solves.ts';
import { Navigation } from '../../state/navigation.ts';
import { Removals } from '../../state/removals.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { followKey, oneColumn } from '../../ui/long-list.ts';
import { formats, text } from '../../ui/text.ts';
import { uses, View } from '../../ui/view.ts';
import { openSolve } from './open-solve.ts';
import { SOLVE_ACTIONS, type SolveAction, solveCells, solveHeadings } from './solve-table.ts';

const ROW_HEIGHT = 32;
const LAYOUT = oneColumn(ROW_HEIGHT);

/**
 * A session's solves, newest first, of which only those near the view are drawn. The grid itself keeps the focus and
 * points to its active cell, so scrolling never loses it and Tab leaves it at once.
 */
@customElement('session-solves')
export class SessionSolves extends View {
  @uses(Navigation) navigation!: Navigation;
  @uses(Removals) removals!: Removals;
  @uses(Dialogs) dialogs!: Dialogs;
  /** Oldest first. */
  @property({ attribute: false }) solves!: readonly Solve[];
  @state() private active = 0;
  @state() private column: SolveAction = 'replay';
  /** Numbers, not a range: the virtualizer may answer a redraw with the same range, which must not redraw again. */
  @state() private firstDrawn = 0;
  @state() private lastDrawn = -1;
  @query('table') private table!: HTMLElement;
  #newestFirst: Solve[] = [];

  override willUpdate(changed: Map<string, unknown>): void {
    if (changed.has('solves')) this.#newestFirst = this.solves.toReversed();
    this.active = Math.min(this.active, this.solves.length - 1);
  }

  override render(): TemplateResult {
    const { active, column, solves } = this;
    const cellsOf = solveCells(solves, (solve, action) => this.#act(solve, action), true);
    const row = (solve: Solve, index: number): TemplateResult =>
      html`<tr aria-rowindex=${index + 2} data-active=${index === active ? column : nothing}>
        ${cellsOf(solve, index)}
      </tr>`;
    const isDrawn = active >= this.firstDrawn && active <= this.lastDrawn;
    return html`<table
      class="figure-table solves long-list"
      role="grid"
      tabindex="0"
      aria-label=${text().speed.solves}
      aria-description=${text().speed.solvesKeys}
      aria-readonly="true"
      aria-rowcount=${solves.length + 1}
      aria-activedescendant=${isDrawn ? `${column}-${active}` : nothing}
      .style=${`--row-height: ${ROW_HEIGHT}px; --rows: ${solves.length}; --digits: ${formats().number(solves.length).length}`}
      @keydown=${this.#onKey}
    >
      ${solveHeadings()}
      <tbody @rangeChanged=${this.#onRange}>
        ${virtualize({ items: this.#newestFirst, renderItem: row, layout: LAYOUT })}
      </tbody>
    </table>`;
  }

  #act(solve: Solve, action: SolveAction): Promise<void> {
    this.active = this.#newestFirst.indexOf(solve);
    this.column = action;
    this.table.focus({ preventScroll: true });
    if (action === 'remove') return this.removals.remove('solve', solve.id);
    return openSolve(solve, action, this.navigation, this.dialogs);
  }

  readonly #onRange = ({ first, last }: RangeChangedEvent): void => {
    this.firstDrawn = first;
    this.lastDrawn = last;
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    if (event.altKey) return;
    const { active, solves, table } = this;
    const row = followKey(event.key, table, { active, total: solves.length, rowHeight: ROW_HEIGHT });
    const column = SOLVE_ACTIONS.indexOf(this.column);
    if (row !== undefined) this.active = row;
    else if (event.key === 'ArrowLeft') this.column = SOLVE_ACTIONS[column - 1] ?? this.column;
    else if (event.key === 'ArrowRight') this.column = SOLVE_ACTIONS[column + 1] ?? this.column;
    else if (event.repeat) return;
    else if (event.key === 'Enter' || event.key === ' ')
      void this.#act(this.#newestFirst[active], this.column);
    else return;
    event.preventDefault();
  };
}
