import fs from 'node:fs';
import { join } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import * as v from 'valibot';
import { MAX_COPY_BYTES } from '../../../shared/pictures.ts';
import { daySchema, parseObject, valid } from '../../../shared/records/schemas.ts';
import { Database } from '../database.ts';
import { tagged } from '../files/disk.ts';
import { Health } from '../files/health.ts';
import { gameRow } from '../importing/history-lines.ts';
import { readFields } from '../files/json-store.ts';
import { admitPlayers, matchPlayers } from '../importing/match-players.ts';
import { splitHeader, StagedHistory } from '../importing/staged-history.ts';
import { readSavedGame, withKind } from './released-kind.ts';

const HISTORY = 'history.jsonl';
const HISTORY_VERSION = 1;
const CURRENT_GAME = 'current-game.json';

export function hasVersion1Files(folder: string): boolean {
  return [HISTORY, CURRENT_GAME].some((name) => fs.existsSync(join(folder, name)));
}

/** Version 1 kept one photo. */
export function readOwnPicture(folder: string): Uint8Array | undefined {
  try {
    const jpeg = fs.readFileSync(join(folder, 'picture.jpg'));
    return jpeg.length <= MAX_COPY_BYTES ? jpeg : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Reads the files of version 1 into the database, once and in one transaction. It leaves them as they are.
 * When they are read again, for a database that was lost, their unfinished game is stale.
 */
export async function migrateVersion1(
  folder: string,
  database: Database,
  health: Health,
  resumesGame: boolean,
  onProgress: (share: number) => void,
): Promise<void> {
  if (health.isFrozen || !hasVersion1Files(folder) || database.read((tables) => tables.hasRead(HISTORY)))
    return;
  const current = join(folder, CURRENT_GAME);
  const fields = readFields(current);
  const backup = readFields(tagged(current, 'backup'));
  const game = fields.game === null ? undefined : (readSavedGame(fields.game) ?? readSavedGame(backup.game));
  const days = valid(v.array(daySchema), readFields(join(folder, 'leaderboard.json')).days) ?? [];

  const path = join(folder, HISTORY);
  const { header, headerLine, lines } = splitHeader(
    fs.existsSync(path) ? legacyHookDecode(await fs.promises.readFile(path)) : '',
  );
  if (Number(parseObject(header)?.version) > HISTORY_VERSION) return health.freeze();
  // A history that has lost its header begins with a game.
  if (parseObject(header.slice(header.lastIndexOf('\0') + 1))?.type) lines[headerLine - 1] = header;
  const staged = new StagedHistory();
  await staged.read(lines, { onProgress: (share) => onProgress(share / 2) });

  staged.tries.push(...days.map((day) => ({ player: '', day, size: '4x4' as const })));
  staged.dropSignedTries();

  await database.transaction(async (tables) => {
    const { players, games, unfinished } = tables;
    const incoming = staged.names().flatMap((name) => (name ? [{ name }] : []));
    const matches = matchPlayers(incoming, tables, (name) => staged.games.idsNamed(name));
    const owners = admitPlayers(incoming, matches, tables);
    // What has no name goes to the name last used.
    const seated = players.playing();
    const heir = (seated.name ? undefined : [...owners.values()].at(-1)) ?? seated.id;
    players.changeSettings(heir, players.settingsOf(seated.id));
    players.merge(seated.id, heir);
    await staged.mergeInto(tables, owners.set('', heir), {
      onProgress: (share) => onProgress(0.5 + share / 2),
    });
    // A kill may have come between a win's two writes.
    const row = game && gameRow(game.record, { name: '', finishedAt: Date.now() });
    if (row && row.outcome !== 'abandoned')
      games.add({ row: { ...row, playerId: heir }, record: game.record });
    else if (game && resumesGame) unfinished.add(heir, withKind(game, players.settingsOf(heir), games));
    tables.markRead(HISTORY);
  });
  if (staged.rejected.length > 0) health.notify({ kind: 'lines-skipped', count: staged.rejected.length });
}
