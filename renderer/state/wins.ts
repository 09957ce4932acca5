import { computed, Signal, signal } from '@lit-labs/signals';
import { leastStars, type Stars } from '../../shared/coach/stars.ts';
import type { Finish } from '../../shared/ipc.ts';
import { type GameRecord, toRecord } from '../../shared/puzzle/game-record.ts';
import type { Game } from '../../shared/puzzle/game.ts';
import type { Par } from '../../shared/records/score.ts';
import { bridge } from './bridge.ts';
import { Players } from './players.ts';
import { Session } from './session.ts';
import { type RunOptions, SolverClient } from './solver/client.ts';

/** A won game that main has stored. */
export interface Win extends Finish {
  readonly game: Game;
  readonly par: Signal.State<Par | 'pending' | 'failed'>;
  readonly isFirst4x4: boolean;
  /** Undefined until the par is known, where they depend on it. */
  readonly stars: Signal.State<Stars | undefined>;
}

/** Solves a finished game's start board, and stores the answer with the game. */
export async function parOf(solver: SolverClient, record: GameRecord, options?: RunOptions): Promise<Par> {
  const par = await solver.run('findPar', [record], options);
  await bridge.setPar({ id: record.id, par });
  return par;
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
    private readonly session: Session,
    private readonly solver: SolverClient,
    private readonly players: Players,
  ) {
    session.listen(({ kind }) => {
      if (kind === 'won') void this.#store(session.game.get());
    });
  }

  async #store(game: Game): Promise<void> {
    const record = toRecord(game);
    const finish = await bridge.finishGame(record);
    if (!finish) return;
    const par: Win['par'] = signal('pending');
    const stars = signal(game.helped ? leastStars(game) : undefined);
    const isFirst4x4 = !game.helped && game.origin !== 'medium' && this.players.claimFirst4x4(game.start);
    this.latest.set({ ...finish, game, isFirst4x4, par, stars });
    this.players.hasWon.set(true);
    try {
      const found = await parOf(this.solver, record);
      stars.set(await this.solver.run('rateWin', [record, found]));
      par.set(found);
    } catch (error) {
      par.set('failed');
      throw error;
    }
  }
}
