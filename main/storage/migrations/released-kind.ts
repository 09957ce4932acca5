import * as v from 'valibot';
import { type Kind, type KindNamed, kindNoted } from '../../../shared/kinds.ts';
import { sizeKey } from '../../../shared/puzzle/board.ts';
import { replay } from '../../../shared/puzzle/game-record.ts';
import { parseBoard } from '../../../shared/puzzle/notation.ts';
import { gameRecordSchema, isObject, valid, validItems } from '../../../shared/records/schemas.ts';
import { type SavedGame, savedGameSchema } from '../../../shared/saved-game.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../../shared/settings.ts';
import { sessionBeganOf } from '../../../shared/speed/solves.ts';
import { GameTable } from '../tables/game-table.ts';
import { Tables } from '../tables/tables.ts';

/** Formats 1 and 2 saved no kind. */
const storedGameSchema = v.partial(savedGameSchema, ['kind']);
type StoredGame = v.InferOutput<typeof storedGameSchema>;

/** Reads an unfinished game of any format. Its clock only refines its log, so a bad clock costs no game. */
export function readSavedGame(game: unknown): StoredGame | undefined {
  if (!isObject(game)) return undefined;
  const record = valid(gameRecordSchema, game.record);
  const played = record && replay(record);
  if (!played) return undefined;
  const clockMs = played.timeMs;
  return (
    valid(storedGameSchema, game) ?? valid(storedGameSchema, { ...game, clockMs }) ?? { record, clockMs }
  );
}

/** Version 2 gave a run's later boards the id of its first, and a number. */
const LATER_BOARD = /^([\da-f-]{36})-(\d\d?)$/;

function earlierBoards(id: string, games: GameTable): KindNamed<'speed'>['earlier'] {
  const [, first, count = 0] = LATER_BOARD.exec(id) ?? [];
  return Array.from({ length: Number(count) }, (_, index) =>
    index > 0 ? `${first}-${index}` : first,
  ).flatMap((game) => {
    const row = games.row(game);
    const record = games.record(row);
    return row && record ? [{ game, start: record.start, moves: row.moves, splitMs: row.timeMs ?? 0 }] : [];
  });
}

/** An unfinished game of version 1 or 2 has no kind. Its player's settings tell whether it was a speed attempt. */
export function withKind(saved: StoredGame, own: Partial<Settings>, games: GameTable): SavedGame {
  if (saved.kind) return { ...saved, kind: saved.kind };
  const settings = { ...DEFAULT_SETTINGS, ...own };
  const { id, origin, start } = saved.record;
  const isOfEvent = origin === 'event' && settings.speedEvent !== 'single';
  if (!settings.speed || !(isOfEvent || origin === 'random'))
    return { ...saved, kind: kindNoted(saved.record) };
  const discipline = isOfEvent
    ? { event: settings.speedEvent, size: sizeKey(settings.size) }
    : { event: 'single' as const, size: sizeKey(parseBoard(start)!) };
  const earlier = earlierBoards(id, games);
  const kind: Kind = {
    name: 'speed',
    ...discipline,
    // An attempt that has begun keeps its session, however old that is.
    sessionBegan: sessionBeganOf(settings, discipline, 0) || Date.now(),
    earlier,
  };
  const leadMs = earlier.reduce((sum, { splitMs }) => sum + splitMs, 0);
  return { ...saved, kind, leadMs, clockMs: leadMs + saved.clockMs };
}

/** The one that was stored last comes first. */
export function gamesWithoutKind({ players, sql }: Tables): { player: string; game: StoredGame }[] {
  const query = `SELECT json FROM games_in_progress WHERE player = ? AND json -> 'kind' IS NULL ORDER BY rowid DESC`;
  return players.everyone().flatMap(({ id: player }) => {
    const games = validItems(storedGameSchema, sql.documents(query, player));
    return games.map((game) => ({ player, game }));
  });
}

/** Stores each unfinished game's kind. The players' settings must be in the database by then. */
export function addKinds(tables: Tables): void {
  const { players, games, unfinished } = tables;
  for (const { player, game } of gamesWithoutKind(tables)) {
    unfinished.end(game.record.id, player);
    unfinished.add(player, withKind(game, players.settingsOf(player), games));
  }
}
