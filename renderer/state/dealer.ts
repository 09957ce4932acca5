import { html } from 'lit';
import { type Game, type GameSetup, startGame } from '../../shared/puzzle/game.ts';
import { deal } from '../../shared/puzzle/shuffle.ts';
import type { Settings } from '../../shared/settings.ts';
import type { App } from '../app.ts';
import { secureRandom } from './secure-random.ts';
import { text } from '../ui/text.ts';

/** A game is worth a question from this many moves, or this much time. */
const WORTH_MOVES = 5;
const WORTH_MS = 30_000;

export type NewSetup = Omit<GameSetup, 'id'>;
type DealChoice = Pick<Settings, 'size' | 'difficulty'>;

export function gameFrom(setup: NewSetup): Game {
  return startGame({ ...setup, id: crypto.randomUUID() });
}

export function randomSetup({ size }: Pick<Settings, 'size'>): NewSetup {
  return { origin: 'random', start: deal(size, secureRandom) };
}

function isWorthKeeping({ session }: App): boolean {
  const { moves, origin } = session.game.get();
  // The day's puzzle has one ranked attempt, however young.
  return (
    session.isUnderWay.get() && (moves >= WORTH_MOVES || session.clockMs() >= WORTH_MS || origin === 'daily')
  );
}

function confirmLeaving({ shell, session }: App): Promise<boolean> {
  return shell.confirm(() => {
    const { title, body, confirm, keep } = text().leave;
    return { title, body: html`<p>${body(session.game.get().moves)}</p>`, confirm, cancel: keep };
  });
}

/** The one way to another game: it asks first when the current one is worth keeping. False when the player stays. */
export async function playBoard(app: App, setup: NewSetup): Promise<boolean> {
  if (isWorthKeeping(app) && !(await confirmLeaving(app))) return false;
  app.shell.showPuzzle();
  app.session.start(gameFrom(setup));
  return true;
}

async function dealSetup({ size, difficulty }: DealChoice): Promise<NewSetup> {
  if (difficulty === 'random') return randomSetup({ size });
  const { gradedBoard } = await import('../features/coach/graded-board.ts');
  return { origin: difficulty, start: await gradedBoard(size, difficulty) };
}

let latestDeal = 0;

/** Deals a game. A change of size or difficulty is kept only if the game starts. */
export async function newGame(app: App, change: Partial<DealChoice> = {}): Promise<void> {
  const thisDeal = ++latestDeal;
  const setup = await dealSetup({ ...app.settings.get(), ...change });
  if (thisDeal !== latestDeal || app.shell.isModal.get()) return;
  if ((await playBoard(app, setup)) && Object.keys(change).length > 0) app.settings.change(change);
}

export async function restart(app: App): Promise<void> {
  const { log, origin, start, day, challenge } = app.session.game.get();
  // Until the first move or hint it is still the first attempt.
  await playBoard(app, { origin: log && origin !== 'challenge' ? 'repeat' : origin, start, day, challenge });
}
