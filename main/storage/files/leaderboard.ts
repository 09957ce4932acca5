import { validItems } from '../../../shared/records/schemas.ts';
import { type Score, scoreSchema } from '../../../shared/records/score.ts';
import { Health } from './health.ts';
import { JsonStore, type Readable } from './json-store.ts';
import { Tables } from '../tables/tables.ts';

/** It holds the rows of every top 10. */
export type Leaderboard = JsonStore<{ scores: Score[] }>;

export function openLeaderboard(folder: string, health: Health): Leaderboard {
  const read = ({ scores }: Record<string, unknown>): Readable<Leaderboard['value']> | undefined => {
    if (!Array.isArray(scores)) return undefined;
    const good = validItems(scoreSchema, scores);
    return { value: { scores: good }, intact: good.length === scores.length };
  };
  return new JsonStore(folder, 'leaderboard', read, { scores: [] }, health);
}

export function leadersOf({ games }: Tables): Score[] {
  return games.sizes().flatMap((size) => games.leaders(size));
}
