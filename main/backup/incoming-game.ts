import { replay } from '../../shared/puzzle/game-record.ts';
import type { Offer } from '../../shared/records/import-report.ts';
import { glimpseOf, type SavedGame } from '../../shared/saved-game.ts';
import { giveUp } from '../storage/records.ts';
import { tryOf } from '../storage/tables/progress-tables.ts';
import { Tables } from '../storage/tables/tables.ts';

/** An unfinished game, unless it has ended here or is no further than it is here. A day has only one ranked attempt. */
function resumable(saved: SavedGame | undefined, player: string, ours: Tables): SavedGame | undefined {
  if (!saved || !glimpseOf(saved) || replay(saved.record)?.won) return undefined;
  const { id, log } = saved.record;
  const row = ours.games.row(id);
  const own = ours.unfinished.of(player)?.record;
  // An earlier state of the same game would be a way to take moves back.
  if (own?.id === id) return log.startsWith(own.log) && log !== own.log ? saved : undefined;
  if (row || ours.players.everyone().some((other) => ours.unfinished.of(other.id)?.record.id === id))
    return undefined;
  const attempt = tryOf(saved.record, player);
  return attempt && ours.progress.hasTried(attempt)
    ? {
        ...saved,
        record: { ...saved.record, origin: 'repeat' },
        kind: { name: 'daily', day: attempt.day, attempt: 'again' },
      }
    : saved;
}

export function gameOffer(saved: SavedGame | undefined, player: string, ours: Tables): Offer['game'] {
  const game = glimpseOf(resumable(saved, player, ours));
  const running = ours.unfinished.of(player);
  return game && { ...game, replaces: !!glimpseOf(running) && running?.record.id !== saved?.record.id };
}

/** The game that it replaces is recorded as given up. */
export function takeGame(saved: SavedGame | undefined, player: string, ours: Tables): void {
  const game = resumable(saved, player, ours);
  if (!game) return;
  const ended = ours.unfinished.of(player)?.record;
  if (ended && ended.id !== game.record.id) giveUp(ours, player, ended, Date.now());
  ours.unfinished.replace(player, game);
}
