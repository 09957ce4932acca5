import { computed, signal } from '@lit-labs/signals';
import { rateWin, type Stars } from '../../shared/coach/method/index.ts';
import type { Bridge, Finish } from '../../shared/ipc.ts';
import { toRecord } from '../../shared/puzzle/game-record.ts';
import { type Game, isSolvedByCoach } from '../../shared/puzzle/game.ts';
import { Analysis } from './analysis.ts';
import { inSlices } from './in-slices.ts';
import { Players } from './players.ts';
import { Session } from './session.ts';

/** A won game that main has stored. */
export interface Win extends Finish {
  readonly game: Game;
  readonly stars: Stars;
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
    if (this.latest.get() === win) this.latest.set({ ...win, score: { ...win.score, name }, ...finish });
  }

  async #store(game: Game): Promise<void> {
    const record = toRecord(game);
    const { atWin } = this.session.rules.get();
    // The notification congratulates, which a lost race or the coach's win does not call for.
    const isQuiet = atWin === 'row' || atWin === 'race' || isSolvedByCoach(game);
    const storing = this.bridge.finishGame({ player: this.players.id.get(), record, isQuiet });
    // In a speed session the next clock may be running already, so the Shortest waits for a review.
    if (atWin !== 'row') this.analysis.beginOnWin(record);
    const [finish, stars] = await Promise.all([
      storing,
      atWin === 'row' ? undefined : inSlices(rateWin(game)),
    ]);
    if (finish) this.players.noteWin(finish);
    if (finish && stars !== undefined) this.latest.set({ ...finish, game, stars });
  }
}
