/**
 * A merge moves one player's rows to another, and notes what it moved. Undoing it moves those rows back as they are by
 * then, so that moves made since the merge are kept. The note is held in memory, because the offer ends at Exit.
 */
import type { CourseProgress } from '../../shared/coach/course/index.ts';
import { isFreshDeal, type SavedGame } from '../../shared/saved-game.ts';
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
  /** These were the unfinished games of `from`, the one last played first. */
  readonly games: readonly MergedGame[];
}

interface MergedGame {
  readonly game: SavedGame;
  /** It met a game of `into` in its place. Otherwise it went on as theirs. */
  readonly hasEnded: boolean;
  /** Help had put it in the history before the merge. */
  readonly wasRecorded: boolean;
}

function learnedBy({ progress }: Tables, player: string): Learned {
  return { progress: progress.of(player), tries: progress.triesOf(player) };
}

/** Where both players have something that a player has once, that of `into` stays. */
export function merge(tables: Tables, from: string, into: string, now: number): Merge | undefined {
  const { players, unfinished } = tables;
  if (from === into || !players.has(from) || !players.has(into)) return undefined;
  const rows = players.rowsOf(from);
  const hadTurn = players.playing().id === from;
  const learned = { from: learnedBy(tables, from), into: learnedBy(tables, into) };
  const waiting = unfinished.of(from).filter((game) => !isFreshDeal(game));

  players.merge(from, into);
  const games = waiting.map((game) => ({
    game,
    hasEnded: !unfinished.has(game.record.id),
    wasRecorded: tables.games.row(game.record.id) !== undefined,
  }));
  for (const { game, hasEnded } of games) if (hasEnded) giveUp(tables, into, game.record, now);
  return { from, into, rows, hadTurn, learned, games };
}

export function undoMerge(tables: Tables, { from, into, rows, hadTurn, learned, games }: Merge): void {
  const { players, unfinished, progress } = tables;
  if (players.has(from) || !players.has(into)) return;
  players.putBack(rows, into);
  if (hadTurn) players.giveTurn(from);

  for (const { game, hasEnded, wasRecorded } of games) {
    const { id } = game.record;
    const asItStands = hasEnded ? game : unfinished.of(into).find(({ record }) => record.id === id);
    if (!asItStands) continue;
    const row = tables.games.row(id);
    if (hasEnded && !wasRecorded && row?.type === 'game' && row.outcome === 'abandoned')
      tables.games.delete([id]);
    unfinished.end(id);
    unfinished.add(from, asItStands);
  }

  // What `into` has learned since the merge stays theirs.
  const current = progress.of(into);
  for (const [key, value] of Object.entries(learned.from.progress))
    if (current[key] === value) progress.forget(into, key);
  for (const attempt of learned.from.tries) progress.forgetTry({ ...attempt, player: into });
  progress.advance(from, learned.from.progress);
  progress.advance(into, learned.into.progress);
  for (const attempt of [...learned.from.tries, ...learned.into.tries]) progress.markTried(attempt);
}
