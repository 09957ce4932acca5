import fs from 'node:fs';
import { join } from 'node:path';
import { sample, samplePath } from '../../support/pictures.ts';

/** What the monkey has to offer when the app asks for a file. */
export interface Files {
  readonly imports: readonly string[];
  readonly exports: readonly string[];
  readonly pictures: readonly string[];
}

export function makeFiles(folder: string): Files {
  const write = (name: string, content: string | Buffer): string => {
    fs.writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  const backups = [write('first.jsonl', ''), write('second.jsonl', '')];
  const table = write('table.txt', 'Ann\r\n70\r\nГанна\r\n81\r\n');
  const oldTable = write('old.txt', Buffer.from('\xc3\xe0\xed\xed\xe0\r\n95\r\n\x1a', 'latin1'));
  const badTable = write('bad.txt', 'Ann\n7O\n');
  const row = {
    type: 'score',
    id: 'old',
    size: '4x4',
    name: 'Ann',
    moves: 90,
    timeMs: null,
    finishedAt: null,
  };
  // Long enough to bring up the progress bar.
  const long = write(
    'long.jsonl',
    `{"format":"fifteen-backup","version":1}\n${`${JSON.stringify(row)}\n`.repeat(30_000)}`,
  );
  const cutPicture = write('cut.jpg', sample('quarters.jpg').subarray(0, 200));
  const missing = join(folder, 'missing', 'file.jsonl');
  return {
    imports: [...backups, ...backups, long, table, oldTable, badTable, cutPicture, missing],
    exports: [...backups, ...backups, missing],
    pictures: [
      ...['png', 'jpg', 'webp', 'heic'].map((kind) => samplePath(`quarters.${kind}`)),
      cutPicture,
      table,
    ],
  };
}
