import { isDeepStrictEqual } from 'node:util';
import {
  type ComputerSettings,
  DEFAULT_SETTINGS,
  type Settings,
  splitSettings,
} from '../../../shared/settings.ts';
import { readReleasedPlayer, type ReleasedPlayer } from '../migrations/released-settings.ts';
import { Health } from './health.ts';
import { JsonStore, type Readable } from './json-store.ts';
import { readSettings } from './read-settings.ts';

const DEFAULTS = splitSettings(DEFAULT_SETTINGS).computer as ComputerSettings;

/** What earlier versions kept here of the current player stays until the database has it. */
export interface StoredSettings extends Partial<Settings>, ReleasedPlayer {
  readonly hasDatabase?: true;
}

function read(fields: Record<string, unknown>): Readable<StoredSettings> | undefined {
  const { value: settings, intact } = readSettings(fields);
  const value = {
    ...settings,
    ...readReleasedPlayer(fields),
    ...(fields.hasDatabase === true && { hasDatabase: true as const }),
  };
  return intact && Object.keys(value).length === 0 ? undefined : { value, intact };
}

/** Keeps the settings that belong to the computer. */
export class SettingsStore {
  readonly #store: JsonStore<StoredSettings>;

  constructor(folder: string, health: Health) {
    this.#store = new JsonStore(folder, 'settings', read, {}, health);
  }

  get(): ComputerSettings {
    return { ...DEFAULTS, ...splitSettings(this.#store.value).computer };
  }

  get stored(): StoredSettings {
    return this.#store.value;
  }

  /** A value that the next start would reject is ignored. */
  update(patch: Partial<ComputerSettings>): void {
    this.#store.set({ ...this.#store.value, ...readSettings(patch).value });
  }

  /** Call it only once the database has committed its players. */
  noteDatabase(): void {
    this.#store.set({ ...this.get(), hasDatabase: true });
  }

  /** The window's place is not worth a question. */
  get hasUnsaved(): boolean {
    const chosen = (stored: StoredSettings): object => ({
      ...DEFAULTS,
      ...splitSettings(stored).computer,
      window: null,
    });
    return !isDeepStrictEqual(chosen(this.#store.value), chosen(this.#store.savedValue));
  }

  flush(): void {
    this.#store.flush();
  }
}
