import fs from 'node:fs';
import { join } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import * as v from 'valibot';
import { MAX_COPY_BYTES } from '../../shared/pictures.ts';
import { replay, type SavedGame } from '../../shared/puzzle/game-record.ts';
import {
  daySchema,
  gameRecordSchema,
  isObject,
  parseObject,
  savedGameSchema,
  valid,
} from '../../shared/records/schemas.ts';
import { Database } from './database.ts';
import { tagged } from './disk.ts';
import { Health } from './health.ts';
import { gameRow, LINES_VERSION, readLine } from './history-lines.ts';
import { readFields } from './json-store.ts';
import { splitHeader, StagedHistory } from './staged-history.ts';

const HISTORY = 'history.jsonl';
const CURRENT_GAME = 'current-game.json';

export function hasVersion1Files(folder: string): boolean {
  return [HISTORY, CURRENT_GAME].some((name) => fs.existsSync(join(folder, name)));
}

/** A saved game's clock is only a refinement of its log, so a bad one costs no game. */
export function readSavedGame(game: unknown): SavedGame | undefined {
  if (!isObject(game)) return undefined;
  const record = valid(gameRecordSchema, game.record);
  const played = record && replay(record);
  return played && { record, clockMs: valid(savedGameSchema.entries.clockMs, game.clockMs) ?? played.timeMs };
}

/** The one photo that version 1 kept. */
export function readOwnPicture(folder: string): Uint8Array | undefined {
  try {
    const jpeg = fs.readFileSync(join(folder, 'picture.jpg'));
    return jpeg.length <= MAX_COPY_BYTES ? jpeg : undefined;
  } catch {
    return undefined;
  }
}

/** Reads the files of version 1 into the database, once and in one transaction. It leaves them as they are. */
export async function migrateVersion1(
  folder: string,
  database: Database,
  health: Health,
  lastName: string,
  onProgress: (share: number) => void,
): Promise<void> {
  if (health.isFrozen || !hasVersion1Files(folder) || database.read((games) => games.hasRead(HISTORY)))
    return;
  const current = join(folder, CURRENT_GAME);
  const [fields, backup] = [current, tagged(current, 'backup')].map(readFields);
  const game = fields.game === null ? undefined : (readSavedGame(fields.game) ?? readSavedGame(backup.game));
  const days = valid(v.array(daySchema), readFields(join(folder, 'leaderboard.json')).days) ?? [];

  const path = join(folder, HISTORY);
  const { header, headerLine, lines } = splitHeader(
    fs.existsSync(path) ? legacyHookDecode(await fs.promises.readFile(path)) : '',
  );
  if (Number(parseObject(header)?.version) > LINES_VERSION) return health.freeze();
  // A history that has lost its header begins with a game.
  if (readLine(header)) lines[headerLine - 1] = header;
  const staged = new StagedHistory();
  await staged.read(lines, { onProgress: (share) => onProgress(share / 2) });

  await database.transaction(async (games) => {
    await staged.mergeInto(games, { onProgress: (share) => onProgress(0.5 + share / 2) });
    for (const day of days) games.players.markTried({ player: '', day, size: '4x4' });
    // A kill may have come between a win's two writes.
    const row = game && gameRow(game.record, { name: lastName, finishedAt: Date.now() });
    if (row && row.outcome !== 'abandoned') games.add({ row, record: game.record });
    else games.players.setGameInProgress('', game);
    games.markRead(HISTORY);
  });
  if (staged.rejected.length > 0) health.notify({ kind: 'lines-skipped', count: staged.rejected.length });
}
