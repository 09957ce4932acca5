import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { FORMAT_VERSION } from '../../shared/records/history-event.ts';
import type { StoredFile } from '../../shared/records/notice.ts';
import { parseObject } from '../../shared/records/schemas.ts';
import { type Salvage, versionOf } from '../../shared/records/stored-forms.ts';
import { asidePath, errorCode, replaceFile, replaceFileSync, tagged } from './disk.ts';
import type { Health } from './health.ts';
import { decode, markedEncoding } from './text.ts';

export interface JsonForm<Value> {
  readonly file: StoredFile;
  readonly empty: Value;
  readonly read: (fields: Record<string, unknown>) => Salvage<Value> | undefined;
  /** Changes within this time share a write. */
  readonly delayMs: number;
  /** Puts the text in the file. The backup already holds it. */
  readonly write: (path: string, text: string, signal: AbortSignal) => Promise<void>;
}

export const backupPath = (path: string): string => tagged(path, 'backup');

/** A small file, read once and held in memory, with a second copy to restore it from. */
export class JsonFile<Value extends object> {
  readonly #form: JsonForm<Value>;
  readonly #health: Health;
  #path: string;
  #value: Value;
  /** What is on disk has not been read whole, and must be looked at before it is replaced. */
  #suspect = true;
  #unsaved = false;
  /** A write is due or under way. */
  #busy = false;
  #writing: AbortController | undefined;

  constructor(folder: string, form: JsonForm<Value>, health: Health) {
    this.#form = form;
    this.#health = health;
    this.#path = join(folder, `${form.file}.json`);
    let value: Value | undefined;
    try {
      const found = this.#inspect();
      value = found.value;
      this.#unsaved = !found.intact;
      if (found.intact) this.#suspect = false;
    } catch {
      // Locked or unreadable. The write below tries again, and reports it.
      this.#unsaved = true;
    }
    this.#value = value ?? this.#readBackup() ?? form.empty;
    this.flush();
  }

  get value(): Value {
    return this.#value;
  }

  set(value: Value): void {
    this.#value = value;
    this.#unsaved = true;
    this.#schedule();
  }

  flush(): void {
    if (!this.#unsaved) return;
    this.#writing?.abort();
    try {
      const text = this.#prepare();
      replaceFileSync(backupPath(this.#path), text);
      replaceFileSync(this.#path, text);
      this.#unsaved = false;
      this.#health.saved(this.#form.file);
    } catch (error) {
      this.#health.failed(this.#form.file, error, () => this.#schedule());
    }
  }

  #schedule(): void {
    if (this.#busy) return;
    this.#busy = true;
    setTimeout(() => void this.#write(), this.#form.delayMs);
  }

  async #write(): Promise<void> {
    const value = this.#value;
    const { signal } = (this.#writing = new AbortController());
    try {
      if (!this.#unsaved) return;
      const text = this.#prepare();
      await fs.promises.mkdir(dirname(this.#path), { recursive: true });
      await replaceFile(backupPath(this.#path), text, signal);
      await this.#form.write(this.#path, text, signal);
      if (value === this.#value) this.#unsaved = false;
      this.#health.saved(this.#form.file);
    } catch (error) {
      if (!signal.aborted) this.#health.failed(this.#form.file, error, () => this.#schedule());
    } finally {
      this.#busy = false;
      if (value !== this.#value) this.#schedule();
    }
  }

  /** Sets a damaged file aside, and returns the text that replaces it. */
  #prepare(): string {
    const found = this.#suspect ? this.#inspect() : undefined;
    if (found?.bytes && !found.intact) {
      const aside = asidePath(this.#path);
      replaceFileSync(aside, found.bytes);
      this.#health.setAside(this.#form.file, this.#path, aside);
    }
    this.#suspect = false;
    return JSON.stringify({ version: FORMAT_VERSION, ...this.#value }, undefined, '\t');
  }

  /** Moves on to this version's own file if it meets a newer one. Throws when the file cannot be read. */
  #inspect(): { bytes?: Buffer; value?: Value; intact: boolean } {
    let bytes: Buffer;
    try {
      bytes = fs.readFileSync(this.#path);
    } catch (error) {
      if (errorCode(error) === 'ENOENT') return { value: this.#form.empty, intact: true };
      throw error;
    }
    const text = decode(bytes);
    const fields = parseObject(text);
    const version = versionOf(fields);
    if (version !== undefined && version > FORMAT_VERSION) {
      this.#path = this.#health.divert(this.#form.file, this.#path, version);
      return this.#inspect();
    }
    const salvage = fields && this.#form.read(fields);
    // Names in a file that was saved in a code page are past reading; the backup has them.
    const garbled = text.includes('\ufffd');
    const intact = !!salvage?.intact && version === FORMAT_VERSION && !garbled && !markedEncoding(bytes);
    return { bytes, value: (garbled ? this.#readBackup() : undefined) ?? salvage?.value, intact };
  }

  #readBackup(): Value | undefined {
    try {
      const fields = parseObject(decode(fs.readFileSync(backupPath(this.#path))));
      return fields && versionOf(fields) === FORMAT_VERSION ? this.#form.read(fields)?.value : undefined;
    } catch {
      return undefined;
    }
  }
}
