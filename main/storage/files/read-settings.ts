import { valid } from '../../../shared/records/schemas.ts';
import { type Settings, settingsSchema } from '../../../shared/settings.ts';
import { releasedColours } from '../migrations/released-settings.ts';
import type { Readable } from './json-store.ts';

/** Gives the settings among stored fields. A bad one is left out. */
export function readSettings(stored: Record<string, unknown>): Readable<Partial<Settings>> {
  const fields: Record<string, unknown> = { colours: releasedColours(stored), ...stored };
  const given = Object.entries(settingsSchema.entries).filter(([key]) => fields[key] !== undefined);
  const good = given.flatMap(([key, schema]) => {
    const value = valid<unknown>(schema, fields[key]);
    return value === undefined ? [] : [[key, value] as const];
  });
  return { value: Object.fromEntries(good), intact: good.length === given.length };
}
