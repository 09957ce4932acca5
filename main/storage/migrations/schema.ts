import { DatabaseSync } from 'node:sqlite';
import { TO_FORMAT_4 } from './format-4.ts';

/** Step N takes a database from `user_version` N to N + 1. A released step never changes. */
const MIGRATIONS = [
  `CREATE TABLE games (
     number INTEGER PRIMARY KEY, -- the order of arrival, which no clock can change
     id TEXT NOT NULL UNIQUE,
     size TEXT NOT NULL,
     outcome TEXT NOT NULL, -- 'score' for a top-10 row with no game behind it
     name TEXT NOT NULL,
     moves INTEGER NOT NULL,
     time_ms INTEGER,
     finished_at INTEGER,
     origin TEXT,
     day TEXT,
     par INTEGER,
     par_is_shortest INTEGER,
     removed INTEGER NOT NULL -- from the top 10
   ) STRICT;
   CREATE INDEX games_by_size ON games (size);
   CREATE INDEX games_by_moves ON games (size, moves, ifnull(time_ms, 9e15))
     WHERE outcome IN ('ranked', 'score') AND NOT removed;
   CREATE INDEX games_by_time ON games (size, time_ms, moves)
     WHERE outcome IN ('ranked', 'score') AND NOT removed;
   -- Apart from the games, so that statistics do not read past them.
   CREATE TABLE logs (id TEXT PRIMARY KEY, start TEXT NOT NULL, log TEXT NOT NULL, challenge TEXT) STRICT;
   CREATE TABLE tried_days (day TEXT PRIMARY KEY) STRICT;
   CREATE TABLE game_in_progress (slot INTEGER PRIMARY KEY, json TEXT NOT NULL) STRICT;
   CREATE TABLE files_read (name TEXT PRIMARY KEY) STRICT;`,
  'ALTER TABLE logs ADD COLUMN coached TEXT',
  `ALTER TABLE games ADD COLUMN picture TEXT;
   ALTER TABLE games ADD COLUMN stars INTEGER; -- only of a win with a day or a picture
   CREATE INDEX games_by_day ON games (day) WHERE day NOT NULL;
   CREATE INDEX games_by_picture ON games (name) WHERE picture NOT NULL;
   -- The settings of whoever is playing are in settings.json.
   CREATE TABLE players (name TEXT PRIMARY KEY, avatar TEXT NOT NULL, settings TEXT) STRICT;
   CREATE TABLE tries (player TEXT, day TEXT, size TEXT, PRIMARY KEY (player, day, size)) STRICT;
   INSERT INTO tries SELECT '', day, '4x4' FROM tried_days;
   INSERT OR IGNORE INTO tries SELECT name, day, size FROM games WHERE day NOT NULL;
   DROP TABLE tried_days;
   CREATE TABLE games_in_progress (player TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;
   INSERT INTO games_in_progress SELECT '', json FROM game_in_progress;
   DROP TABLE game_in_progress;
   CREATE TABLE photos (id TEXT PRIMARY KEY, crop REAL NOT NULL, jpeg BLOB NOT NULL) STRICT`,
  'CREATE TABLE progress (player TEXT, key TEXT, value INTEGER NOT NULL, PRIMARY KEY (player, key)) STRICT',
  // Derived from the log, so no backup carries it.
  'ALTER TABLE logs ADD COLUMN insight TEXT',
  `CREATE TABLE solves (id TEXT PRIMARY KEY, player TEXT NOT NULL, event TEXT NOT NULL, size TEXT NOT NULL, json TEXT NOT NULL) STRICT;
   CREATE INDEX solves_by_event ON solves (player, event, size)`,
  `DROP INDEX games_by_size;
   -- With all that Statistics reads.
   CREATE INDEX games_by_size ON games (size, number, name, outcome, moves, time_ms, finished_at, par);
   CREATE INDEX games_by_player ON games (name, size, time_ms, moves)
     WHERE outcome IN ('ranked', 'score') AND NOT removed`,
  // From here on `player` is an id, and only a game without one has a name of its own.
  `DELETE FROM tries WHERE player = '' AND day IN (SELECT day FROM tries WHERE player <> '')
     AND NOT EXISTS (SELECT 1 FROM files_read WHERE name = 'players');
   DELETE FROM games_in_progress WHERE NOT json_valid(json)
     OR EXISTS (SELECT 1 FROM games WHERE id = json ->> '$.record.id' AND outcome <> 'abandoned');
   ALTER TABLE players RENAME TO named;
   INSERT OR IGNORE INTO named SELECT name, '', NULL FROM games WHERE time_ms NOT NULL GROUP BY name ORDER BY max(number);
   INSERT OR IGNORE INTO named SELECT player, '', NULL FROM (SELECT player FROM tries
     UNION SELECT player FROM games_in_progress UNION SELECT player FROM progress UNION SELECT player FROM solves);
   CREATE TABLE players (
     id TEXT PRIMARY KEY,
     name TEXT NOT NULL,
     avatar TEXT NOT NULL,
     settings TEXT NOT NULL,
     turn INTEGER NOT NULL -- the highest is playing
   ) STRICT;
   INSERT INTO players SELECT lower(hex(randomblob(8))), name, avatar, iif(json_valid(settings), settings, '{}'), 0
     FROM named ORDER BY rowid;
   DROP TABLE named;
   -- The other ids and names that a player has had. Those of a removed player lead to nobody.
   CREATE TABLE aliases (kind TEXT, alias TEXT, player TEXT NOT NULL, PRIMARY KEY (kind, alias)) STRICT;
   UPDATE tries SET player = (SELECT id FROM players WHERE name = player);
   UPDATE games_in_progress SET player = (SELECT id FROM players WHERE name = player);
   UPDATE progress SET player = (SELECT id FROM players WHERE name = player);
   UPDATE solves SET player = (SELECT players.id FROM players WHERE name = player);
   DROP INDEX games_by_size;
   DROP INDEX games_by_player;
   DROP INDEX games_by_picture;
   ALTER TABLE games ADD COLUMN player TEXT;
   ALTER TABLE games ADD COLUMN is_whole_4x4 INTEGER;
   UPDATE games SET player = (SELECT id FROM players WHERE name = games.name), name = '',
     is_whole_4x4 = size = '4x4' AND outcome = 'ranked' WHERE time_ms NOT NULL;
   CREATE INDEX games_by_size ON games (size, number, player, outcome, moves, time_ms, finished_at, par);
   CREATE INDEX games_by_player ON games (player, size, time_ms, moves)
     WHERE outcome IN ('ranked', 'score') AND NOT removed;
   CREATE INDEX games_by_picture ON games (player) WHERE picture NOT NULL;
   CREATE INDEX whole_4x4s ON games (player) WHERE is_whole_4x4;
   -- Of a restore that happened while the app was closing.
   CREATE TABLE untold_notices (json TEXT NOT NULL) STRICT;
   CREATE TABLE training (id TEXT PRIMARY KEY, player TEXT NOT NULL, json TEXT NOT NULL) STRICT;
   -- Two stars stood for the method's moves, which now earn three, and one for any more, which without help now earn two.
   UPDATE games SET stars = stars + 1
     WHERE stars = 2 OR stars = 1 AND EXISTS (SELECT 1 FROM logs WHERE logs.id = games.id AND log NOT GLOB '*h*')`,
  TO_FORMAT_4,
];

export function versionOf(database: DatabaseSync): number {
  return Number(database.prepare('PRAGMA user_version').get()?.user_version);
}

export function isNewer(database: DatabaseSync): boolean {
  return versionOf(database) > MIGRATIONS.length;
}

export function isCurrent(database: DatabaseSync): boolean {
  return versionOf(database) === MIGRATIONS.length;
}

/** Before format 4 no change was counted, and the number of games stands in for the count. */
export function revisionQuery(database: DatabaseSync): string {
  const version = versionOf(database);
  if (version > MIGRATIONS.indexOf(TO_FORMAT_4)) return 'SELECT number FROM revision';
  return version > 0 ? 'SELECT count(*) AS number FROM games' : 'SELECT 0 AS number';
}

export function migrate(database: DatabaseSync, last = MIGRATIONS.length): void {
  for (let version = versionOf(database); version < last; version++)
    database.exec(`BEGIN; ${MIGRATIONS[version]}; PRAGMA user_version = ${version + 1}; COMMIT`);
}

export function openInMemory(): DatabaseSync {
  const database = new DatabaseSync(':memory:');
  migrate(database);
  return database;
}
