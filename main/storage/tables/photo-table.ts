import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { MAX_COPY_BYTES, type Photo } from '../../../shared/pictures.ts';
import { isNotRemoved } from './marks.ts';
import { Sql } from './sql.ts';

export const jpegSchema = v.pipe(v.instance(Uint8Array), v.minLength(1), v.maxLength(MAX_COPY_BYTES));

export function photoId(jpeg: Uint8Array): string {
  return `photo-${createHash('sha256').update(jpeg).digest('hex').slice(0, 16)}`;
}

/** Keeps the scaled-down copies of the household's photos. Only the window decodes them. */
export class PhotoTable {
  constructor(private readonly sql: Sql) {}

  list(): Photo[] {
    return this.sql.all(`SELECT id, crop FROM photos WHERE ${isNotRemoved('photo')} ORDER BY rowid`);
  }

  /** The removed ones are among them. */
  all(): Photo[] {
    return this.sql.all('SELECT id, crop FROM photos ORDER BY rowid');
  }

  jpeg(id: string): Uint8Array<ArrayBuffer> | undefined {
    return this.sql.column<Uint8Array<ArrayBuffer>>('SELECT jpeg FROM photos WHERE id = ?', id).at(0);
  }

  add(jpeg: Uint8Array, crop: number): void {
    this.sql.all('INSERT OR IGNORE INTO photos VALUES (?, ?, ?)', photoId(jpeg), crop, jpeg);
  }

  crop({ id, crop }: Photo): void {
    this.sql.all('UPDATE photos SET crop = ? WHERE id = ?', crop, id);
  }

  delete(id: string): void {
    this.sql.all('DELETE FROM photos WHERE id = ?', id);
  }
}
