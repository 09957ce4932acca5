import fs from 'node:fs';
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import Store from 'electron-store';
import type { StoreName } from '../../../shared/records/notice.ts';
import { parseObject } from '../../../shared/records/schemas.ts';
import { discard, diskFault, setAside, tagged, temporaryPath } from './disk.ts';
import { Health } from './health.ts';
import { renamePatiently } from './rename.ts';

const STORE_VERSION = 4;
/** Changes within this time share a write, which blocks. */
const DELAY_MS = 200;

type Fields = Record<string, unknown>;

/** This is what could be kept of a file's fields. A reader returns undefined when that is nothing. */
export interface Readable<Value> {
  readonly value: Value;
  readonly intact: boolean;
}

/** Gives the fields of a JSON file, or none if it is missing, unreadable or no JSON. */
export function readFields(path: string): Fields {
  try {
    return parseObject(new TextDecoder().decode(fs.readFileSync(path))) ?? {};
  } catch {
    return {};
  }
}

/** Keeps a small file through electron-store. It guards against cut-short writes, and restores a damaged file from a backup. */
export class JsonStore<Value extends object> {
  /** The file holds this value. */
  savedValue: Value;
  readonly #path: string;
  readonly #backup: string;
  #value: Value;
  /** The next write mends this. */
  #trouble: 'damaged' | 'missing' | undefined;
  #isUnsaved = false;
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly folder: string,
    private readonly name: StoreName,
    read: (fields: Fields) => Readable<Value> | undefined,
    empty: Value,
    private readonly health: Health,
  ) {
    this.#path = join(folder, `${name}.json`);
    this.#backup = tagged(this.#path, 'backup');
    const exists = fs.existsSync(this.#path);
    const stored = exists ? this.#read() : {};
    const fields = typeof stored === 'string' ? {} : stored;
    if (Number(fields.version) > STORE_VERSION) health.freeze();
    // Names in a file that was saved in a code page are past reading; the backup has them.
    const own = JSON.stringify(fields).includes('\ufffd') ? undefined : read(fields);
    const kept = own ?? read(readFields(this.#backup));
    this.#value = kept?.value ?? empty;
    this.savedValue = this.#value;

    if (!exists) this.#trouble = kept && 'missing';
    else if (stored !== 'unreadable' && (stored === 'damaged' || !own?.intact)) this.#trouble = 'damaged';
    if (this.#trouble) this.#saveSoon();
  }

  get value(): Value {
    return this.#value;
  }

  set(value: Value): void {
    if (isDeepStrictEqual(value, this.#value)) return;
    this.#value = value;
    this.#saveSoon();
  }

  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#isUnsaved || this.health.isFrozen) return;
    try {
      this.#write();
      this.#isUnsaved = false;
      this.savedValue = this.#value;
      this.health.saved(this.name);
    } catch (error) {
      this.health.failed(this.name, { kind: 'not-saving', ...diskFault(error) }, () => this.flush());
    }
  }

  #saveSoon(): void {
    this.#isUnsaved = true;
    this.#timer ??= setTimeout(() => this.flush(), DELAY_MS);
  }

  /** electron-store's constructor reads the file, and throws if that is no JSON. */
  #open(): Store {
    return new Store({ cwd: resolve(this.folder), name: this.name });
  }

  #read(): Fields | 'damaged' | 'unreadable' {
    try {
      return this.#open().store;
    } catch (error) {
      return error instanceof SyntaxError ? 'damaged' : 'unreadable';
    }
  }

  #write(): void {
    const fields = { version: STORE_VERSION, ...this.#value };
    // A trial write comes first: on a read-only folder electron-store blocks for a second, and on a full disk it cuts the file short.
    const trial = temporaryPath(this.#path);
    try {
      fs.writeFileSync(trial, JSON.stringify(fields, undefined, '\t'), { flush: true });
      const isDamaged =
        fs.existsSync(this.#path) && (this.#trouble === 'damaged' || this.#read() === 'damaged');
      const setAsideAs = isDamaged ? setAside(this.#path) : undefined;
      if (isDamaged || this.#trouble)
        this.health.notify({ kind: 'store-restored', store: this.name, setAsideAs });
      this.#trouble = undefined;

      this.#open().store = fields;
      // The trial is the whole text: it becomes the backup, or else the file, for a rename needs no room.
      const isWhole = fs.readFileSync(this.#path).equals(fs.readFileSync(trial));
      renamePatiently(trial, isWhole ? this.#backup : this.#path);
    } finally {
      discard(trial);
    }
  }
}
