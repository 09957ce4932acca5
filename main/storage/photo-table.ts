import { createHash } from 'node:crypto';
import type { Photo } from '../../shared/pictures.ts';
import { Sql } from './sql.ts';

export function photoId(jpeg: Uint8Array): string {
  return `photo-${createHash('sha256').update(jpeg).digest('hex').slice(0, 16)}`;
}

/** The scaled-down copies of the household's photos. Only the window decodes them. */
export class PhotoTable {
  constructor(private readonly sql: Sql) {}

  list(): Photo[] {
    return this.sql.all<Photo>('SELECT id, crop FROM photos ORDER BY rowid').map((row) => ({ ...row }));
  }

  jpeg(id: string): Uint8Array<ArrayBuffer> | undefined {
    return this.sql.all<{ jpeg: Uint8Array<ArrayBuffer> }>('SELECT jpeg FROM photos WHERE id = ?', id).at(0)
      ?.jpeg;
  }

  add(jpeg: Uint8Array, crop: number): void {
    this.sql.all('INSERT OR IGNORE INTO photos VALUES (?, ?, ?)', photoId(jpeg), crop, jpeg);
  }

  crop({ id, crop }: Photo): void {
    this.sql.all('UPDATE photos SET crop = ? WHERE id = ?', crop, id);
  }

  remove(id: string): void {
    this.sql.all('DELETE FROM photos WHERE id = ?', id);
  }
}
