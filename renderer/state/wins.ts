import { toRecord } from '../../shared/puzzle/game-record.ts';
import type { App } from '../app.ts';
import { bridge } from './bridge.ts';

/** Lets the board celebrate, and keeps a fast player's last keys out of the name field. */
const BEFORE_NAME_MS = 600;

/** Records a win, and only then asks for a name. */
export async function finishGame(app: App): Promise<void> {
  const game = app.session.game.get();
  const celebrated = new Promise((resolve) => setTimeout(resolve, BEFORE_NAME_MS));
  const finish = await bridge.finishGame(toRecord(game));
  if (!finish) return;
  void import('../features/coach/par.ts').then(({ showPar }) => showPar(app, game));
  if (Object.keys(finish.places).length === 0) return;

  const [{ signScore }] = await Promise.all([import('../features/scores/sign-score.ts'), celebrated]);
  await app.shell.whenFree();
  // A player already in the next game is not interrupted: the score keeps the last name.
  if (!app.session.isUnderWay.get()) await signScore(app, finish);
}
