/** Takes a database from format 3 to format 4, in one transaction. Each statement ends with a semicolon. */
export const TO_FORMAT_4 = `
  -- Each committed change is counted, so that a database that has gone back in time is behind its copies.
  CREATE TABLE revision (number INTEGER NOT NULL) STRICT;
  INSERT INTO revision SELECT count(*) FROM games;
  -- The training was listed by date. It keeps that order, and from here on goes by its row numbers.
  UPDATE training SET rowid = -dated.place FROM (
    SELECT id, row_number() OVER (ORDER BY iif(json_valid(json), json ->> 'at', 0), rowid) AS place FROM training
  ) AS dated WHERE dated.id = training.id;
  UPDATE training SET rowid = -rowid WHERE rowid < 0;
  DELETE FROM untold_notices;
  -- A row marks something as removed. Its last two columns are JSON lists.
  CREATE TABLE removals (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    subject TEXT NOT NULL,
    removed_at INTEGER NOT NULL,
    days TEXT NOT NULL,
    games TEXT NOT NULL
  ) STRICT;
  -- A player has several unfinished games. The one with the highest turn was played last.
  ALTER TABLE games_in_progress RENAME TO one_game_each;
  CREATE TABLE games_in_progress (
    player TEXT,
    id TEXT,
    turn INTEGER NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (player, id)
  ) STRICT;
  INSERT INTO games_in_progress
    SELECT player, ifnull(iif(json_valid(json), json ->> '$.record.id', NULL), ''), 0, json FROM one_game_each;
  DROP TABLE one_game_each;
`;
