import type { SizeKey } from '../puzzle/board.ts';
import { toScore } from './game-summary.ts';
import type { HistoryEvent, RowEvent } from './history-event.ts';
import type { Ledger } from './ledger.ts';
import { leaders } from './ranking.ts';
import type { Score } from './score.ts';

const RECENT_WINS = 20;

/** All that play needs from the history, small enough to read at start. */
export interface Leaderboard {
  /** The rows of every top 10. */
  readonly scores: readonly Score[];
  /** The last wins, ranked or not, by which a win that arrives twice is known. */
  readonly recent: readonly Score[];
  /** The sizes that have a game or a score. */
  readonly sizes: readonly SizeKey[];
  /** The days whose daily puzzle has been tried. */
  readonly days: readonly string[];
}

export const EMPTY_LEADERBOARD: Leaderboard = { scores: [], recent: [], sizes: [], days: [] };

const competes = (row: RowEvent): boolean =>
  !row.removed && (row.type === 'score' || row.outcome === 'ranked');
const isWin = (row: RowEvent): boolean => row.type === 'game' && row.outcome !== 'abandoned';

function including<Item>(items: readonly Item[], item: Item | undefined): readonly Item[] {
  return item === undefined || items.includes(item) ? items : [...items, item];
}

function amended(board: Leaderboard, id: string, change: Partial<Score>): Leaderboard {
  const amend = (score: Score): Score => (score.id === id ? { ...score, ...change } : score);
  return { ...board, scores: board.scores.map(amend), recent: board.recent.map(amend) };
}

/** The leaderboard one event later. After `remove`, only `leaderboardOf` knows which game moves up. */
export function afterEvent(board: Leaderboard, event: HistoryEvent): Leaderboard {
  switch (event.type) {
    case 'game':
    case 'score':
      return {
        scores: competes(event) ? leaders([...board.scores, toScore(event)]) : board.scores,
        recent: isWin(event) ? [...board.recent, toScore(event)].slice(-RECENT_WINS) : board.recent,
        sizes: including(board.sizes, event.size),
        days: including(board.days, event.type === 'game' ? event.day : undefined),
      };
    case 'rename':
      return amended(board, event.id, { name: event.name });
    case 'par':
      return amended(board, event.id, { par: event.par });
    case 'remove':
      return { ...board, scores: board.scores.filter(({ id }) => id !== event.id) };
    case 'clear':
      return { ...board, scores: board.scores.filter(({ size }) => size !== event.size) };
    case 'daily':
      return { ...board, days: including(board.days, event.day) };
  }
}

export function leaderboardOf(ledger: Ledger): Leaderboard {
  const rows = ledger.rows();
  return {
    scores: leaders(rows.filter(competes)).map(toScore),
    recent: rows.filter(isWin).slice(-RECENT_WINS).map(toScore),
    sizes: [...ledger.sizes],
    days: [...ledger.days],
  };
}

/**
 * The events that give a damaged history back what only the leaderboard still has.
 * Its names are the better ones if the history has lost its end, or has lost the name.
 */
export function missingEvents(board: Leaderboard, ledger: Ledger, endIsLost: boolean): HistoryEvent[] {
  const rows = board.scores.flatMap((score): HistoryEvent[] => {
    const row = ledger.row(score.id);
    if (!row || (row.type === 'game' && row.outcome === 'abandoned')) return [{ type: 'score', ...score }];
    const nameIsLost = endIsLost || row.name === '' || row.name.includes('\ufffd');
    return nameIsLost && score.name !== '' && row.name !== score.name
      ? [{ type: 'rename', id: score.id, name: score.name }]
      : [];
  });
  const days = board.days.filter((day) => !ledger.days.has(day));
  return [...rows, ...days.map((day): HistoryEvent => ({ type: 'daily', day }))];
}
