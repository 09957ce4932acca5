import * as v from 'valibot';
import { present } from '../../../shared/puzzle/game-record.ts';
import { idSchema, nameSchema, valid } from '../../../shared/records/schemas.ts';

const playingSchema = v.object({ id: idSchema, name: nameSchema });

/** Versions 1 and 2 named the current player in the settings file by `lastName`, and version 3 by `playing`. */
export interface ReleasedPlayer {
  readonly playing?: v.InferOutput<typeof playingSchema>;
  readonly lastName?: string;
}

/** Versions 2 and 3 had a database, and did not say so. */
export function readReleasedPlayer({
  version,
  playing,
  lastName,
}: Record<string, unknown>): ReleasedPlayer & { hasDatabase?: true } {
  return present({
    playing: valid(playingSchema, playing),
    lastName: valid(nameSchema, lastName) ?? (version === 2 ? '' : undefined),
    hasDatabase: version === 2 || playing !== undefined || undefined,
  });
}

/** Versions 1 and 2 had two switches, of which the fringes' won. */
export function releasedColours({ fringeColours, rowColours }: Record<string, unknown>): string | undefined {
  if (fringeColours === true) return 'fringe';
  if (rowColours === true) return 'rows';
  return fringeColours === false || rowColours === false ? 'none' : undefined;
}
