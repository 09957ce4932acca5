/**
 * A merge moves one player's rows to another, and notes what it moved. Undoing it moves those rows back as they are by
 * then, so that moves made since the merge are kept. The note is held in memory, because the offer ends at Exit.
 */
import type { CourseProgress } from '../../shared/coach/course/index.ts';
import type { SavedGame } from '../../shared/saved-game.ts';
import { giveUp } from './records.ts';
import type { PlayerRows } from './tables/player-table.ts';
import type { Try } from './tables/progress-tables.ts';
import { Tables } from './tables/tables.ts';

/** A merge combines these, so they cannot be told apart afterwards. */
interface Learned {
  readonly progress: CourseProgress;
  readonly tries: readonly Try[];
}

export interface Merge {
  readonly from: string;
  readonly into: string;
  readonly rows: PlayerRows;
  readonly hadTurn: boolean;
  readonly learned: Readonly<Record<'from' | 'into', Learned>>;
  /** These unfinished games went on as those of `into`. */
  readonly moved: readonly string[];
  /** These met a game of `into` and ended. `wasRecorded` says that help had put the game in the history before. */
  readonly ended: readonly { readonly game: SavedGame; readonly wasRecorded: boolean }[];
}

function waitingGames({ unfinished }: Tables, player: string): SavedGame[] {
  const game = unfinished.of(player);
  return game ? [game] : [];
}

function learnedBy({ progress }: Tables, player: string): Learned {
  return { progress: progress.of(player), tries: progress.triesOf(player) };
}

/** Where both players have something that a player has once, that of `into` stays. */
export function merge(tables: Tables, from: string, into: string, now: number): Merge | undefined {
  const { players, games } = tables;
  if (from === into || !players.has(from) || !players.has(into)) return undefined;
  const rows = players.rowsOf(from);
  const hadTurn = players.playing().id === from;
  const learned = { from: learnedBy(tables, from), into: learnedBy(tables, into) };
  const waiting = waitingGames(tables, from);

  players.merge(from, into);
  const goingOn = waitingGames(tables, into).map(({ record }) => record.id);
  const moved = waiting.map(({ record }) => record.id).filter((id) => goingOn.includes(id));
  const ended = waiting
    .filter(({ record }) => !moved.includes(record.id))
    .map((game) => ({ game, wasRecorded: games.row(game.record.id) !== undefined }));
  for (const { game } of ended) giveUp(tables, into, game.record, now);
  return { from, into, rows, hadTurn, learned, moved, ended };
}

export function undoMerge(tables: Tables, { from, into, rows, hadTurn, learned, moved, ended }: Merge): void {
  const { players, games, unfinished, progress } = tables;
  if (players.has(from) || !players.has(into)) return;
  players.putBack(rows, into);
  if (hadTurn) players.giveTurn(from);

  for (const game of waitingGames(tables, into).filter(({ record }) => moved.includes(record.id))) {
    unfinished.end(game.record.id);
    unfinished.save(from, game);
  }
  for (const { game, wasRecorded } of ended) {
    const row = games.row(game.record.id);
    if (!wasRecorded && row?.type === 'game' && row.outcome === 'abandoned') games.delete([row.id]);
    unfinished.save(from, game);
  }

  // What `into` has learned since the merge stays theirs.
  const current = progress.of(into);
  for (const [key, value] of Object.entries(learned.from.progress))
    if (current[key] === value) progress.forget(into, key);
  for (const attempt of learned.from.tries) progress.forgetTry({ ...attempt, player: into });
  for (const [player, own] of [[from, learned.from], [into, learned.into]] as const) {
    progress.advance(player, own.progress);
    for (const attempt of own.tries) progress.markTried(attempt);
  }
}
