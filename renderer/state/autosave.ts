import { type Game, isRanked } from '../../shared/puzzle/game.ts';
import { toRecord } from '../../shared/puzzle/game-record.ts';
import { bridge } from './bridge.ts';
import { effect } from '../ui/effect.ts';
import type { Session } from './session.ts';

/** Well inside the one second that a crash may cost. */
const SAVE_EVERY_MS = 400;

/** Keeps main supplied with the game in progress, since Windows may end the app without asking the window. */
export function autosave(session: Session): void {
  const save = (): void => {
    const game = session.game.get();
    // A won game is saved by its recording.
    if (game.won) return;
    void bridge.saveGame(
      game.log ? { record: toRecord(game), clockMs: Math.round(session.clockMs()) } : undefined,
    );
  };
  const giveUp = (game: Game): void => {
    if (isRanked(game) && game.moves > 0 && !game.won) void bridge.abandonGame(toRecord(game));
  };

  session.listen((event) => {
    if (event.kind === 'started' && event.left) giveUp(event.left);
    if (event.kind === 'helped') giveUp(event.before);
    if (event.kind === 'started' || event.kind === 'helped') save();
  });

  let timer: number | undefined;
  effect(() => {
    const running = session.isRunning.get();
    if (running === (timer !== undefined)) return;
    clearInterval(timer);
    timer = running ? setInterval(save, SAVE_EVERY_MS) : undefined;
    queueMicrotask(save);
  });
  addEventListener('beforeunload', save);
}
