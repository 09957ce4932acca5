import fs from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { FORMAT_VERSION } from '../../shared/records/history-event.ts';
import { parseObject } from '../../shared/records/schemas.ts';
import { versionOf } from '../../shared/records/stored-forms.ts';
import { asidePath, discard, replaceFileSync, temporaryPath } from './disk.ts';
import type { Health } from './health.ts';
import type { Span } from './lines.ts';
import { decode, type MarkedEncoding, markedEncoding, readBytesSync } from './text.ts';

export const HISTORY_HEADER = JSON.stringify({ format: 'fifteen-history', version: FORMAT_VERSION });
const HEADER_BYTES = 1024;

function encode(text: string, encoding: MarkedEncoding | undefined): Buffer {
  if (encoding === 'utf-16be') return Buffer.from(text, 'utf16le').swap16();
  return Buffer.from(text, encoding === 'utf-16le' ? 'utf16le' : 'utf8');
}

/** The bytes of the history. Its methods throw what the disk throws. */
export class HistoryFile {
  readonly #health: Health;
  #path: string;
  #head: { encoding: MarkedEncoding | undefined; intact: boolean } | undefined;

  constructor(folder: string, health: Health) {
    this.#health = health;
    this.#path = join(folder, 'history.jsonl');
  }

  /** The whole file as it is now. Only its first line is read, once, for the version. */
  span(): Span & { intact: boolean } {
    const size = fs.statSync(this.#path, { throwIfNoEntry: false })?.size;
    if (size === undefined) {
      this.#head = undefined;
      return { path: this.#path, start: 0, end: 0, intact: true };
    }
    if (!this.#head) {
      const bytes = readBytesSync(this.#path, 0, HEADER_BYTES);
      const [header] = decode(bytes)
        .trimStart()
        .split(/[\r\n]/);
      const version = versionOf(parseObject(header));
      if (version !== undefined && version > FORMAT_VERSION) {
        this.#path = this.#health.divert('history', this.#path, version);
        return this.span();
      }
      const encoding = markedEncoding(bytes);
      this.#head = { encoding, intact: header === HISTORY_HEADER && !encoding };
    }
    return { path: this.#path, start: 0, end: size, ...this.#head };
  }

  /** All the lines or none. They survive a kill on return, and a power cut once the promise resolves. */
  append(lines: readonly string[]): Promise<void> {
    if (this.span().end === 0 && !this.#head) replaceFileSync(this.#path, `${HISTORY_HEADER}\n`);
    const { path, end, encoding } = this.span();
    // After a torn line the new ones start afresh, and in a file that Notepad saved, in its encoding.
    const newline = encode('\n', encoding);
    const torn =
      end > 0 && !readBytesSync(path, Math.max(0, end - newline.length), newline.length).equals(newline);
    const text = encode(`${torn ? '\n' : ''}${lines.join('\n')}\n`, encoding);

    const descriptor = fs.openSync(path, 'a');
    try {
      fs.writeFileSync(descriptor, Buffer.concat([Buffer.alloc(end % newline.length), text]));
    } catch (error) {
      fs.closeSync(descriptor);
      fs.truncateSync(path, end);
      throw error;
    }
    return promisify(fs.fsync)(descriptor).finally(() => fs.closeSync(descriptor));
  }

  syncNow(): void {
    const descriptor = fs.openSync(this.#path, 'r+');
    try {
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
  }

  /** Keeps a copy of the damaged file and puts `mended` in its place, unless it has grown past `end` meanwhile. */
  async replace(mended: AsyncIterable<string>, end: number): Promise<void> {
    const [next, copy] = [temporaryPath(this.#path), temporaryPath(this.#path)];
    try {
      await fs.promises.writeFile(next, mended, { flush: true });
      await fs.promises.copyFile(this.#path, copy);
      if (this.span().end !== end) return;
      const aside = asidePath(this.#path);
      fs.renameSync(copy, aside);
      fs.renameSync(next, this.#path);
      this.#head = undefined;
      this.#health.setAside('history', this.#path, aside);
    } finally {
      discard(next);
      discard(copy);
    }
  }
}
