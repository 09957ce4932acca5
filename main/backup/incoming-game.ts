import { placeOf } from '../../shared/kinds.ts';
import { replay } from '../../shared/puzzle/game-record.ts';
import type { GameOffer } from '../../shared/records/import-report.ts';
import {
  asSecondAttempt,
  isFreshDeal,
  placeOfSaved,
  rivalOf,
  type SavedGame,
  summaryOf,
} from '../../shared/saved-game.ts';
import { giveUp } from '../storage/records.ts';
import { tryOf } from '../storage/tables/progress-tables.ts';
import { Tables } from '../storage/tables/tables.ts';

/** These are the ids of a game's boards, of which only a speed attempt has several. */
function boardsOf({ kind, record }: SavedGame): string[] {
  return [...(kind.name === 'speed' ? kind.earlier.map(({ game }) => game) : []), record.id];
}

/** Gives the game as it can go on here. That is undefined if it has ended here, or is no further than it is here. */
function resumable(saved: SavedGame, player: string, ours: Tables): SavedGame | undefined {
  if (isFreshDeal(saved) || replay(saved.record)?.won) return undefined;
  const { id, log } = saved.record;
  const own = ours.unfinished.of(player).find(({ record }) => record.id === id)?.record;
  // An earlier state of the same game would be a way to take moves back.
  if (own) return log.startsWith(own.log) && log !== own.log ? saved : undefined;
  if (ours.games.row(id) || ours.unfinished.has(id)) return undefined;
  const attempt = tryOf(saved.record, player);
  return attempt && ours.progress.hasTried(attempt) ? asSecondAttempt(saved, attempt.day) : saved;
}

/** A relay or a marathon that is on a later board in the backup is the same game, and ends nothing. */
function endedBy(game: SavedGame, player: string, ours: Tables): SavedGame | undefined {
  const rival = rivalOf(game, ours.unfinished.of(player));
  return rival && !boardsOf(game).includes(rival.record.id) ? rival : undefined;
}

/** `earlier` has the games that other players of the backup bring to the same player here. */
export function gameOffers(
  games: readonly SavedGame[],
  player: string,
  ours: Tables,
  earlier: readonly GameOffer[],
): GameOffer[] {
  return games.flatMap((saved) => {
    const game = resumable(saved, player, ours);
    if (!game) return [];
    const ended = endedBy(game, player, ours);
    const met = earlier.find((other) => placeOf(other.game.kind, other.game.size) === placeOfSaved(game));
    return {
      id: game.record.id,
      game: summaryOf(game),
      replaces: ended && summaryOf(ended),
      meets: met?.game,
    };
  });
}

/** A game whose place one of these takes is recorded as given up. */
export function takeGames(games: readonly SavedGame[], player: string, ours: Tables): void {
  for (const game of games.flatMap((saved) => resumable(saved, player, ours) ?? [])) {
    const ended = endedBy(game, player, ours)?.record;
    if (ended) giveUp(ours, player, ended, Date.now());
    for (const id of ended ? [ended.id] : boardsOf(game)) ours.unfinished.end(id);
    ours.unfinished.add(player, game);
  }
}
