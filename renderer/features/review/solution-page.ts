import { Task } from '@lit/task';
import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Board } from '../../../shared/puzzle/board.ts';
import type { GameRecord } from '../../../shared/puzzle/game-record.ts';
import { formatBoard } from '../../../shared/puzzle/notation.ts';
import { SolverClient } from '../../state/solver/client.ts';
import { text } from '../../ui/text.ts';
import { uses, View } from '../../ui/view.ts';
import { failure, waiting } from './page-parts.ts';
import './replay-page.ts';

/** The pace of the replay, should the player let it run. */
const MOVE_MS = 1000;

/** The solver's way from a board, to follow on a real puzzle. */
@customElement('solution-page')
export class SolutionPage extends View {
  @uses(SolverClient) solver!: SolverClient;
  @property({ attribute: false }) board!: Board;

  readonly #solving = new Task(this, {
    args: () => [this.board] as const,
    task: async ([board], { signal }): Promise<GameRecord> => {
      const { moves } = await this.solver.run('solve', [board], { signal });
      const log = moves.map((move, index) => `${move}${index && MOVE_MS}`).join('');
      return { id: 'solution', origin: 'custom', start: formatBoard(board), log };
    },
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.onRemoved(() => this.#solving.abort());
  }

  override render(): unknown {
    return this.#solving.render({
      pending: () => waiting(text().coach.searching),
      complete: (record) => html`<replay-page stepwise .record=${record}></replay-page>`,
      error: () => failure(this.#solving),
    });
  }
}
