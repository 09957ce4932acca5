import { computed, signal } from '@lit-labs/signals';
import type { Bridge } from '../../../shared/ipc.ts';
import { sizeKey } from '../../../shared/puzzle/board.ts';
import { type Discipline, figuresOf, type Solve } from '../../../shared/speed/solves.ts';
import { Players } from '../../state/players.ts';
import { Preferences } from '../../state/preferences.ts';
import { Announcer } from '../../ui/announcer.ts';
import { effect } from '../../ui/effect.ts';
import { text } from '../../ui/text.ts';
import { resultText, solveTime } from './solve-table.ts';

/** The player's solves of the chosen event and size. */
export class SolveLog {
  /** From all sessions, oldest first. */
  readonly all = computed(() => this.#stored.get().filter(({ id }) => id !== this.underWay.get()));
  /** The solve on the board, which is stored as a DNF but is none yet. */
  readonly underWay = signal<string | undefined>(undefined);
  readonly #stored = signal<readonly Solve[]>([]);
  readonly #session = computed(() => this.settings.get().speedSession);
  readonly current = computed(() => this.all.get().filter(({ session }) => session === this.#session.get()));
  readonly figures = computed(() => figuresOf(this.current.get()));

  constructor(
    private readonly bridge: Bridge,
    private readonly settings: Preferences,
    private readonly announcer: Announcer,
    private readonly players: Players,
  ) {
    const subject = computed(
      () => settings.get().speed && JSON.stringify([players.id.get(), this.#discipline()]),
    );
    effect(() => {
      // An import or a merge refreshes the players, and may have brought solves.
      if (subject.get() && players.all.get()) queueMicrotask(() => void this.#read());
    });
  }

  async #read(): Promise<void> {
    this.#stored.set(await this.bridge.solves(this.#discipline()));
  }

  /** The session that a solve now belongs to. One begins with its first solve. */
  open(): number {
    if (!this.#session.get()) this.settings.change({ speedSession: Date.now() });
    return this.#session.get();
  }

  /** Stores a solve that has begun, without showing it. */
  begin(solve: Solve): void {
    void this.bridge.saveSolve({ player: this.players.id.get(), solve });
  }

  /** Shows a solve once it is stored. */
  async add(solve: Solve): Promise<void> {
    await this.bridge.saveSolve({ player: this.players.id.get(), solve });
    const { event, size } = this.#discipline();
    if (solve.event !== event || solve.size !== size) return;
    this.#stored.set([...this.#stored.get().filter(({ id }) => id !== solve.id), solve]);
    const words = text().speed;
    const bests = this.figures.get().averages.filter(({ isNewBest }) => isNewBest);
    this.announcer.sayWhenQuiet(() =>
      [
        solveTime(solve),
        ...bests.map(({ length, best }) => `ao${length} ${resultText(best)}, ${words.newBest}`),
      ].join('. '),
    );
  }

  #discipline(): Discipline {
    const { speedEvent, size } = this.settings.get();
    return { event: speedEvent, size: sizeKey(size) };
  }
}
