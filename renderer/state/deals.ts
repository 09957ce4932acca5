import type { AlbumPuzzle } from '../../shared/album.ts';
import { gradedDeal, type Level } from '../../shared/solver/difficulty.ts';
import type { Household } from '../../shared/ipc.ts';
import { type Kind, rulesOf } from '../../shared/kinds.ts';
import { type Board, type Size, sizeKey, sizeOfKey } from '../../shared/puzzle/board.ts';
import { replay } from '../../shared/puzzle/game-record.ts';
import { startGame } from '../../shared/puzzle/game.ts';
import { deal } from '../../shared/puzzle/shuffle.ts';
import type { SavedGame } from '../../shared/saved-game.ts';
import type { Settings } from '../../shared/settings.ts';
import { sizesOf } from '../../shared/speed/events.ts';
import { type Discipline, sessionBeganOf } from '../../shared/speed/solves.ts';
import { inSlices } from './in-slices.ts';
import { secureRandom } from './secure-random.ts';
import type { Dealt } from './session.ts';

export function dealt(kind: Kind, start: Board): Dealt {
  return { kind, game: startGame({ id: crypto.randomUUID(), start, ...rulesOf(kind).noted }) };
}

function gradedBoard(size: Size, level: Level): Promise<Board> {
  return inSlices(gradedDeal(size, level, secureRandom));
}

export async function albumDeal({ picture, size, difficulty }: AlbumPuzzle): Promise<Dealt> {
  return dealt({ name: 'album', picture, level: difficulty }, await gradedBoard(size, difficulty));
}

export function attemptDeal(settings: Settings, { event, size }: Discipline): Dealt {
  const sessionBegan = sessionBeganOf(settings, { event, size }, Date.now()) || Date.now();
  const [first] = sizesOf(event, sizeOfKey(size));
  return dealt({ name: 'speed', event, size, sessionBegan, earlier: [] }, deal(first, secureRandom));
}

export async function usualDeal(settings: Settings): Promise<Dealt> {
  const { size, difficulty: level, speed, speedEvent } = settings;
  if (speed) return attemptDeal(settings, { event: speedEvent, size: sizeKey(size) });
  if (level === 'random') return dealt({ name: 'random' }, deal(size, secureRandom));
  return dealt({ name: 'graded', level }, await gradedBoard(size, level));
}

/** For a game that main has loaded, and so a legal one. */
export function resumed({ record, kind, clockMs, leadMs }: SavedGame): Dealt {
  return { game: replay(record)!, kind, clockMs, leadMs };
}

/** Gives the game that the player last played, or else their usual deal. */
export async function gameToShow({ games, settings }: Household): Promise<Dealt> {
  return games.length > 0 ? resumed(games[0]) : usualDeal(settings);
}
