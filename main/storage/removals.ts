import { randomUUID } from 'node:crypto';
import { MAX_PHOTOS } from '../../shared/pictures.ts';
import type { SizeKey } from '../../shared/puzzle/board.ts';
import { localDay } from '../../shared/records/days.ts';
import { toScore } from '../../shared/records/game-summary.ts';
import {
  daysLeft,
  markedAt,
  type Removable,
  type Removal,
  type Removed,
  type RemovedThing,
} from '../../shared/records/removals.ts';
import { gamesOfSolve } from '../../shared/speed/solves.ts';
import { Database } from './database.ts';
import { Players } from './players.ts';
import { Tables } from './tables/tables.ts';

/** Gives the games that go with the thing, or undefined if there is no such thing to remove. */
function gamesGoingWith({ kind, subject }: Removable, tables: Tables): string[] | undefined {
  const { games, solves, photos, players } = tables;
  switch (kind) {
    case 'score':
      return games.row(subject) && [subject];
    case 'table': {
      const competing = games.competing(subject as SizeKey);
      return competing.length > 0 ? competing : undefined;
    }
    case 'solve': {
      const found = solves.withId(subject);
      return found && gamesOfSolve(found.solve);
    }
    case 'photo':
      return photos.list().some(({ id }) => id === subject) ? [] : undefined;
    case 'player':
      return players.has(subject) ? [] : undefined;
  }
}

/** The answer is undefined if restoring would show nothing, as for a score whose player is removed too. */
function thingOf({ kind, subject, games: ids }: Removal, tables: Tables): RemovedThing | undefined {
  const { games, solves, photos, players } = tables;
  switch (kind) {
    case 'score':
      return games.hasShownOutsideTopTen(ids) ? { kind, score: toScore(games.row(subject)!) } : undefined;
    case 'given': {
      const giver = players.list().find(({ id }) => id === players.trace(subject));
      if (!giver || !games.canTakeBackDaily(ids[0], giver.id)) return undefined;
      return {
        kind: 'score',
        score: toScore({ ...games.row(ids[0])!, name: giver.name, playerId: giver.id }),
      };
    }
    case 'table':
      return games.hasShownOutsideTopTen(ids) ? { kind, size: subject as SizeKey } : undefined;
    case 'solve': {
      const found = solves.withId(subject);
      const owner = players.list().find(({ id }) => id === found?.player);
      return found && owner && { kind, solve: found.solve, name: owner.name };
    }
    case 'photo': {
      const photo = photos.all().find(({ id }) => id === subject);
      return photo && { kind, crop: photo.crop, jpeg: photos.jpeg(subject)! };
    }
    case 'player': {
      const player = players.everyone().find(({ id }) => id === subject);
      return player && { kind, player };
    }
  }
}

/** Removes and restores. Each act is one transaction, which may change a top 10 and who is playing. */
export class Removals {
  constructor(
    private readonly database: Database,
    private readonly players: Players,
  ) {}

  /** Returns the removal's id, or undefined if nothing was removed. */
  remove(kind: Removable['kind'], subject: string): string | undefined {
    const mark = { id: randomUUID(), kind, subject, ...markedAt(new Date()) };
    this.players.act((tables) => {
      const games = gamesGoingWith(mark, tables);
      if (games) tables.removals.add({ ...mark, games });
    });
    return this.database.read(({ removals }) => removals.withId(mark.id)?.id);
  }

  /** The answer is false for a photo that the album has no room for. */
  restore(id: string): boolean {
    let fits = true;
    this.players.act(({ removals, photos }) => {
      fits = removals.withId(id)?.kind !== 'photo' || photos.list().length < MAX_PHOTOS;
      if (fits) removals.restore(id);
    });
    return fits;
  }

  deleteForGood(id: string): void {
    this.players.act(({ removals }) => removals.deleteForGood(id));
  }

  /** The newest comes first. */
  list(): Removed[] {
    return this.database.read((tables) =>
      tables.removals
        .all()
        .toReversed()
        .flatMap((removal) => {
          const thing = thingOf(removal, tables);
          const { id, removedAt } = removal;
          return thing ? [{ ...thing, id, removedAt, daysLeft: daysLeft(removal) }] : [];
        }),
    );
  }

  /** A start of the game or a win makes today a day of use. */
  sweep(): void {
    const { database } = this;
    const today = localDay(new Date());
    if (!database.fault && database.read(({ removals }) => removals.awaitsSweep(today)))
      database.write(({ removals }) => removals.sweep(today), { key: `sweep ${today}`, loss: 'nothing' });
  }
}
