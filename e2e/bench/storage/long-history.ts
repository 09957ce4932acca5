import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { GameRecord } from '../../../shared/puzzle/game-record.ts';
import { seededRandom } from '../../../shared/random.ts';
import { formatLine, gameRow } from '../../../main/storage/importing/history-lines.ts';

const MOVES = 150;
const FIRST_GAME_AT = Date.UTC(2020, 0, 1);
const BETWEEN_GAMES_MS = 600_000;

/** A ranked 4×4 win of 150 moves, whose last move takes `lastMoveMs`. */
export function longWin(lastMoveMs: number): GameRecord {
  const log = `R0L120${'R234L187'.repeat(MOVES / 2 - 2)}L100L${lastMoveMs}`;
  return { id: randomUUID(), origin: 'random', start: '1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15', log };
}

/** A history of version 1, which the first start migrates. Each game is followed by its par, as in play. */
export function writeLongHistory(profile: string, games: number): void {
  const random = seededRandom(1);
  const model = gameRow(longWin(0), { name: 'Олена', finishedAt: FIRST_GAME_AT })!;
  const lines = [JSON.stringify({ format: 'fifteen-history', version: 1 })];
  for (let game = 0; game < games; game++) {
    const lastMoveMs = random(30_000);
    const record = longWin(lastMoveMs);
    const { id } = record;
    const finishedAt = FIRST_GAME_AT + game * BETWEEN_GAMES_MS;
    lines.push(
      formatLine({ ...model, id, timeMs: model.timeMs + lastMoveMs, finishedAt }, record),
      JSON.stringify({ type: 'par', id, par: { moves: 2, shortest: true } }),
    );
  }
  writeFileSync(join(profile, 'history.jsonl'), `${lines.join('\n')}\n`, { flush: true });
}
