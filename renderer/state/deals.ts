import { gradedDeal } from '../../shared/coach/difficulty.ts';
import type { Household } from '../../shared/ipc.ts';
import { replay } from '../../shared/puzzle/game-record.ts';
import { type Game, type GameSetup, startGame } from '../../shared/puzzle/game.ts';
import { deal } from '../../shared/puzzle/shuffle.ts';
import type { Settings } from '../../shared/settings.ts';
import { sizesOf } from '../../shared/speed/events.ts';
import { secureRandom } from './secure-random.ts';

export type NewSetup = Omit<GameSetup, 'id'>;
type DealChoice = Pick<Settings, 'size' | 'difficulty'> & Partial<Pick<Settings, 'speed' | 'speedEvent'>>;

export function gameFrom(setup: NewSetup): Game {
  return startGame({ ...setup, id: crypto.randomUUID() });
}

/** A graded deal is quicker than starting the worker, so it runs in the window and lets it draw at each pause. */
export async function dealSetup({
  size,
  difficulty,
  speed,
  speedEvent = 'single',
}: DealChoice): Promise<NewSetup> {
  if (speed && speedEvent !== 'single')
    return { origin: 'event', start: deal(sizesOf(speedEvent, size)[0], secureRandom) };
  if (speed || difficulty === 'random') return { origin: 'random', start: deal(size, secureRandom) };
  const search = gradedDeal(size, difficulty, secureRandom);
  for (;;) {
    const step = search.next();
    if (step.done) return { origin: difficulty, start: step.value };
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** A player's unfinished game, or else a new one. */
export async function gameToShow({
  game: saved,
  settings,
}: Pick<Household, 'game' | 'settings'>): Promise<{ game: Game; clockMs: number }> {
  const game = saved && replay(saved.record);
  return game ? { game, clockMs: saved.clockMs } : { game: gameFrom(await dealSetup(settings)), clockMs: 0 };
}
