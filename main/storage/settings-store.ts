import { nameOrNone } from '../../shared/records/name.ts';
import { valid } from '../../shared/records/schemas.ts';
import { DEFAULT_SETTINGS, type Settings, settingsSchema } from '../../shared/settings.ts';
import { Health } from './health.ts';
import { JsonStore, type Salvage } from './json-store.ts';

/** A setting that is absent or bad takes its value from `fallback`. */
export function readSettings(
  fields: Record<string, unknown>,
  fallback = DEFAULT_SETTINGS,
): Salvage<Settings> | undefined {
  const given = Object.entries(settingsSchema.entries).filter(([key]) => fields[key] !== undefined);
  if (given.length === 0) return undefined;
  const good = given.flatMap(([key, schema]) => {
    const value = valid<unknown>(schema, fields[key]);
    return value === undefined ? [] : [[key, value] as const];
  });
  return { value: { ...fallback, ...Object.fromEntries(good) }, intact: good.length === given.length };
}

export class SettingsStore {
  readonly #store: JsonStore<Settings>;

  constructor(folder: string, health: Health) {
    this.#store = new JsonStore(folder, 'settings', readSettings, DEFAULT_SETTINGS, health);
  }

  get(): Settings {
    return this.#store.value;
  }

  /** Who is playing. */
  get player(): string {
    return nameOrNone(this.get().lastName);
  }

  /** A value that the next start would reject is ignored. */
  update(patch: Partial<Settings>): void {
    this.#store.set(readSettings(patch, this.get())?.value ?? this.get());
  }

  flush(): void {
    this.#store.flush();
  }
}
