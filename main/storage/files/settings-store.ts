import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { present } from '../../../shared/puzzle/game-record.ts';
import { nameOrNone } from '../../../shared/records/name.ts';
import { idSchema, nameSchema, valid } from '../../../shared/records/schemas.ts';
import {
  type ComputerSettings,
  DEFAULT_SETTINGS,
  type Settings,
  splitSettings,
} from '../../../shared/settings.ts';
import { Health } from './health.ts';
import { JsonStore, type Salvage } from './json-store.ts';
import type { Arrival } from '../importing/match-players.ts';
import { readSettings } from './read-settings.ts';

const playingSchema = v.object({ id: idSchema, name: nameSchema });
const DEFAULTS = splitSettings(DEFAULT_SETTINGS).computer as ComputerSettings;

/** Versions 1 and 2 kept the current player's own settings here too, and named them by `lastName`. */
interface Stored extends Partial<Settings> {
  readonly playing?: v.InferOutput<typeof playingSchema>;
  readonly lastName?: string;
}

function read(fields: Record<string, unknown>): Salvage<Stored> | undefined {
  const { value, intact } = readSettings(fields);
  const who = { playing: valid(playingSchema, fields.playing), lastName: valid(nameSchema, fields.lastName) };
  const isEmpty = intact && Object.keys(value).length === 0 && !who.playing && who.lastName === undefined;
  return isEmpty ? undefined : { value: { ...value, ...present(who) }, intact };
}

/** What belongs to the computer: its settings, and who is playing. */
export class SettingsStore {
  readonly #store: JsonStore<Stored>;

  constructor(folder: string, health: Health) {
    this.#store = new JsonStore(folder, 'settings', read, {}, health);
  }

  get(): ComputerSettings {
    return { ...DEFAULTS, ...splitSettings(this.#store.value).computer };
  }

  /** A value that the next start would reject is ignored. */
  update(patch: Partial<ComputerSettings>): void {
    this.#store.set({ ...this.#store.value, ...readSettings(patch).value });
  }

  get playing(): Arrival {
    const { playing, lastName = '' } = this.#store.value;
    return playing ?? { name: nameOrNone(lastName) };
  }

  /** The current player's own settings as an earlier version left them, until the database has them. */
  get released(): Partial<Settings> {
    return splitSettings(readSettings({ ...this.#store.value }).value).personal;
  }

  /** Whether this profile has had a database. */
  get knowsDatabase(): boolean {
    return this.#store.value.playing !== undefined || this.#store.foundVersion === 2;
  }

  /** Call it only once the database has committed the same. */
  follow({ id, name }: { id: string; name: string }): void {
    this.#store.set({ ...this.get(), playing: { id, name } });
  }

  /** The window's place is not worth a question. */
  get hasUnsaved(): boolean {
    const chosen = (stored: Stored): object => ({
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
