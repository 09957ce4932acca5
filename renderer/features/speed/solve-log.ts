import { computed, Signal, signal } from '@lit-labs/signals';
import type { Bridge } from '../../../shared/ipc.ts';
import type { KindNamed } from '../../../shared/kinds.ts';
import { figuresOf, type Solve } from '../../../shared/speed/solves.ts';
import { Players } from '../../state/players.ts';
import { Session } from '../../state/session.ts';
import { Announcer } from '../../ui/announcer.ts';
import { effect } from '../../ui/effect.ts';
import { text } from '../../ui/text.ts';
import { resultText, solveTime } from './solve-words.ts';

/** A session is of one event and size, and is known by when it began. */
type SpeedSession = Pick<KindNamed<'speed'>, 'event' | 'size' | 'sessionBegan'>;

/** The player's solves of the event and size on screen. */
export class SolveLog {
  readonly #stored = signal<readonly Solve[]>([]);
  /** Narrowed, so that a new board of the same session sets nothing going. */
  readonly session = new Signal.Computed(
    (): SpeedSession | undefined => {
      const kind = this.play.kind.get();
      return kind.name === 'speed' ? kind : undefined;
    },
    { equals: (a, b) => a?.event === b?.event && a?.size === b?.size && a?.sessionBegan === b?.sessionBegan },
  );
  /** The solve on the board, which is stored as a DNF but is none yet. */
  readonly #underWay = computed(() => {
    const [kind, { id, helped }] = [this.play.kind.get(), this.play.game.get()];
    return kind.name === 'speed' && !helped && this.play.isUnderWay.get() && (kind.earlier.at(0)?.game ?? id);
  });
  readonly #hidden = computed(() => this.#stored.get().find(({ id }) => id === this.#underWay.get()));
  /** From all sessions, oldest first. */
  readonly all = computed(() => this.#stored.get().filter((solve) => solve !== this.#hidden.get()));
  readonly current = computed(() =>
    this.all.get().filter(({ session }) => session === this.session.get()?.sessionBegan),
  );
  readonly figures = computed(() => figuresOf(this.current.get()));

  constructor(
    private readonly bridge: Bridge,
    private readonly play: Session,
    private readonly players: Players,
    private readonly announcer: Announcer,
  ) {
    effect(() => {
      const session = this.session.get();
      // A switch, an import or a merge gives a new list of players, and may have brought solves.
      if (session && players.all.get()) void this.#read(session);
    });
  }

  /** Stores a solve that has yet to end, without showing it. */
  keep(solve: Solve): void {
    void this.#save(solve);
  }

  /** Shows a solve once it is stored. */
  add(solve: Solve): void {
    void this.#save(solve).then(() => this.#show(solve));
  }

  #save(solve: Solve): Promise<void> {
    return this.bridge.saveSolve({ player: this.players.id.get(), solve });
  }

  async #read({ event, size }: SpeedSession): Promise<void> {
    this.#stored.set(await this.bridge.solves({ event, size }));
  }

  #show(solve: Solve): void {
    const { event, size } = this.session.get() ?? {};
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
}
