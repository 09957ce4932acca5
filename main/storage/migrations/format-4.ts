/** Takes a database from format 3 to format 4, in one transaction. Each statement ends with a semicolon. */
export const TO_FORMAT_4 = `
  -- Each committed change is counted, so that a database that has gone back in time is behind its copies.
  CREATE TABLE revision (number INTEGER NOT NULL) STRICT;
  INSERT INTO revision VALUES (0);
`;
