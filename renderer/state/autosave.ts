import type { Bridge } from '../../shared/ipc.ts';
import { toRecord } from '../../shared/puzzle/game-record.ts';
import { effect } from '../ui/effect.ts';
import type { Players } from './players.ts';
import type { Session } from './session.ts';

/** Well inside the one second that a crash may cost. */
const SAVE_EVERY_MS = 400;

/**
 * Keeps main supplied with the game in progress, since Windows may end the app without asking the window.
 * Returns the way to save at once.
 */
export function autosave(bridge: Bridge, session: Session, players: Players): () => void {
  const save = (): void => {
    // A won game is saved by its recording.
    if (session.isUnfinished.get()) void bridge.saveGame({ player: players.id.get(), game: session.saved() });
  };

  session.listen((event) => {
    const player = players.id.get();
    const game = session.game.get();
    if (event.kind === 'ended' && !game.won) void bridge.leaveGame({ player, record: toRecord(game) });
    if (event.kind === 'helped') void bridge.forfeitGame({ player, record: toRecord(event.before) });
    if (event.kind === 'started' || event.kind === 'helped' || event.kind === 'setAside') save();
  });

  let timer: ReturnType<typeof setInterval> | undefined;
  effect(() => {
    const running = session.isRunning.get();
    if (running === (timer !== undefined)) return;
    clearInterval(timer);
    timer = running ? setInterval(save, SAVE_EVERY_MS) : undefined;
    queueMicrotask(save);
  });
  return save;
}
