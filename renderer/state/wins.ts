import { computed, Signal, signal } from '@lit-labs/signals';
import { leastStars, type Stars } from '../../shared/coach/stars.ts';
import type { Study } from '../../shared/coach/study.ts';
import type { Bridge, Finish } from '../../shared/ipc.ts';
import { toRecord } from '../../shared/puzzle/game-record.ts';
import { type Game, isSolvedByCoach } from '../../shared/puzzle/game.ts';
import type { Par } from '../../shared/records/score.ts';
import { Analysis } from './analysis.ts';
import { Players } from './players.ts';
import { Session } from './session.ts';
import { SolverClient } from './solver/client.ts';

/** A won game that main has stored. */
export interface Win extends Finish {
  readonly game: Game;
  readonly par: Signal.State<Par | 'pending' | 'failed'>;
  readonly study: Signal.State<Study | undefined>;
  /** Undefined until the par is known, where they depend on it. */
  readonly stars: Signal.State<Stars | undefined>;
}

/** Hands each win to main. A result is shown only once it is stored, so no kill can lose one that was on screen. */
export class Wins {
  /** The player may be in another game by now. */
  readonly latest = signal<Win | undefined>(undefined);

  readonly onScreen = computed(() => {
    const win = this.latest.get();
    return win?.game === this.session.game.get() ? win : undefined;
  });

  constructor(
    private readonly bridge: Bridge,
    private readonly session: Session,
    private readonly solver: SolverClient,
    private readonly analysis: Analysis,
    private readonly players: Players,
  ) {
    session.listen(({ kind }) => {
      if (kind === 'won') void this.#store(session.game.get());
    });
  }

  /** The win goes to the player of that name, and its standing with it. */
  async sign(win: Win, name: string): Promise<void> {
    const finish = await this.players.sign(win.score.id, name);
    if (this.latest.get() === win) this.latest.set({ ...win, ...finish });
  }

  async #store(game: Game): Promise<void> {
    const record = toRecord(game);
    const isRow = this.session.rules.get().atWin === 'row';
    const isQuiet = isRow || isSolvedByCoach(game);
    const storing = this.bridge.finishGame({ player: this.players.id.get(), record, isQuiet });
    // In a speed session the next clock may be running already, so the par waits for a review.
    const searches = isRow ? undefined : this.analysis.beginOnWin(record);
    const finish = await storing;
    if (finish) this.players.noteWin(finish);
    if (!finish || !searches) return;
    const par: Win['par'] = signal('pending');
    const stars = signal(game.helped ? leastStars(game) : undefined);
    const study = signal<Study | undefined>(undefined);
    this.latest.set({ ...finish, game, study, par, stars });
    try {
      const found = await searches.par;
      stars.set(await this.solver.run('rateWin', [record, found]));
      par.set(found);
      study.set(await searches.study);
    } catch (error) {
      par.set('failed');
      throw error;
    }
  }
}
