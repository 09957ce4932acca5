import { computed, Signal, signal } from '@lit-labs/signals';
import type { Bridge } from '../../../shared/ipc.ts';
import type { KindNamed } from '../../../shared/kinds.ts';
import {
  type Discipline,
  figuresAfter,
  figuresOf,
  type SessionFigures,
  type Solve,
} from '../../../shared/speed/solves.ts';
import { Players } from '../../state/players.ts';
import { Session } from '../../state/session.ts';
import { Announcer } from '../../ui/announcer.ts';
import { effect } from '../../ui/effect.ts';
import { text } from '../../ui/text.ts';
import { resultText, runResult, solveTime } from './solve-words.ts';

/** A session is of one event and size, and is known by when it began. */
type SpeedSession = Pick<KindNamed<'speed'>, 'event' | 'size' | 'sessionBegan'>;

interface Listed {
  readonly session?: SpeedSession;
  readonly all: readonly Solve[];
  readonly current: readonly Solve[];
  readonly figures: SessionFigures;
}

const NONE: Listed = { all: [], current: [], figures: figuresOf([]) };

function listOf(session: SpeedSession, all: readonly Solve[]): Listed {
  const current = all.filter((solve) => solve.session === session.sessionBegan);
  return { session, all, current, figures: figuresOf(current) };
}

function isSameDiscipline(a: Discipline | undefined, b: Discipline | undefined): boolean {
  return a?.event === b?.event && a?.size === b?.size;
}

/**
 * The player's solves of the event and size on screen. There may be tens of thousands, so nothing here depends on a
 * move or a deal, and a new solve only adds to the figures.
 */
export class SolveLog {
  readonly #read = signal(NONE);
  /** It is narrowed, so that a new board of the same session sets nothing going. */
  readonly session = new Signal.Computed(
    (): SpeedSession | undefined => {
      const kind = this.play.kind.get();
      return kind.name === 'speed' ? kind : undefined;
    },
    { equals: (a, b) => isSameDiscipline(a, b) && a?.sessionBegan === b?.sessionBegan },
  );
  readonly #listed = computed(() => {
    const read = this.#read.get();
    const session = this.session.get();
    if (!session || !isSameDiscipline(session, read.session)) return NONE;
    return session === read.session ? read : listOf(session, read.all);
  });
  readonly isRead = computed(() => this.#listed.get() !== NONE);
  /** These are from all sessions, oldest first. */
  readonly all = computed(() => this.#listed.get().all);
  readonly current = computed(() => this.#listed.get().current);
  readonly figures = computed(() => this.#listed.get().figures);

  constructor(
    private readonly bridge: Bridge,
    private readonly play: Session,
    private readonly players: Players,
    private readonly announcer: Announcer,
  ) {
    // A new session may begin with a solve's first move, which must not wait for a reading.
    const discipline = new Signal.Computed(() => this.session.get(), { equals: isSameDiscipline });
    effect(() => {
      const session = discipline.get();
      // A switch, an import or a merge gives a new list of players, and may have brought solves.
      if (session && players.all.get()) void this.#load(session);
    });
  }

  /** Gives the relay or marathon whose last board is on screen, once it has ended. */
  runOnScreen(): Solve | undefined {
    const last = this.current.get().at(-1);
    const isRun = last && last.boards.length > 1 && last.boards.at(-1)!.game === this.play.game.get().id;
    return isRun ? last : undefined;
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

  async #load({ event, size }: Discipline): Promise<void> {
    const stored = await this.bridge.solves({ event, size });
    const underWay = this.#idUnderWay();
    const ended = stored.filter(({ id }) => id !== underWay);
    const now = this.session.get();
    if (now && isSameDiscipline(now, { event, size })) this.#read.set(listOf(now, ended));
  }

  /** The solve on the board is stored, but is none yet. */
  #idUnderWay(): string | undefined {
    const kind = this.play.kind.get();
    const { id, helped } = this.play.game.get();
    if (kind.name !== 'speed' || helped || !this.play.isUnderWay.get()) return undefined;
    return kind.earlier.at(0)?.game ?? id;
  }

  #show(solve: Solve): void {
    const { session, all, current, figures } = this.#listed.get();
    if (!session || !isSameDiscipline(solve, session)) return;
    // A reading that overtook this solve has brought it already, as the last.
    if (all.at(-1)?.id === solve.id) this.#read.set(listOf(session, all.with(-1, solve)));
    else if (solve.session !== session.sessionBegan) this.#read.set(listOf(session, all.concat(solve)));
    else {
      const solves = current.concat(solve);
      const after = figuresAfter(figures, solves);
      this.#read.set({ session, all: all.concat(solve), current: solves, figures: after });
    }
    this.#announce(solve);
  }

  #announce(solve: Solve): void {
    const result = solve.boards.length > 1 && !solve.isDnf ? runResult(solve) : solveTime(solve);
    const bests = this.figures
      .get()
      .averages.filter(({ isNewBest }) => isNewBest)
      .map(({ length, best }) => `ao${length} ${resultText(best)}, ${text().speed.newBest}`);
    this.announcer.sayWhenQuiet(() => [result, ...bests].join('. '));
  }
}
