import { signal } from '@lit-labs/signals';
import type { TrainerDrill } from '../../../shared/coach/course/index.ts';
import { STUDIED_GAMES } from '../../../shared/coach/progress/index.ts';
import {
  type CaseHistory,
  type CaseTry,
  depthOf,
  dueCase,
  historyOf,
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

export interface Case {
  readonly start: Board;
  /** The board by which its tries are stored. */
  readonly board: string;
  /** `gameEnd` is a game's position that was cut to the player's depth. */
  readonly source: 'new' | 'gameEnd' | CaseHistory['source'];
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
    void analysis.recentSummaries('4x4', STUDIED_GAMES.recent).then((games) => (supply.#games = games));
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
    const due = dueCase(this.tries, waiting, Date.now());
    this.#latest = due?.board ?? '';
    if (!due) {
      const { start } = this.training.deal(depthOf(this.tries), secureRandom);
      return { start, board: formatBoard(start), source: 'new' };
    }
    const { source, depth } = historyOf(this.tries, due.board);
    const whole = parseBoard(due.board)!;
    const start = this.training.cut(whole, depth);
    return { start, board: due.board, source: source === 'game' && start !== whole ? 'gameEnd' : source };
  }

  record({ board, source }: Case, extra: number | null): void {
    const id = crypto.randomUUID();
    const attempt = { id, drill: this.name, board, at: Date.now(), spare: extra, isBack: source !== 'new' };
    this.#tries.set([...this.#tries.get(), attempt]);
    void this.bridge.addCaseTry({ player: this.player, attempt });
  }
}
