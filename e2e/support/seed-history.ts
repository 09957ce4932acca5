import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { GameRecord } from '../../shared/puzzle/game-record.ts';
import type { Origin } from '../../shared/puzzle/game.ts';
import { formatLine, gameRow } from '../../main/storage/importing/history-lines.ts';
import type { Shortest } from '../../shared/records/score.ts';

/** Each is two moves from solved, by Left and Left. */
const STARTS = {
  '3x3': '1 2 3/4 5 6/0 7 8',
  '4x4': '1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15',
  '4x2': '1 2 3 4/5 0 6 7',
};
const FIRST_DAY = Date.UTC(2026, 0, 15, 12);

export interface SeededGame {
  readonly name?: string;
  readonly size?: keyof typeof STARTS;
  /** An even number. */
  readonly moves?: number;
  readonly timeMs?: number;
  readonly origin?: Origin;
  readonly ending?: 'won' | 'helped' | 'abandoned';
  readonly par?: Shortest;
  readonly finishedAt?: number;
  /** A whole game takes the place of the two-move one. */
  readonly played?: Pick<GameRecord, 'start' | 'log'>;
}

/** A row with no game behind it, as Super15 gives. */
export interface SeededScore {
  readonly super15: string;
  readonly moves: number;
}

function gameLine(game: SeededGame, index: number): string {
  const { name = '', size = '4x4', moves = 10, timeMs = 5000, origin = 'random', ending = 'won', par } = game;
  const last = { won: `L0L${timeMs}`, helped: `L0h0L${timeMs}`, abandoned: `L0R${timeMs}` }[ending];
  const record = {
    id: `game-${index}`,
    origin,
    start: STARTS[size],
    log: 'L0R0'.repeat(moves / 2 - 1) + last,
    ...game.played,
  };
  const finishedAt = game.finishedAt ?? FIRST_DAY + index * 60_000;
  return formatLine(gameRow(record, { name, finishedAt, par })!, record);
}

function scoreLine({ super15: name, moves }: SeededScore, index: number): string {
  const id = `score-${index}`;
  return formatLine({ type: 'score', id, size: '4x4', name, moves, timeMs: null, finishedAt: null });
}

/** Writes a version 1 history, oldest first, into an empty profile and returns that. The app takes it over at start. */
export function seedHistory(profile: string, rows: readonly (SeededGame | SeededScore)[]): string {
  const header = JSON.stringify({ format: 'fifteen-history', version: 1 });
  const lines = rows.map((row, index) => ('super15' in row ? scoreLine(row, index) : gameLine(row, index)));
  writeFileSync(join(profile, 'history.jsonl'), `${[header, ...lines].join('\n')}\n`);
  return profile;
}
