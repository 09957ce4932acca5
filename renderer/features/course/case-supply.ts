import { signal } from '@lit-labs/signals';
import type { TrainerDrill } from '../../../shared/coach/course/index.ts';
import { INSIGHT_GAMES } from '../../../shared/coach/progress/index.ts';
import {
  type CaseTry,
  depthOf,
  dueCase,
  type PlayedCases,
  Training,
  waitingCases,
} from '../../../shared/coach/trainer/index.ts';
import type { Bridge } from '../../../shared/ipc.ts';
import type { Board } from '../../../shared/puzzle/board.ts';
import { formatBoard, parseBoard } from '../../../shared/puzzle/notation.ts';
import { Analysis } from '../../state/analysis.ts';
import { inSlices } from '../../state/in-slices.ts';
import { secureRandom } from '../../state/secure-random.ts';
import { today } from '../../state/today.ts';

export interface Case {
  readonly start: Board;
  readonly source: 'new' | 'missed' | 'game';
}

/** Chooses one player's next case of a drill, and keeps their tries. */
export class CaseSupply {
  /** Of all the drills, which share the places for waiting cases. */
  readonly #tries = signal<readonly CaseTry[]>([]);
  #games: readonly PlayedCases[] = [];
  /** So that a case that was passed over is not dealt again at once. */
  #latest = '';

  static async open(
    name: TrainerDrill,
    player: string,
    bridge: Bridge,
    analysis: Analysis,
  ): Promise<CaseSupply> {
    const [tries, training] = await Promise.all([bridge.caseTries(player), inSlices(Training.prepare(name))]);
    const supply = new CaseSupply(name, player, bridge, training);
    supply.#tries.set(tries);
    // Games that have not been studied take a while, and no case waits for them.
    void analysis.recentInsights('4x4', INSIGHT_GAMES.recent).then((games) => (supply.#games = games));
    return supply;
  }

  private constructor(
    private readonly name: TrainerDrill,
    private readonly player: string,
    private readonly bridge: Bridge,
    readonly training: Training,
  ) {}

  get tries(): CaseTry[] {
    return this.#tries.get().filter(({ drill }) => drill === this.name);
  }

  next(): Case {
    const waiting = waitingCases(this.#tries.get(), this.#games).filter(
      ({ drill, board }) => drill === this.name && board !== this.#latest,
    );
    const due = dueCase(this.tries, waiting, today());
    this.#latest = due?.board ?? '';
    return due
      ? { start: parseBoard(due.board)!, source: due.latest ? 'missed' : 'game' }
      : { start: this.training.deal(depthOf(this.tries), secureRandom).start, source: 'new' };
  }

  record({ start, source }: Case, spare: number | null): void {
    const id = crypto.randomUUID();
    const board = formatBoard(start);
    const attempt = { id, drill: this.name, board, at: Date.now(), spare, isBack: source !== 'new' };
    this.#tries.set([...this.#tries.get(), attempt]);
    void this.bridge.addCaseTry({ player: this.player, attempt });
  }
}
