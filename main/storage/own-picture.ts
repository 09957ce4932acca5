import fs from 'node:fs';
import { join } from 'node:path';
import { MAX_COPY_BYTES } from '../../shared/pictures.ts';
import { replaceFileSync } from './disk.ts';
import { Health } from './health.ts';

/** The scaled-down copy of the player's own picture. Only the window decodes it. */
export class OwnPicture {
  readonly #path: string;

  constructor(
    folder: string,
    private readonly health: Health,
  ) {
    this.#path = join(folder, 'picture.jpg');
  }

  /** Undefined when there is no copy, or none that the app could have written. */
  read(): Buffer<ArrayBuffer> | undefined {
    try {
      return fs.statSync(this.#path).size > MAX_COPY_BYTES ? undefined : fs.readFileSync(this.#path);
    } catch {
      return undefined;
    }
  }

  /** False when it is not saved; the old copy is then whole. */
  write(bytes: Uint8Array): boolean {
    try {
      if (!this.health.isFrozen) replaceFileSync(this.#path, bytes);
      return !this.health.isFrozen;
    } catch {
      return false;
    }
  }
}
