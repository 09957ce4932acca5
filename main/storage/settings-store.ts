import { isDeepStrictEqual } from 'node:util';
import { readSettings } from '../../shared/records/stored-forms.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../shared/settings.ts';
import type { Health } from './health.ts';
import { JsonFile, type JsonForm } from './json-file.ts';
import { writeThroughStore } from './store-writer.ts';

const FORM: JsonForm<Settings> = {
  file: 'settings',
  empty: DEFAULT_SETTINGS,
  read: readSettings,
  delayMs: 200,
  write: writeThroughStore,
};

export class SettingsStore {
  readonly #file: JsonFile<Settings>;

  constructor(folder: string, health: Health) {
    this.#file = new JsonFile(folder, FORM, health);
  }

  get(): Settings {
    return this.#file.value;
  }

  /** A value that the next start would reject is ignored. */
  update(patch: Partial<Settings>): Settings {
    const next = readSettings(patch, this.get())?.value;
    if (next && !isDeepStrictEqual(next, this.get())) this.#file.set(next);
    return this.get();
  }

  flush(): void {
    this.#file.flush();
  }
}
